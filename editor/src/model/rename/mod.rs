//! Renaming a thing, a signal or the pack, at every use and as one edit.

mod file;
mod pack;
mod signal;
mod status_kind;

pub use file::file;
pub use pack::pack;
pub use signal::signal;
