//! What can go wrong with a save or a replay.

use std::io;
use std::path::{Path, PathBuf};

use waydown_content::{FileError, printable};
use waydown_rules::StartError;

#[derive(Debug, thiserror::Error)]
#[error("{}: error: {}", printable(&.path.to_string_lossy()), printable(&.cause.to_string()))]
pub struct Error {
    pub path: PathBuf,
    pub cause: Cause,
}

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error("it cannot be read: {0}")]
    Unreadable(#[from] FileError),
    #[error("it cannot be written: {0}")]
    Unwritable(#[from] io::Error),
    #[error("it is not a Waydown {0}, or its first line is damaged")]
    Foreign(&'static str),
    #[error("it is damaged at line {line}: {cause}")]
    Damaged { line: usize, cause: String },
    #[error("a newer Waydown ({0}) wrote it; update the game to open it")]
    Newer(String),
    /// A phrase for each, which names it and says why it is not there.
    #[error("it needs {}", .0.join("; and "))]
    MissingPack(Vec<String>),
    #[error("it is open in another copy of the game")]
    InUse,
    #[error("{0}")]
    Unplayable(#[from] StartError),
}

impl Cause {
    pub fn at(self, path: &Path) -> Error {
        Error { path: path.to_owned(), cause: self }
    }
}

/// For `map_err`.
pub(crate) fn at<C: Into<Cause>>(path: &Path) -> impl Fn(C) -> Error {
    move |cause| cause.into().at(path)
}
