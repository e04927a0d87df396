//! Every speed target, each as a ratio within this one run. Arguments choose sections by name.

mod crowds;
mod geometry;
mod loading;
mod memory;
mod window;

use std::hint::black_box;
use std::time::Instant;

const SECTIONS: [(&str, fn()); 10] = [
    ("geometry", geometry::run),
    ("crowd", crowds::turns),
    ("bot", crowds::bot),
    ("library", crowds::library),
    ("frame", crowds::frames),
    ("save", crowds::saving),
    ("loading", loading::scaling),
    ("refusals", loading::refusals),
    ("memory", memory::run),
    ("window", window::run),
];

fn main() {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|it| !it.starts_with("--")).collect();
    for (name, run) in SECTIONS
        .into_iter()
        .filter(|(name, _)| arguments.is_empty() || arguments.iter().any(|it| it == name))
    {
        println!("\n{name}");
        run();
    }
}

/// Dropping the result is not timed.
fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    let _result = black_box(work());
    start.elapsed().as_secs_f64()
}

/// The best of several turns each, taken alternately so that both meet the same machine.
fn race(
    rounds: usize,
    mut first: impl FnMut() -> f64,
    mut second: impl FnMut() -> f64,
) -> (f64, f64) {
    (0..rounds).fold((f64::MAX, f64::MAX), |(a, b), _| (a.min(first()), b.min(second())))
}

fn at_least(what: &str, found: f64, target: f64, detail: String) {
    println!(
        "  {what}: {found:.2}, target at least {target}: {} ({detail})",
        if found >= target { "met" } else { "MISSED" }
    );
}

fn at_most(what: &str, found: f64, target: f64, detail: String) {
    println!(
        "  {what}: {found:.2}, target at most {target}: {} ({detail})",
        if found <= target { "met" } else { "MISSED" }
    );
}

/// A line of Linux's `/proc/PROCESS/status`, in MiB.
fn memory_of(process: &str, key: &str) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes: f64 = status
        .lines()
        .find_map(|it| it.strip_prefix(key))?
        .split_whitespace()
        .nth(1)?
        .parse()
        .ok()?;
    Some(kibibytes / 1024.0)
}
