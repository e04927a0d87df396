//! An open pack: its files in memory, with undo. It knows nothing of egui.

mod disk;
mod edits;
mod error;
mod file;
mod history;
mod journal;
mod lock;
mod output;
mod patch;
mod recovery;
mod write;

pub use edits::Document;
pub use error::EditError;
pub use file::File;
pub use waydown_content::yaml::{Step, Yaml};
