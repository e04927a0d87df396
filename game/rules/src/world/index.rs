//! What is in the way on each tile, and the changes to the map that keep that current.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use waydown_content::Grid;
use waydown_plugin::{Class, Pos, Presence, Side, ThingId, Tile};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{Rosters, Thing, World};
use crate::barriers::Barriers;
use crate::sight::{NearbyTiles, RADIUS};
use crate::terrain::Cover;

/// What follows from the state, kept so that paths and sight need not look at things.
#[derive(Default)]
pub(super) struct Index {
    obstacles: Option<Grid<Obstacle>>,
    barriers: Barriers,
    /// Changes whenever an old path may have become wrong.
    version: u64,
    /// The hashes of all tiles, combined so that a change costs only the tiles that changed.
    tiles_hash: u64,
    /// The tiles with a clear line to the hero, and those of them that she sees.
    pub lines_of_sight: NearbyTiles,
    pub sight: NearbyTiles,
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
    pub(crate) fn barriers(&self) -> &Barriers {
        &self.index.barriers
    }

    pub(crate) fn obstacle(&self, at: Pos) -> Obstacle {
        self.index.obstacles.as_ref().map(|grid| grid.value(at)).unwrap_or_default()
    }

    pub(crate) fn obstacle_version(&self) -> u64 {
        self.index.version
    }

    pub(crate) fn tiles_hash(&self) -> u64 {
        self.index.tiles_hash
    }

    /// The nearest foe within `range` that `is_known` accepts, given the seeker's tile and its own.
    #[inline]
    pub(super) fn nearest_foe_where(
        &self,
        seeker: &Thing,
        range: i32,
        is_known: impl Fn(Pos, Pos) -> bool,
    ) -> Option<ThingId> {
        let (side, at) = (seeker.side, self.place_of(seeker.id)?);
        let range = seeker.sight_limit().map_or(range, |it| it.min(range));
        let distance_if_foe = |&id: &ThingId| {
            let foe =
                self.thing(id).filter(|it| it.is_plainly_creature() && it.side.fights(side))?;
            let range = if foe.is_hidden { range.min(1) } else { range };
            let there = self.contents.place_of(id)?;
            (there.distance(at) <= range && is_known(at, there)).then_some((there.distance(at), id))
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
        self.meet_terrain(id, at);
        if id == ThingId::HERO {
            self.look();
        }
    }

    /// Puts a thing that was nowhere, or in a bag, on a tile.
    pub(crate) fn set_down(&mut self, id: ThingId, at: Pos) {
        self.put(id, at);
        self.refresh(id);
    }

    /// Alters a thing in any way but its place.
    pub(crate) fn change(&mut self, id: ThingId, change: impl FnOnce(&mut Thing)) {
        if let Some(thing) = self.thing_mut(id) {
            change(thing);
        }
        self.refresh(id);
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
        if thing.class == Class::Corpse {
            self.rosters.actors.remove(thing.serial);
        }
        let (z, is_corpse) = (thing.z(), thing.class == Class::Corpse);
        self.contents.set_z(id, z);
        self.sum_up(at);
        if is_corpse {
            self.meet_terrain(id, at);
        }
    }

    pub(crate) fn set_tile(&mut self, at: Pos, tile: Tile) {
        let touched = || at.around().into_iter().chain([at]);
        self.index.tiles_hash ^= self.hash_of(touched());
        self.tiles.set(at, tile);
        if tile != Tile::Floor {
            self.terrain.set(at, Cover::default());
        }
        self.set_barrier(at);
        if tile == Tile::Floor {
            self.tiles.wall_in(at);
        }
        self.index.tiles_hash ^= self.hash_of(touched());
        self.index.version += 1;
        self.look();
    }

    pub(crate) fn set_cover(&mut self, at: Pos, new: Cover) {
        let (old, was_opaque) =
            (self.terrain.cover(at), self.terrain.at(at).iter().any(|it| it.opaque));
        self.terrain.set(at, new);
        self.set_barrier(at);
        if self.terrain.lasting_hazards(old) != self.terrain.lasting_hazards(new) {
            self.index.version += 1;
        }
        let is_near = at.distance(self.hero_at()) <= 2 * RADIUS;
        if is_near && was_opaque != self.terrain.at(at).iter().any(|it| it.opaque) {
            self.look();
        }
        for id in self.contents.at(at).collect::<Vec<_>>() {
            self.meet_terrain(id, at);
        }
    }

    fn set_barrier(&mut self, at: Pos) {
        let (mut presence, cover) = (self.obstacle(at).presence, self.terrain.cover(at));
        presence.opaque |= self.terrain.layers(cover).iter().any(|it| it.opaque);
        let has_hazard = self.terrain.lasting_hazards(cover) != Cover::default();
        self.index.barriers.set(at, self.tiles.is_floor(at), presence, has_hazard);
    }

    pub(super) fn forget_fallen_outsiders(&mut self) {
        self.index
            .outsiders
            .retain(|id| self.things.get(id).is_some_and(|thing| thing.class == Class::Creature));
    }

    pub(crate) fn reindex(&mut self) {
        self.index = Index {
            obstacles: Some(self.tiles.like(Obstacle::default())),
            barriers: Barriers::new(&self.tiles),
            version: self.index.version + 1,
            tiles_hash: self.hash_of(self.tiles.positions()),
            ..Index::default()
        };
        self.rosters = Rosters::default();
        if self.terrain.palette().any(|it| it.opaque || it.is_hazard()) {
            self.tiles.positions().for_each(|at| self.set_barrier(at));
        }
        for id in self.things.iter().map(|thing| thing.id).collect::<Vec<_>>() {
            self.rosters.enrol(&self.things[&id]);
            self.refresh(id);
            if let Some(at) = self.contents.place_of(id) {
                self.meet_terrain(id, at);
            }
        }
        self.take_sinking();
        self.look();
    }

    fn hash_of(&self, places: impl Iterator<Item = Pos>) -> u64 {
        let tiles =
            places.map(|at| (at, self.tiles.tile(at))).filter(|(_, it)| *it != Tile::Outside);
        tiles.fold(0, |hash, (at, tile)| {
            let place = (at.y as u64) << 32 | at.x as u64;
            hash ^ xxh3_64_with_seed(&place.to_le_bytes(), tile as u64)
        })
    }

    fn sum_up(&mut self, at: Pos) {
        let add = |sum: Obstacle, thing: &Thing| Obstacle {
            presence: sum.presence | thing.presence,
            has_fixture: sum.has_fixture
                || thing.class != Class::Creature
                || thing.disguise.is_some(),
            occupied: sum.occupied || thing.class == Class::Creature,
        };
        let (old, new) = (
            self.obstacle(at),
            self.things_at(at).inspect(|it| it.touch()).fold(Obstacle::default(), add),
        );
        self.index.obstacles.iter_mut().for_each(|grid| grid.set(at, new));
        if old.presence != new.presence {
            self.set_barrier(at);
            self.index.version += 1;
        }
        if old.presence.opaque != new.presence.opaque {
            self.look();
        }
    }

    pub(crate) fn look(&mut self) {
        let place = self.contents.place_of(ThingId::HERO);
        let lines = place.map(|at| self.sight_from(at)).unwrap_or_default();
        let limit = place.and_then(|_| self.hero().sight_limit());
        (self.index.lines_of_sight, self.index.sight) =
            (lines, limit.map_or(lines, |it| lines.within(it)));
    }
}
