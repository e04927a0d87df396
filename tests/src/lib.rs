//! What the tests share: small staged games, the built binary, and a screen without a display.

#![forbid(unsafe_code)]

mod add_ons;
mod built;
#[path = "../crates/fair-library/src/fair.rs"]
pub mod fair;
#[path = "../crates/faulty-library/src/faulty.rs"]
pub mod faulty;
mod files;
pub mod native;
mod oversized;
#[path = "../crates/runaway-library/src/runaway.rs"]
pub mod runaway;
pub mod showcase;
mod stage;
pub mod wasm;
mod window;

pub use add_ons::install_add_ons;
pub use built::{Sandbox, built, built_library, fixture, printed_thing};
pub use files::{blank_png, manifest, zip_of};
pub use oversized::oversized;
pub use stage::{Played, Stage, base_loaded, base_loader, base_registry, restored, seeded};
pub use window::{TestWindow, until};

/// Builds the manual's examples.
#[cfg(doctest)]
#[doc = include_str!("../../docs/mechanics.md")]
struct Mechanics;
