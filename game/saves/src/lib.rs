//! Saves and replays: their files, the folder of runs, and writing both in the background.

#![forbid(unsafe_code)]

mod author;
mod autosave;
mod error;
mod packing;
mod playback;
mod problem_report;
mod replay;
mod runs;
mod save;
mod sealed;
mod set_file;
#[cfg(test)]
mod tests;
mod version1;

pub use autosave::Autosave;
pub use error::{Cause, Error};
pub use playback::{Difference, Playback, Step};
pub use problem_report::ProblemReport;
pub use replay::Replay;
pub use runs::{Listing, OpenedRun, RunFolder};
pub use save::{Resumed, Save, Summary};
pub use set_file::SetFile;
