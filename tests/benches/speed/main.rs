//! The game's benchmarks. `scripts/bench` runs them, and judges their figures.

mod add_ons;
mod crowds;
mod figures;
mod geometry;
mod levels;
mod loading;
mod memory;
mod modules;
mod terrain;
mod window;

use std::hint::black_box;
use std::time::Instant;

use figures::{Better, cost};

fn main() {
    figures::run(&[
        ("geometry", geometry::run),
        ("crowd", crowds::turns),
        ("patrols", crowds::patrols),
        ("sleepers", crowds::sleepers),
        ("terrain", terrain::run),
        ("bot", crowds::bot),
        ("library", crowds::library),
        ("module", modules::games),
        ("module-start", modules::start),
        ("frame", crowds::frames),
        ("save", crowds::saving),
        ("levels", levels::run),
        ("loading", loading::scaling),
        ("refusals", loading::refusals),
        ("memory", memory::run),
        ("window", window::run),
        ("title", add_ons::title),
        ("add-ons", add_ons::wins),
    ]);
}

/// Dropping the result is not timed.
fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    let _result = black_box(work());
    start.elapsed().as_secs_f64()
}

/// The best of several tries each, taken alternately so that both meet the same machine.
fn race(
    tries: usize,
    mut first: impl FnMut() -> f64,
    mut second: impl FnMut() -> f64,
) -> (f64, f64) {
    (0..tries).fold((f64::MAX, f64::MAX), |(a, b), _| (a.min(first()), b.min(second())))
}

fn at_least(name: &str, value: f64, target: f64) {
    figures::print(name, value, Better::Higher, Some(target));
}

fn at_most(name: &str, value: f64, target: f64) {
    figures::print(name, value, Better::Lower, Some(target));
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
