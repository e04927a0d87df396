//! The `waydown` binary: the window, its input, and the command line.

#![forbid(unsafe_code)]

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

use waydown_host::Vetter;

fn main() -> ExitCode {
    Vetter::serve().unwrap_or_else(|| match commands::run(cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("{failure}");
            ExitCode::FAILURE
        }
    })
}
