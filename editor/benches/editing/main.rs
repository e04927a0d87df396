//! How quickly the editor answers. `scripts/bench` runs this.

mod balance;
#[path = "../../../tests/benches/speed/figures.rs"]
#[expect(dead_code, reason = "all of the editor's figures are costs")]
mod figures;
mod painting;

use std::time::Duration;

fn main() {
    figures::run(&[("painting", painting::run), ("balance", balance::run)]);
}

fn print_time(what: &str, time: Duration) {
    figures::cost(&format!("{what}, ms"), time.as_secs_f64() * 1e3);
}
