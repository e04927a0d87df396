//! The whole state of a game, but for what plugins keep.

mod bag;
mod contents;
mod digest;
mod dormancy;
mod footing;
mod gear;
mod index;
mod ledger;
mod marks;
mod memory;
mod obstacle;
mod roster;
mod rosters;
mod saving;
mod seeing;
mod senses;
mod signals;
mod thing;
mod things;
mod variables;

use std::collections::{BTreeMap, BTreeSet};

pub(crate) use bag::Pocket;
pub use bag::{Bag, SLOTS};
pub use contents::Contents;
pub(crate) use digest::Digester;
use index::Index;
pub use marks::{Mark, Marks};
pub use memory::{Glimpse, Memory};
pub(crate) use obstacle::Obstacle;
pub(crate) use roster::Roster;
use rosters::Rosters;
pub(crate) use saving::Expected;
pub use senses::Mind;
pub(crate) use thing::{ACTION_ENERGY, MOST_STACKS, blocks_hero};
pub use thing::{Affliction, Profile, Thing};
use things::Things;
pub use variables::Variables;
use waydown_content::{Grid, Id, Outcome};
use waydown_plugin::{Area, Class, Pos, Side, ThingId, Tile};

use crate::terrain::TerrainMap;

/// Steps from the hero within which an ally goes down with her.
const FOLLOWING_RANGE: i32 = 5;

pub struct World {
    pub seed: u64,
    pub turn: u32,
    pub depth: u32,
    pub outcome: Outcome,
    pub level_name: String,
    pub tileset: Option<Id>,
    /// The rooms that have a tileset of their own.
    pub room_tilesets: Vec<(Area, Id)>,
    pub tiles: Grid<Tile>,
    pub terrain: TerrainMap,
    pub contents: Contents,
    pub memory: Memory,
    pub marks: Marks,
    /// The run's.
    pub variables: Variables,
    /// The level's signals that are on.
    pub signals: BTreeSet<String>,
    /// What each kind with `unknown_as` that has turned up passes for, or `None` once she knows it.
    pub(crate) looks: BTreeMap<Id, Option<Id>>,
    /// What the hero senses wherever it is, each with the first turn on which she no longer does.
    pub(crate) detected: BTreeMap<ThingId, u32>,
    /// Carried ones too. Removed things stay until the command ends.
    pub(crate) things: Things,
    index: Index,
    rosters: Rosters,
}

impl World {
    pub(crate) fn new(seed: u64) -> Self {
        let tiles = Grid::new(0, 0, Tile::Outside);
        Self {
            seed,
            turn: 0,
            depth: 1,
            outcome: Outcome::Playing,
            level_name: String::new(),
            tileset: None,
            room_tilesets: Vec::new(),
            contents: Contents::empty(&tiles),
            memory: Memory::blank(&tiles),
            terrain: TerrainMap::bare(&tiles),
            marks: Marks::default(),
            variables: Variables::default(),
            signals: BTreeSet::new(),
            looks: BTreeMap::new(),
            detected: BTreeMap::new(),
            things: Things::default(),
            rosters: Rosters::default(),
            index: Index::default(),
            tiles,
        }
    }

    #[inline]
    pub fn thing(&self, id: ThingId) -> Option<&Thing> {
        self.things.get(&id).filter(|thing| !thing.gone)
    }

    pub fn things(&self) -> impl Iterator<Item = &Thing> {
        self.things.iter().filter(|thing| !thing.gone)
    }

    #[inline]
    pub fn hero(&self) -> &Thing {
        &self.things[&ThingId::HERO]
    }

    #[inline]
    pub fn hero_at(&self) -> Pos {
        self.contents.place_of(ThingId::HERO).unwrap_or_default()
    }

    /// Where a thing is, or where its bearer is.
    #[inline]
    pub fn place_of(&self, id: ThingId) -> Option<Pos> {
        self.contents.place_of(id).or_else(|| self.contents.place_of(self.things.get(&id)?.bearer?))
    }

    /// In drawing order.
    #[inline]
    pub fn things_at(&self, at: Pos) -> impl DoubleEndedIterator<Item = &Thing> {
        self.contents.at(at).filter_map(|id| self.things.get(&id))
    }

    #[inline]
    pub fn creature_at(&self, at: Pos) -> Option<&Thing> {
        self.obstacle(at)
            .occupied
            .then(|| self.things_at(at).find(|thing| thing.class == Class::Creature))?
    }

    /// The name that the hero knows a thing by, even if it has just been removed.
    pub(crate) fn name_of(&self, id: ThingId) -> &str {
        self.things.get(&id).filter(|it| !self.is_concealed(it)).map_or("Something", Thing::name)
    }

    pub(crate) fn turn_toward(&mut self, id: ThingId, at: Pos) {
        let direction = self.place_of(id).and_then(|from| from.direction_to(at));
        if let Some(thing) = self.thing_mut(id) {
            thing.face(direction);
        }
    }

    #[inline]
    pub(crate) fn thing_mut(&mut self, id: ThingId) -> Option<&mut Thing> {
        self.things.get_mut(&id).filter(|thing| !thing.gone)
    }

    #[inline]
    pub(crate) fn creature(&self, id: ThingId) -> Option<&Thing> {
        self.thing(id).filter(|thing| thing.class == Class::Creature)
    }

    pub(crate) fn creature_mut(&mut self, id: ThingId) -> Option<&mut Thing> {
        self.thing_mut(id).filter(|thing| thing.class == Class::Creature)
    }

    /// The allies who are near enough to go down with the hero.
    pub(crate) fn followers(&self) -> Vec<ThingId> {
        let is_ally = |id: &ThingId| {
            *id != ThingId::HERO && self.creature(*id).is_some_and(|it| it.side == Side::Hero)
        };
        self.contents.near(self.hero_at(), FOLLOWING_RANGE).into_iter().filter(is_ally).collect()
    }

    /// Clears the level in one step, but for the hero, her followers and what they carry.
    pub(crate) fn begin_level(
        &mut self,
        tiles: Grid<Tile>,
        terrain: TerrainMap,
        followers: &[ThingId],
    ) {
        let stays = |id: ThingId| id == ThingId::HERO || followers.contains(&id);
        self.things.retain(|thing| stays(thing.bearer.unwrap_or(thing.id)));
        (self.contents, self.memory, self.tiles) =
            (Contents::empty(&tiles), Memory::blank(&tiles), tiles);
        (self.marks, self.terrain) = (Marks::default(), terrain);
        self.signals.clear();
        self.things.dormancy.begin_level();
        self.reindex();
    }

    /// Whose variable a price is paid from, and how much that has. It is the hero's, unless only the run has it.
    pub fn purse(&self, name: &str) -> (Option<ThingId>, i32) {
        match self.variables.0.get(name).filter(|_| !self.hero().variables.0.contains_key(name)) {
            Some(&held) => (None, held),
            None => (Some(ThingId::HERO), self.hero().variables.get(name)),
        }
    }
}
