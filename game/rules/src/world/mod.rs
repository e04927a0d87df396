//! The whole state of a game, but for what plugins keep.

mod bag;
mod contents;
mod memory;
mod thing;

use std::sync::Arc;

pub(crate) use bag::Pocket;
pub use bag::{Bag, SLOTS};
pub use contents::Contents;
pub use memory::{Glimpse, Memory};
use serde::{Deserialize, Serialize};
pub use thing::{Affliction, Profile, Thing};
use waydown_content::{Grid, Id, Outcome};
use waydown_plugin::{Class, Pos, Presence, Role, Side, ThingId, Tile, Whom};

use crate::OrderedMap;
use crate::ground::Ground;
use crate::sight::{self, Window};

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

/// What follows from the state, kept so that paths and sight need not look at things.
#[derive(Clone, Default)]
struct Index {
    obstacles: Option<Grid<Obstacle>>,
    ground: Ground,
    /// Changes whenever an old path may have become wrong.
    version: u64,
    sight: Window,
    /// Creatures that are not the dungeon's: the few whom most monsters may want to fight.
    outsiders: Vec<ThingId>,
}

/// All that is on one tile, summed up.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Obstacle {
    pub presence: Presence,
    pub occupied: bool,
    /// Whether anything is there besides a creature, which saves looking on most tiles.
    pub has_fixture: bool,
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

    /// The tiles that the hero sees.
    pub fn sight(&self) -> Window {
        self.index.sight
    }

    pub fn is_visible(&self, at: Pos) -> bool {
        self.index.sight.contains(at)
    }

    /// Whether the hero sees this thing on the map, as itself or in disguise.
    pub fn shows(&self, thing: &Thing) -> bool {
        !thing.guise().kind.invisible
            && self.contents.place_of(thing.id).is_some_and(|at| self.is_visible(at))
    }

    /// The monsters that the hero sees for what they are, nearest first.
    pub fn monsters_in_sight(&self) -> Vec<&Thing> {
        let things = self.index.sight.tiles().filter_map(|at| Some((at, self.creature_at(at)?)));
        let mut monsters: Vec<_> = things
            .filter(|(_, thing)| thing.is_plainly_creature() && thing.id != ThingId::HERO)
            .collect();
        monsters.sort_by_key(|(at, thing)| (at.distance(self.hero_at()), thing.id));
        monsters.into_iter().map(|(_, thing)| thing).collect()
    }

    /// Those of [`monsters_in_sight`](Self::monsters_in_sight) that would fight the hero.
    pub fn foes_in_sight(&self) -> Vec<&Thing> {
        self.monsters_in_sight()
            .into_iter()
            .filter(|thing| thing.side.fights(self.hero().side))
            .collect()
    }

    pub fn sees(&self, a: Pos, b: Pos) -> bool {
        // Always looking from the same end keeps this symmetric even between opaque tiles.
        match (a.min(b), a.max(b), self.hero_at()) {
            (from, to, hero) | (to, from, hero) if from == hero => self.is_visible(to),
            (from, to, _) => {
                self.tiles.contains(from)
                    && from.distance(to) <= 2 * sight::RADIUS
                    && self.field_from(from).contains(to)
            }
        }
    }

    pub fn field_from(&self, from: Pos) -> Window {
        sight::field(&self.index.ground, from)
    }

    pub(crate) fn ground(&self) -> &Ground {
        &self.index.ground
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

    pub(crate) fn nearest_foe(&self, of: ThingId, range: i32) -> Option<ThingId> {
        let (side, at) =
            (self.thing(of).filter(|it| it.class != Class::Cloud)?.side, self.place_of(of)?);
        let distance_if_foe = |&id: &ThingId| {
            self.thing(id).filter(|it| it.is_plainly_creature() && it.side.fights(side))?;
            Some((self.contents.place_of(id)?.distance(at), id))
                .filter(|(distance, _)| *distance <= range)
        };
        let nearest =
            |ids: &[ThingId]| ids.iter().filter_map(distance_if_foe).min().map(|(_, id)| id);
        if side == Side::Dungeon {
            nearest(&self.index.outsiders)
        } else {
            nearest(&self.contents.near(at, range))
        }
    }

    pub(crate) fn obstacle(&self, at: Pos) -> Obstacle {
        self.index.obstacles.as_ref().map(|grid| grid.value(at)).unwrap_or_default()
    }

    pub(crate) fn obstacle_version(&self) -> u64 {
        self.index.version
    }

    /// Whether no wall, creature or object keeps a mover of this sort off `at`.
    pub(crate) fn is_open(&self, whom: Whom, at: Pos) -> bool {
        let obstacle = self.obstacle(at);
        self.tiles.is_floor(at)
            && (whom == Whom::NOBODY
                || !(obstacle.occupied || obstacle.presence.blocks.overlaps(whom)))
    }

    pub(crate) fn is_safe(&self, whom: Whom, at: Pos) -> bool {
        self.is_open(whom, at) && !self.obstacle(at).presence.harms.overlaps(whom)
    }

    /// Puts a thing on a tile, from another tile or from nowhere.
    pub(crate) fn put(&mut self, id: ThingId, at: Pos) {
        let Some(z) = self.thing(id).map(Thing::z) else { return };
        let from = self.contents.put(id, at, z);
        from.into_iter().chain([at]).for_each(|tile| self.sum_up(tile));
        if id == ThingId::HERO {
            self.look();
        }
    }

    /// Takes a thing off the map.
    pub(crate) fn lift(&mut self, id: ThingId) {
        if let Some(from) = self.contents.remove(id) {
            self.sum_up(from);
        }
    }

    /// Call this when a thing's presence, z, class or side has changed.
    pub(crate) fn refresh(&mut self, id: ThingId) {
        let (Some(thing), Some(at)) = (self.things.get(&id), self.contents.place_of(id)) else {
            return;
        };
        if thing.class == Class::Creature
            && thing.side != Side::Dungeon
            && !self.index.outsiders.contains(&id)
        {
            self.index.outsiders.push(id);
        }
        self.contents.set_z(id, thing.z());
        self.sum_up(at);
    }

    pub(crate) fn set_tile(&mut self, at: Pos, tile: Tile) {
        self.tiles.set(at, tile);
        self.index.ground.set(at, tile == Tile::Floor, self.obstacle(at).presence);
        if tile == Tile::Floor {
            self.tiles.wall_in(at);
        }
        self.index.version += 1;
        self.look();
    }

    /// Forgets the things that were removed during the turn.
    pub(crate) fn sweep(&mut self, mut forget: impl FnMut(ThingId)) {
        let mut gone = self.things.values().filter(|thing| thing.gone).peekable();
        if gone.peek().is_some() {
            gone.for_each(|thing| forget(thing.id));
            self.things.retain(|_, thing| !thing.gone);
        }
        self.index
            .outsiders
            .retain(|id| self.things.get(id).is_some_and(|thing| thing.class == Class::Creature));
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

    pub(crate) fn reindex(&mut self) {
        self.index = Index {
            obstacles: Some(self.tiles.like(Obstacle::default())),
            ground: Ground::new(&self.tiles),
            version: self.index.version + 1,
            ..Index::default()
        };
        let ids: Vec<ThingId> = self.things.keys().copied().collect();
        ids.into_iter().for_each(|id| self.refresh(id));
        self.look();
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

    fn sum_up(&mut self, at: Pos) {
        let add = |sum: Obstacle, thing: &Thing| Obstacle {
            presence: sum.presence | thing.presence,
            has_fixture: sum.has_fixture
                || thing.class != Class::Creature
                || thing.disguise.is_some(),
            occupied: sum.occupied || thing.class == Class::Creature,
        };
        let (old, new) = (self.obstacle(at), self.things_at(at).fold(Obstacle::default(), add));
        self.index.obstacles.iter_mut().for_each(|grid| grid.set(at, new));
        if old.presence != new.presence {
            self.index.ground.set(at, self.tiles.is_floor(at), new.presence);
            self.index.version += 1;
        }
        if old.presence.opaque != new.presence.opaque {
            self.look();
        }
    }

    fn look(&mut self) {
        self.index.sight =
            self.contents.place_of(ThingId::HERO).map(|at| self.field_from(at)).unwrap_or_default();
    }
}
