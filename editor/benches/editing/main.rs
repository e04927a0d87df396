//! How quickly the editor answers. `scripts/bench` runs this.

mod balance;
mod drawing;
#[path = "../../../tests/benches/speed/figures.rs"]
#[expect(dead_code, reason = "all of the editor's figures are costs")]
mod figures;
mod finding;
mod painting;
mod tuning;
mod window;

use std::time::Duration;

fn main() {
    figures::run(&[
        ("painting", painting::run),
        ("drawing", drawing::run),
        ("finding", finding::run),
        ("balance", balance::run),
        ("tuning", tuning::run),
    ]);
}

fn print_time(what: &str, time: Duration) {
    figures::cost(&format!("{what}, ms"), time.as_secs_f64() * 1e3);
}

fn median(times: &[Duration]) -> Duration {
    let mut sorted = times.to_vec();
    sorted.sort();
    sorted[sorted.len() / 2]
}
