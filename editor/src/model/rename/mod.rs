//! Renaming what has no file of its own, at every use and as one edit.

mod pack;
mod signal;
mod status_kind;

pub use pack::pack;
pub use signal::signal;
pub(super) use status_kind::StatusKind;
