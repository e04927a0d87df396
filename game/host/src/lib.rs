//! Finds, vets and loads packs, and gives the rules a [`Registry`](waydown_runtime::Registry).
//!
//! What it exposes is safe, as far as a native library can be trusted at all. Calling a behaviour is
//! the job of `waydown-runtime`.

#![allow(unsafe_code)]

mod absence;
mod cargo;
mod crashes;
mod folders;
mod found;
mod home;
mod installing;
pub mod journal;
mod library;
mod loaded;
mod loader;
mod module;
mod native;
mod order;
mod report;
mod selection;
mod source;
mod stdout;
mod switches;
mod trust;
mod versions;
mod watch;

pub use crashes::CrashGuard;
pub use home::Home;
pub use installing::InstallError;
pub use library::{Library, LibraryError};
pub use loaded::{Loaded, RunPacks};
pub use loader::Loader;
pub use module::TARGET as MODULE_TARGET;
pub use native::Vetter;
pub use report::{CodeKind, Report};
pub use stdout::{flush_prints, reserve_stdout};
pub use switches::Switches;
pub use trust::Untrusted;
pub use watch::{Stamp, Watch, stamps};
