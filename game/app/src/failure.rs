//! Why a command exits with 1.

use std::io;
use std::path::PathBuf;

use waydown_content::printable;
use waydown_desktop::graphics::NoGraphics;
use waydown_host::LibraryError;
use waydown_lab::LabError;
use waydown_rules::StartError;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The problems themselves have been printed.
    #[error("waydown: {0} {noun} found", noun = if *.0 == 1 { "error" } else { "errors" })]
    Problems(usize),
    #[error("{}", start_message(.0))]
    Start(#[from] StartError),
    #[error("waydown: error: {}", printable(&.0.to_string()))]
    Lab(#[from] LabError),
    /// A phrase for each thing that a set needs.
    #[error("waydown: error: this set needs:{}", .0.iter().map(|it| format!("\n  {}", printable(it))).collect::<String>())]
    Lacking(Vec<String>),
    /// They have been printed.
    #[error("waydown: this release would break {0} {noun}", noun = if *.0 == 1 { "thing" } else { "things" })]
    Breaks(usize),
    /// The nearest numbers have been printed.
    #[error("waydown: the target is out of reach")]
    OutOfReach,
    #[error("{0}")]
    Stored(#[from] waydown_saves::Error),
    #[error("{}", printable(&format!("{}: error: {}", .0.display(), .1)))]
    Input(PathBuf, String),
    #[error(
        "waydown: error: the SDK that came with this game cannot be found. Name Waydown's checkout, its `sdk` folder or a git URL with `--sdk`."
    )]
    NoSdk,
    #[error("waydown: error: cannot start a process or a thread: {0}")]
    Child(io::Error),
    #[error("waydown: error: the built-in pack is unusable: {0}")]
    Base(#[from] LibraryError),
    #[error("waydown: error: cannot write the result: {0}")]
    Output(#[from] io::Error),
    #[error(
        "waydown: error: there is no display to open a window on. Run it from a desktop, or use `waydown script`, which needs none."
    )]
    NoDisplay,
    #[error("waydown: error: {0}")]
    NoGraphics(#[from] NoGraphics),
    #[error("waydown: error: the window failed: {0}")]
    Window(String),
}

fn start_message(error: &StartError) -> String {
    match error {
        StartError::Level(problem) => problem.to_string(),
        other => format!("waydown: error: {}", printable(&other.to_string())),
    }
}
