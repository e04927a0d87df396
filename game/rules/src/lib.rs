//! The deterministic game: a [`Command`](waydown_content::Command) in, [`Event`]s out.
//!
//! The rules finish a turn at once, and know nothing of time, files or pixels. The same seed, packs
//! and commands give the same state on any machine.

#![forbid(unsafe_code)]

pub mod barriers;
mod behaviours;
mod by_id;
mod dice;
mod event;
mod explore;
mod game;
pub mod level;
mod narration;
mod paths;
mod prompt;
pub mod record;
mod run;
mod setup;
pub mod sight;
pub mod snapshot;
pub mod story;
mod terrain;
mod way_down;
mod world;

pub use behaviours::Profiles;
pub use event::{Event, Tone};
pub use explore::{Errand, Explorer, Gamble, Route, Wariness};
pub use game::{
    Arrival, Begin, Catch, EVEN_HIT, Game, Intent, Odds, Plan, Prowess, Quest, SPEED_WORTH,
    StagedFight, Start, StartError,
};
pub use prompt::Prompt;
pub use setup::Setup;
pub use snapshot::Snapshot;
pub use story::Story;
pub use terrain::{Footing, Layers, Life, TerrainMap};
pub use waydown_content::{Gait, Happening};
pub use world::{
    Affliction, Bag, Contents, Glimpse, Mark, Marks, Memory, Profile, SLOTS, Thing, Variables,
    World,
};

/// Keeps the order of insertion, so that iterating it is deterministic.
type OrderedMap<K, V> = indexmap::IndexMap<K, V, rustc_hash::FxBuildHasher>;
