//! The whole state of a game, but for what plugins keep.

mod bag;
mod contents;
mod index;
mod memory;
mod seeing;
mod thing;

use std::sync::Arc;

pub(crate) use bag::Pocket;
pub use bag::{Bag, SLOTS};
pub use contents::Contents;
use index::Index;
pub use memory::{Glimpse, Memory};
use serde::{Deserialize, Serialize};
pub use thing::{Affliction, Profile, Thing};
use waydown_content::{Grid, Id, Outcome};
use waydown_plugin::{Class, Pos, Role, Side, ThingId, Tile};

use crate::OrderedMap;

/// Steps from the hero within which an ally goes down with her.
const FOLLOWING_RANGE: i32 = 5;

#[derive(Clone, Serialize, Deserialize)]
pub struct World {
    pub seed: u64,
    pub turn: u32,
    pub depth: u32,
    pub outcome: Outcome,
    pub level_name: String,
    pub tileset: Option<Id>,
    pub tiles: Grid<Tile>,
    pub contents: Contents,
    pub memory: Memory,
    /// Marked tiles, with the turns that each has left.
    pub threats: Vec<(Pos, i32)>,
    /// In order of arrival, carried ones too. Removed things stay until the turn ends.
    #[serde(with = "indexmap::map::serde_seq")]
    pub(crate) things: OrderedMap<ThingId, Thing>,
    #[serde(skip)]
    index: Index,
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
            contents: Contents::default(),
            memory: Memory::blank(&tiles),
            threats: Vec::new(),
            things: OrderedMap::default(),
            index: Index::default(),
            tiles,
        }
    }

    pub fn thing(&self, id: ThingId) -> Option<&Thing> {
        self.things.get(&id).filter(|thing| !thing.gone)
    }

    pub fn things(&self) -> impl Iterator<Item = &Thing> {
        self.things.values().filter(|thing| !thing.gone)
    }

    pub fn hero(&self) -> &Thing {
        &self.things[&ThingId::HERO]
    }

    pub fn hero_at(&self) -> Pos {
        self.contents.place_of(ThingId::HERO).unwrap_or_default()
    }

    /// Where a thing is, or where its bearer is.
    pub fn place_of(&self, id: ThingId) -> Option<Pos> {
        self.contents.place_of(id).or_else(|| self.contents.place_of(self.things.get(&id)?.bearer?))
    }

    /// In drawing order.
    pub fn things_at(&self, at: Pos) -> impl DoubleEndedIterator<Item = &Thing> {
        self.contents.at(at).filter_map(|id| self.things.get(&id))
    }

    pub fn creature_at(&self, at: Pos) -> Option<&Thing> {
        self.obstacle(at)
            .occupied
            .then(|| self.things_at(at).find(|thing| thing.class == Class::Creature))?
    }

    /// The nearest exit.
    pub fn exit_near(&self, at: Pos) -> Option<ThingId> {
        let exits = self.things().filter(|thing| thing.profile.has(&Role::Exit));
        exits
            .filter_map(|thing| Some((self.contents.place_of(thing.id)?.distance(at), thing.id)))
            .min()
            .map(|(_, id)| id)
    }

    pub(crate) fn thing_mut(&mut self, id: ThingId) -> Option<&mut Thing> {
        self.things.get_mut(&id).filter(|thing| !thing.gone)
    }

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

    /// A copy of the state alone, as the index of a large level is most of its bulk.
    pub(crate) fn without_index(&self) -> Self {
        Self {
            level_name: self.level_name.clone(),
            tileset: self.tileset.clone(),
            tiles: self.tiles.clone(),
            contents: self.contents.clone(),
            memory: self.memory.clone(),
            threats: self.threats.clone(),
            things: self.things.clone(),
            index: Index::default(),
            ..*self
        }
    }

    /// Clears the level in one step, but for the hero, her followers and what they carry.
    pub(crate) fn begin_level(&mut self, tiles: Grid<Tile>, followers: &[ThingId]) {
        let stays = |id: ThingId| id == ThingId::HERO || followers.contains(&id);
        self.things.retain(|id, thing| stays(thing.bearer.unwrap_or(*id)));
        (self.contents, self.memory, self.tiles) =
            (Contents::default(), Memory::blank(&tiles), tiles);
        self.threats.clear();
        self.reindex();
    }

    /// Every profile in the state, with whether it is a monster's and whether that thing is carried.
    pub(crate) fn profiles_mut(&mut self) -> impl Iterator<Item = (&mut Arc<Profile>, bool, bool)> {
        let own = self.things.values_mut().flat_map(|it| {
            let guise = it.disguise.as_mut().map(|guise| (guise, false, false));
            guise.into_iter().chain([(
                &mut it.profile,
                it.class != Class::Object,
                it.bearer.is_some(),
            )])
        });
        own.chain(self.memory.glimpses_mut().map(|it| (&mut it.profile, it.is_corpse, false)))
    }
}
