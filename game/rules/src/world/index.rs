//! What is in the way on each tile, and the changes to the map that keep that current.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use waydown_content::Grid;
use waydown_plugin::{Class, Pos, Presence, Side, ThingId, Tile};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::obstacle::{Obstacle, PackedObstacle};
use super::{Rosters, Thing, World};
use crate::barriers::Barriers;
use crate::sight::{NearbyTiles, RADIUS};
use crate::terrain::Cover;

/// What follows from the state, kept so that paths and sight need not look at things.
#[derive(Default)]
pub(super) struct Index {
    obstacles: Grid<PackedObstacle>,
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

fn is_outsider(thing: &Thing) -> bool {
    thing.class == Class::Creature && thing.side.fights(Side::Dungeon)
}

impl World {
    pub(crate) fn barriers(&self) -> &Barriers {
        &self.index.barriers
    }

    #[inline]
    pub(crate) fn obstacle(&self, at: Pos) -> Obstacle {
        self.index.obstacles.value(at).unpacked()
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
        let nearest = match side {
            Side::Neutral => None,
            Side::Dungeon if self.has_few_outsiders(range) => {
                self.index.outsiders.iter().filter_map(distance_if_foe).min()
            }
            _ => {
                let mut nearest = None;
                self.contents.for_each_within(at, range, |_, id| {
                    nearest = nearest.into_iter().chain(distance_if_foe(&id)).min()
                });
                nearest
            }
        };
        nearest.map(|(_, id)| id)
    }

    /// Whether a foe of the dungeon's side is within `range`, however well hidden.
    pub(super) fn has_outsider_within(&self, at: Pos, range: i32) -> bool {
        let counts = |&id: &ThingId| {
            self.thing(id).is_some_and(is_outsider)
                && self.place_of(id).is_some_and(|it| it.distance(at) <= range)
        };
        match self.has_few_outsiders(range) {
            true => self.index.outsiders.iter().any(counts),
            false => !self.contents.near_where(at, range, |id| counts(&id)).is_empty(),
        }
    }

    /// Usually the hero is the only one, but a crowd of them outnumbers the tiles in range.
    #[inline]
    fn has_few_outsiders(&self, range: i32) -> bool {
        self.index.outsiders.len() as i64 <= i64::from(range).pow(2) + 1
    }

    /// Puts a thing on a tile, from another tile or from nowhere.
    pub(crate) fn put(&mut self, id: ThingId, at: Pos) {
        let Some(thing) = self.things.get(&id).filter(|it| !it.gone) else { return };
        self.things.touch(thing);
        let is_outsider = is_outsider(thing);
        if let Some(from) = self.contents.put(id, (at, thing.z()), |it| self.things.touch_by_id(it))
        {
            self.sum_up(from);
        }
        self.sum_up(at);
        self.meet_terrain(id, at);
        if is_outsider {
            self.rouse_round(at);
        }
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
        self.things.touch_by_id(id);
        if let Some(from) = self.contents.remove(id, |it| self.things.touch_by_id(it)) {
            self.sum_up(from);
        }
    }

    /// Call this when a thing's presence, z, class or side has changed.
    pub(crate) fn refresh(&mut self, id: ThingId) {
        let (Some(thing), Some(at)) = (self.things.get(&id), self.contents.place_of(id)) else {
            return;
        };
        let is_outsider = is_outsider(thing);
        if is_outsider {
            self.index.outsiders.insert(id);
        }
        if thing.class == Class::Corpse {
            self.rosters.actors.remove(thing.serial);
        }
        let (z, is_corpse) = (thing.z(), thing.class == Class::Corpse);
        self.things.touch(thing);
        self.contents.set_z(id, z, |it| self.things.touch_by_id(it));
        self.sum_up(at);
        if is_corpse {
            self.meet_terrain(id, at);
        } else if is_outsider {
            self.rouse_round(at);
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
            obstacles: self.tiles.like(PackedObstacle::default()),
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

    #[inline]
    fn sum_up(&mut self, at: Pos) {
        let new = self.things_at(at).fold(PackedObstacle::default(), |sum, it| {
            PackedObstacle(sum.0 | PackedObstacle::of(it).0)
        });
        let Some(own) = self.index.obstacles.get_mut(at) else { return };
        let (old, new) = (std::mem::replace(own, new).unpacked().presence, new.unpacked().presence);
        if old != new {
            self.note_presence(at, old, new);
        }
    }

    fn note_presence(&mut self, at: Pos, old: Presence, new: Presence) {
        self.set_barrier(at);
        // Paths take no notice of what only stops sight.
        self.index.version += u64::from(old.hiding(false) != new.hiding(false));
        if old.opaque != new.opaque {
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
