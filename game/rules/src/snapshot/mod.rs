//! A game as plain data: the format of saves and replays, apart from the structs in play.
//!
//! These names are stored in users' files. A new field needs `#[serde(default)]`; any other change
//! to a released one needs a new version and a migration, in `waydown-saves`. No field may be
//! skipped when it is written, since the fingerprint is of the values alone.

mod check;
mod things;
mod updating;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use waydown_content::{Grid, Id, Light, Outcome, Reference, Stratum};
use waydown_plugin::{Area, Class, Direction, Pos, Presence, Role, Roll, Side, ThingId, Tile};
use waydown_runtime::SavedState;

pub use self::things::SavedThings;
pub use crate::dice::Dice;
pub use crate::setup::Setup;
pub use crate::story::Story;
pub use crate::terrain::{Cover, Life};
pub use crate::world::Mind;

/// Taking one is a copy, and no more: encoding it can be left to another thread.
#[derive(Clone, Serialize, Deserialize)]
pub struct Snapshot {
    pub run: SavedRun,
    pub level: SavedLevel,
    pub things: SavedThings,
    pub tiles: Grid<Tile>,
    #[serde(default)]
    pub terrain: SavedTerrain,
    pub memory: SavedMemory,
    /// The campaign's levels as they were, by which the run finds its place after an update.
    pub levels: Vec<Id>,
}

impl Snapshot {
    pub fn turn(&self) -> u32 {
        self.level.turn
    }

    pub fn depth(&self) -> u32 {
        self.level.depth
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedRun {
    pub campaign: String,
    pub goes_on: bool,
    /// Between commands, only a hook that ran as the level began can have left this set.
    pub descending: bool,
    pub is_above_campaign: bool,
    pub dice: Dice,
    pub next_id: u32,
    pub guide: Option<ThingId>,
    pub most_things: usize,
    pub last_harm: String,
    /// Behaviours that have failed.
    pub switched_off: Vec<(SavedTrait, Id)>,
    #[serde(default)]
    pub prompts: Vec<SavedPrompt>,
    #[serde(default)]
    pub brought: BTreeSet<ThingId>,
    #[serde(default)]
    pub greeted: Option<ThingId>,
    #[serde(default)]
    pub below: VecDeque<Id>,
    #[serde(default)]
    pub crossing: Option<[Pos; 2]>,
    #[serde(default)]
    pub branch: usize,
    #[serde(default)]
    pub branches: Vec<usize>,
    #[serde(default)]
    pub story: Story,
    #[serde(default)]
    pub setup: Setup,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedPrompt {
    pub asker: ThingId,
    pub behaviour: Id,
    pub topic: String,
    pub text: String,
    pub options: Vec<SavedOption>,
    pub used_on: Option<Pos>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedOption {
    pub label: String,
    pub description: String,
    pub sprite: String,
    pub shut: String,
    pub price: Option<(String, i32)>,
    pub thing: Option<ThingId>,
    pub at: Option<Pos>,
    pub roles: Vec<Role>,
}

/// Behaviours of different traits may share an id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SavedTrait {
    Object,
    Monster,
    Strategy,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedLevel {
    pub seed: u64,
    pub turn: u32,
    pub depth: u32,
    pub outcome: Outcome,
    pub name: String,
    pub tileset: Option<Id>,
    #[serde(default)]
    pub room_tilesets: Vec<(Area, Id)>,
    pub marks: Vec<SavedMark>,
    /// The run's.
    #[serde(default)]
    pub variables: BTreeMap<String, i32>,
    /// Each with the first turn on which it is no longer detected.
    #[serde(default)]
    pub detected: Vec<(ThingId, u32)>,
    /// Those that are on.
    #[serde(default)]
    pub signals: BTreeSet<String>,
    /// What kinds of item pass for, or `None` for those that the hero knows.
    #[serde(default)]
    pub looks: BTreeMap<Id, Option<Id>>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedMark {
    pub at: Pos,
    pub owner: ThingId,
    pub damage: Roll,
    pub kind: String,
    pub turns: i32,
    pub actions: i32,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedThing {
    pub id: ThingId,
    /// A restored game takes the rest of its kind from the packs as they are then.
    pub reference: Arc<Reference>,
    pub disguise: Option<Arc<Reference>>,
    pub place: SavedPlace,
    pub class: Class,
    pub side: Side,
    pub facing: Direction,
    pub looks_west: bool,
    pub owner: Option<ThingId>,
    pub provoker: Option<ThingId>,
    pub health: i32,
    pub max_health: i32,
    pub strength: i32,
    pub speed: i32,
    pub pace: i32,
    pub energy: i32,
    pub statuses: Vec<SavedStatus>,
    pub slots: Vec<Vec<ThingId>>,
    pub pouch: Vec<ThingId>,
    pub equipped: bool,
    pub pose: Option<Arc<str>>,
    pub light: Option<Light>,
    pub spent_loot: Vec<Id>,
    pub is_stray: bool,
    pub is_discarded: bool,
    pub instances: SavedInstances,
    #[serde(default)]
    pub abilities: Vec<ThingId>,
    #[serde(default)]
    pub variables: BTreeMap<String, i32>,
    #[serde(default)]
    pub is_hidden: bool,
    #[serde(default)]
    pub ready_on: u32,
    #[serde(default)]
    pub mind: Mind,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SavedPlace {
    /// On a tile, above this many other things.
    Tile(Pos, u32),
    /// In this thing's bag.
    Bag(ThingId),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedStatus {
    pub status: Id,
    pub turns: i32,
    pub stacks: i32,
    pub strength: i32,
    pub speed: i32,
    pub pace: i32,
    #[serde(default)]
    pub source: Option<ThingId>,
}

/// Those of one thing, which seldom has more than one.
pub type SavedInstances = SmallVec<[SavedInstance; 1]>;

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedInstance {
    pub behaviour: Id,
    /// For a strategy, how many others it is a parameter of. Which parameter is not kept, as that
    /// moves when a plugin gains another.
    pub nesting: Option<usize>,
    pub state: InstanceState,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum InstanceState {
    Saved(SavedState),
    /// The behaviour failed to save, for this cause.
    Lost(String),
}

/// What the hero has seen.
#[derive(Clone, Serialize, Deserialize)]
pub struct SavedMemory {
    pub tiles: Grid<Option<Tile>>,
    #[serde(default)]
    pub terrain: Runs,
    pub glimpses: Vec<(Pos, Vec<SavedGlimpse>)>,
    pub exits: BTreeSet<Pos>,
    pub visited: BTreeSet<ThingId>,
    pub tried: BTreeSet<ThingId>,
    #[serde(default)]
    pub unseen: BTreeSet<Pos>,
    #[serde(default)]
    pub refusers: BTreeSet<ThingId>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedGlimpse {
    pub id: ThingId,
    pub reference: Arc<Reference>,
    pub presence: Presence,
    pub pose: Option<Arc<str>>,
    pub is_corpse: bool,
    pub looks_west: bool,
    pub z: i32,
}

/// The tiles' covers row by row, each with the number of tiles in a row that have it. A level that
/// has never had terrain has none.
pub type Runs = Vec<(u32, Cover)>;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct SavedTerrain {
    /// What the numbers in a cover stand for, from 1 on.
    pub palette: Vec<Reference>,
    pub covers: Runs,
    pub lives: Vec<(Pos, Stratum, Life)>,
}
