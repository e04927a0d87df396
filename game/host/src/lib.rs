//! Finds, vets and loads packs, and gives the rules a [`Registry`].
//!
//! This crate is the host's side of the C ABI. What it exposes is safe, as far as a native library
//! can be trusted at all.

#![allow(unsafe_code)]

mod callbacks;
mod cargo;
mod dungeon;
mod effect;
mod home;
mod hook;
mod instance;
mod library;
mod loader;
mod native;
mod order;
mod registry;
mod source;
mod state;
mod switches;
mod watch;

pub use dungeon::Dungeon;
pub use effect::Effect;
pub use home::Home;
pub use hook::{Answer, Choice, Hook};
pub use instance::Instance;
pub use library::{Library, LibraryError};
pub use loader::{Loaded, Loader, Report};
pub use native::Vetter;
pub use registry::{Code, Edition, Registry};
pub use state::SavedState;
pub use switches::Switches;
pub use watch::{Stamp, Watch, stamps};
