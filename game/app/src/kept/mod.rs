//! What is kept in the home folder between runs, besides the runs themselves.

mod exports;
mod file;
mod sets;
mod settings;
mod sightings;

pub use exports::free_path;
pub use sets::{PackSet, Sets};
pub use settings::{Setting, Settings, SettingsFile};
pub use sightings::Sightings;
