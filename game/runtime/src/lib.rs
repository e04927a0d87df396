//! The one interface through which the rules call behaviours: typed hooks in, effects out.
//!
//! A [`Program`] is the code of one pack, which games share. Each game starts a [`Runtime`] of its
//! own from it, which makes instances and hands out handles to them. [`native`] is such a pair, for
//! the C ABI, and [`wasm`] another. [`triggers`] runs YAML. Nothing here finds or opens a file.

mod declared;
mod interface;
pub mod native;
mod registry;
mod runtimes;
mod state;
pub mod triggers;
pub mod wasm;

pub use declared::{Declared, HookSet};
pub use interface::{Call, Handle, Program, Runtime};
pub use registry::{Edition, LoadedBehaviour, Registry};
pub use runtimes::Runtimes;
pub use state::SavedState;
pub use waydown_plugin::interface::{Answer, Description, Dungeon, Effect, Hook, HookCode};

const NO_CAUSE: &str = "it failed without saying why";
