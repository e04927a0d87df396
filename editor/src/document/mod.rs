//! An open pack: its files in memory, with undo. It knows nothing of egui.

mod disk;
mod draft;
mod edits;
mod error;
mod file;
mod history;
mod journal;
mod lock;
mod output;
mod png_writing;
mod recovery;

pub use draft::Draft;
pub use edits::Document;
pub use error::EditError;
pub use file::File;
pub(crate) use output::{replace, zipped};
pub use waydown_content::yaml::{Step, Yaml};
