//! The `waydown` binary: the window, its input, and the command line.

#![forbid(unsafe_code)]

mod cached;
mod choosing;
mod cli;
mod commands;
mod context;
mod failure;
mod kept;
mod packs;
mod screens;
mod session;
mod window;

use std::process::ExitCode;

use waydown_desktop::process;
use waydown_host::Vetter;

fn main() -> ExitCode {
    process::crash_without_dialog();
    Vetter::serve().unwrap_or_else(|| {
        let cli = cli::parse();
        let opens_window = commands::opens_window(&cli);
        match commands::run(cli) {
            Ok(()) => return ExitCode::SUCCESS,
            Err(failure) if opens_window => process::report(&failure.to_string()),
            Err(failure) => eprintln!("{failure}"),
        }
        ExitCode::FAILURE
    })
}
