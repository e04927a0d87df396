//! Finds, vets and loads packs, and gives the rules a [`Registry`](waydown_runtime::Registry).
//!
//! What it exposes is safe, as far as a native library can be trusted at all. Calling a behaviour is
//! the job of `waydown-runtime`.

#![allow(unsafe_code)]

mod cargo;
mod home;
mod library;
mod loader;
mod native;
mod order;
mod source;
mod switches;
mod watch;

pub use home::Home;
pub use library::{Library, LibraryError};
pub use loader::{Loaded, Loader, Report};
pub use native::Vetter;
pub use switches::Switches;
pub use watch::{Stamp, Watch, stamps};
