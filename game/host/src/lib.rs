//! Finds, vets and loads packs, and gives the rules a [`Registry`].
//!
//! This crate is the host's side of the C ABI. What it exposes is safe, as far as a native library
//! can be trusted at all.

#![allow(unsafe_code)]

mod callbacks;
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
mod stamps;

pub use dungeon::{Dungeon, Facts};
pub use effect::Effect;
pub use home::Home;
pub use hook::{Answer, Choice, Hook};
pub use instance::{Instance, SavedState};
pub use library::{Library, LibraryError};
pub use loader::{Loaded, Loader, Report};
pub use native::Vetter;
pub use registry::{Code, Registry};
pub use stamps::{Stamp, stamps};
