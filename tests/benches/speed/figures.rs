//! What a benchmark program takes and prints. The editor's uses this file too.
//!
//! `scripts/bench` reads these lines from the programs of old commits as well, so their form is fixed.

/// A name for the command line, and what takes its figures.
pub type Section = (&'static str, fn());

/// Which way is better.
pub enum Better {
    Lower,
    Higher,
}

/// Runs the sections that the arguments name, or all of them. `--list` prints their names instead.
pub fn run(sections: &[Section]) {
    let (flags, names): (Vec<String>, Vec<String>) =
        std::env::args().skip(1).partition(|it| it.starts_with("--"));
    for (name, measure) in sections {
        if flags.iter().any(|it| it == "--list") {
            println!("{name}");
        } else if names.is_empty() || names.iter().any(|it| it == name) {
            measure();
        }
    }
}

/// Prints one figure, with tabs between its parts. Two commits' figures are matched by `name`, so
/// it gives the unit and holds nothing that was measured.
pub fn print(name: &str, value: f64, better: Better, target: Option<f64>) {
    let better = match better {
        Better::Lower => "lower",
        Better::Higher => "higher",
    };
    println!("{name}\t{value}\t{better}\t{}", target.map(|it| it.to_string()).unwrap_or_default());
}

/// A time, size or other figure that should be low, and has no target.
pub fn cost(name: &str, value: f64) {
    print(name, value, Better::Lower, None);
}
