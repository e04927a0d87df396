//! What is kept in the home folder between runs, besides the runs themselves.

mod file;
mod sets;
mod settings;
mod sightings;

pub use sets::{PackSet, Sets};
pub use settings::{Setting, Settings, SettingsFile};
pub use sightings::Sightings;
