//! What is kept in the home folder between runs, besides the runs themselves.

mod file;
mod settings;
mod sightings;

pub use settings::{Setting, Settings, SettingsFile};
pub use sightings::Sightings;
