//! The deterministic game: a [`Command`](waydown_content::Command) in, [`Event`]s out.
//!
//! The rules finish a turn at once, and know nothing of time, files or pixels. The same seed, packs
//! and commands give the same state on any machine.

#![forbid(unsafe_code)]

mod dice;
mod event;
mod game;
pub mod ground;
pub mod level;
mod mind;
mod paths;
pub mod record;
mod search;
pub mod sight;
mod world;

pub use event::{Event, Gait, Happening, Tone};
pub use game::{Begin, Bout, Errand, Game, Odds, Route, Snapshot, Start, StartError};
pub use mind::Profiles;
pub use paths::Field;
pub use world::{Affliction, Bag, Contents, Glimpse, Memory, Profile, SLOTS, Thing, World};

/// Keeps the order of insertion, so that iterating it is deterministic.
type OrderedMap<K, V> = indexmap::IndexMap<K, V, rustc_hash::FxBuildHasher>;
