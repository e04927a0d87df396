//! Why an edit or a save was refused.

use std::io;
use std::path::{Path, PathBuf};

use waydown_lab::LabError;
use waydown_rules::StartError;

#[derive(Debug, thiserror::Error)]
pub enum EditError {
    #[error("This pack is open in another editor, so here it is read-only.")]
    ReadOnly,
    #[error("{0} has a syntax error. Mend it in a text editor; it is not overwritten.")]
    Unreadable(String),
    #[error(
        "{0} is written in a way that this change cannot be fitted into. Change it in a text editor."
    )]
    Unpatchable(String),
    #[error("{0} was changed outside the editor. Choose which version to keep, and save again.")]
    Conflict(String),
    #[error(
        "{} is a link that leads out of the pack, where the editor does not write and the game does not read. Put a real file or folder in its place.",
        dunce::simplified(.0).display()
    )]
    LinkLeavesPack(PathBuf),
    #[error("{path} is not overwritten, since it could not be read: {cause}. Move it away first.")]
    LeftOut { path: String, cause: String },
    #[error("{}: {cause}", dunce::simplified(path).display())]
    Disk { path: PathBuf, cause: io::Error },
    #[error("That cannot be done: {0}.")]
    Lab(#[from] LabError),
    #[error("The work ended in a fault of the editor's own. Your edits are still here.")]
    Crashed,
    #[error("{0}")]
    Refused(String),
}

impl From<StartError> for EditError {
    fn from(error: StartError) -> Self {
        Self::Lab(error.into())
    }
}

impl EditError {
    /// For a file that was offered to the pack.
    pub fn unusable(path: &Path, cause: String) -> Self {
        Self::Refused(format!("{} cannot be used: {cause}.", path.display()))
    }
}

pub(super) fn disk_error(path: &Path) -> impl Fn(io::Error) -> EditError {
    move |cause| EditError::Disk { path: path.to_owned(), cause }
}
