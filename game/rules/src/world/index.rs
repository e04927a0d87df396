//! What is in the way on each tile, and the changes to the map that keep that current.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use waydown_content::Grid;
use waydown_plugin::{Class, Pos, Presence, Side, ThingId, Tile, Whom};

use super::{Thing, World};
use crate::ground::Ground;
use crate::sight::Window;

/// What follows from the state, kept so that paths and sight need not look at things.
#[derive(Clone, Default)]
pub(super) struct Index {
    obstacles: Option<Grid<Obstacle>>,
    ground: Ground,
    /// Changes whenever an old path may have become wrong.
    version: u64,
    pub sight: Window,
    /// Every creature that the dungeon's monsters would fight, and some that they once would have.
    outsiders: IndexSet<ThingId, FxBuildHasher>,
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
    pub(crate) fn ground(&self) -> &Ground {
        &self.index.ground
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

    pub(crate) fn nearest_foe(&self, of: ThingId, range: i32) -> Option<ThingId> {
        let (side, at) =
            (self.thing(of).filter(|it| it.class != Class::Cloud)?.side, self.place_of(of)?);
        let distance_if_foe = |&id: &ThingId| {
            self.thing(id).filter(|it| it.is_plainly_creature() && it.side.fights(side))?;
            Some((self.contents.place_of(id)?.distance(at), id))
                .filter(|(distance, _)| *distance <= range)
        };
        let outsiders = &self.index.outsiders;
        // Usually the hero is the only one, but a crowd of them outnumbers the tiles in range.
        let are_few = outsiders.len() as i64 <= i64::from(range).pow(2) + 1;
        let nearest = match side {
            Side::Neutral => None,
            Side::Dungeon if are_few => outsiders.iter().filter_map(distance_if_foe).min(),
            _ => self.contents.near(at, range).iter().filter_map(distance_if_foe).min(),
        };
        nearest.map(|(_, id)| id)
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
        if thing.class == Class::Creature && thing.side.fights(Side::Dungeon) {
            self.index.outsiders.insert(id);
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
