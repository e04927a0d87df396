//! What the hero has seen.

use std::collections::BTreeSet;
use std::sync::Arc;

use smallvec::SmallVec;
use waydown_content::Grid;
use waydown_plugin::{Class, Pos, Presence, Role, ThingId, Tile, Whom};

use super::{Profile, Thing, World};
use crate::OrderedMap;
use crate::terrain::Cover;

/// An object, a corpse or a disguise, as it was last seen.
#[derive(Clone, Debug)]
pub struct Glimpse {
    pub id: ThingId,
    pub profile: Arc<Profile>,
    pub presence: Presence,
    pub pose: Option<Arc<str>>,
    pub is_corpse: bool,
    pub looks_west: bool,
    pub z: i32,
}

impl Glimpse {
    fn of(thing: &Thing) -> Option<Self> {
        let stays_put =
            thing.disguise.is_some() || matches!(thing.class, Class::Object | Class::Corpse);
        (stays_put && !thing.guise().kind.invisible).then(|| Self {
            id: thing.id,
            profile: thing.guise().clone(),
            presence: match &thing.disguise {
                // A hint is plain to see, so she goes round a hidden trap too.
                Some(hint) if thing.is_secret() && thing.presence.harms.overlaps(Whom::HERO) => {
                    hint.presence.harming(Whom::HERO)
                }
                Some(guise) => guise.presence,
                None => thing.presence,
            },
            pose: thing.pose.clone().filter(|_| thing.disguise.is_none()),
            is_corpse: thing.class == Class::Corpse,
            looks_west: thing.looks_west && thing.disguise.is_none(),
            z: thing.z(),
        })
    }
}

pub struct Memory {
    pub(super) tiles: Grid<Option<Tile>>,
    /// The terrain that stays. It is empty until she has seen a level's first.
    pub(super) terrain: Grid<Cover>,
    pub(super) glimpses: OrderedMap<Pos, Vec<Glimpse>>,
    pub(super) exits: BTreeSet<Pos>,
    /// Things that the hero has already been to, which auto-explore leaves alone.
    pub(crate) visited: BTreeSet<ThingId>,
    /// Things that have refused to let her by, and so are no disguise.
    pub(crate) tried: BTreeSet<ThingId>,
    /// Objects that declare no barrier, and yet turned her back the last time that she tried them.
    pub(crate) refusers: BTreeSet<ThingId>,
    /// Floor that has been revealed to her but that she has not seen, which may hold anything.
    pub(super) unseen: BTreeSet<Pos>,
}

impl Memory {
    pub(crate) fn blank(tiles: &Grid<Tile>) -> Self {
        Self {
            tiles: tiles.like(None),
            terrain: Grid::default(),
            glimpses: OrderedMap::default(),
            exits: BTreeSet::new(),
            visited: BTreeSet::new(),
            tried: BTreeSet::new(),
            refusers: BTreeSet::new(),
            unseen: BTreeSet::new(),
        }
    }

    /// `None` if she does not know it.
    pub fn tile(&self, at: Pos) -> Option<Tile> {
        self.tiles.value(at)
    }

    /// As [`tile`](Self::tile), but a secret in a wall passes for wall.
    pub fn apparent_tile(&self, at: Pos) -> Option<Tile> {
        match self.tile(at) {
            Some(Tile::Floor) if self.glimpses(at).iter().any(|it| it.profile.kind.in_wall) => {
                Some(Tile::Wall)
            }
            known => known,
        }
    }

    /// Whether she has seen a tile with her own eyes, or knows it to be a wall.
    pub fn has_seen(&self, at: Pos) -> bool {
        self.tile(at).is_some() && !self.unseen.contains(&at)
    }

    /// In drawing order.
    pub fn glimpses(&self, at: Pos) -> &[Glimpse] {
        self.glimpses.get(&at).map_or(&[], Vec::as_slice)
    }

    /// All that she remembers on the level.
    pub fn all_glimpses(&self) -> impl Iterator<Item = (Pos, &Glimpse)> {
        self.glimpses.iter().flat_map(|(&at, seen)| seen.iter().map(move |it| (at, it)))
    }

    /// Whether she has already been to the topmost thing that she remembers on a tile.
    pub fn has_visited(&self, at: Pos) -> bool {
        self.glimpses(at)
            .iter()
            .rfind(|it| !it.is_corpse)
            .is_some_and(|it| self.visited.contains(&it.id))
    }

    /// The exits that have been found.
    pub fn exits(&self) -> &BTreeSet<Pos> {
        &self.exits
    }

    /// She remembers a thing as what she now takes it for.
    pub(crate) fn correct(&mut self, at: Pos, thing: &Thing) {
        let seen = self.glimpses.get_mut(&at).into_iter().flatten();
        seen.filter(|it| it.id == thing.id).for_each(|it| it.profile = thing.guise().clone());
    }
}

impl World {
    pub(crate) fn remember(&mut self) {
        for at in self.sight().tiles() {
            if !self.memory.unseen.is_empty() {
                self.memory.unseen.remove(&at);
            }
            self.learn(at, |_| true);
        }
        let detected = self.detected().filter(|it| Glimpse::of(it).is_some());
        for at in detected.filter_map(|it| self.contents.place_of(it.id)).collect::<Vec<_>>() {
            self.learn_unseen(at, |_| true);
        }
    }

    /// She learns the tiles within range, and the fixtures on those that are new to her.
    pub(crate) fn reveal_tiles(&mut self, centre: Pos, range: i32) {
        for at in self.tiles_within(centre, range) {
            if self.tiles.is_floor(at) && self.memory.tile(at) != Some(Tile::Floor) {
                self.learn_unseen(at, |it| it.class == Class::Object && !it.kind().is_item());
            }
        }
    }

    pub(crate) fn forget_tiles(&mut self, centre: Pos, range: i32) {
        for at in self.tiles_within(centre, range) {
            let memory = &mut self.memory;
            memory.tiles.set(at, None);
            memory.terrain.set(at, Cover::default());
            memory.exits.remove(&at);
            memory.unseen.remove(&at);
            memory.glimpses.swap_remove(&at);
        }
    }

    /// Those on the map, so a huge range costs no more than the map has tiles.
    fn tiles_within(&self, centre: Pos, range: i32) -> impl Iterator<Item = Pos> + use<> {
        let span = |middle: i32, size: i32| {
            middle.saturating_sub(range).max(0)..=middle.saturating_add(range).min(size - 1)
        };
        let (columns, rows) =
            (span(centre.x, self.tiles.width()), span(centre.y, self.tiles.height()));
        let square = rows.flat_map(move |y| columns.clone().map(move |x| Pos::new(x, y)));
        square.filter(move |at| at.distance(centre) <= range)
    }

    fn looks_like_wall(&self, at: Pos) -> bool {
        self.obstacle(at).has_fixture && self.things_at(at).any(|it| it.guise().kind.in_wall)
    }

    fn learn_unseen(&mut self, at: Pos, is_noticed: impl Fn(&Thing) -> bool) {
        if self.memory.tile(at) != Some(Tile::Floor) {
            self.memory.unseen.insert(at);
        }
        self.learn(at, is_noticed);
    }

    #[inline]
    fn learn(&mut self, at: Pos, is_noticed: impl Fn(&Thing) -> bool) {
        let tile = self.tiles.tile(at);
        if self.memory.tile(at) != Some(tile) && tile == Tile::Floor && !self.looks_like_wall(at) {
            // She knows the walls round any floor that she sees, so that rooms have corners.
            for near in at.around().into_iter().filter(|&near| !self.tiles.is_floor(near)) {
                self.memory.tiles.set(near, Some(Tile::Wall));
            }
        }
        let was_floor = self.memory.tile(at) == Some(Tile::Floor);
        self.memory.tiles.set(at, Some(tile));
        if !self.terrain.is_bare() {
            if self.memory.terrain.width() == 0 {
                self.memory.terrain = self.tiles.like(Cover::default());
            }
            self.memory.terrain.set(at, self.terrain.lasting(self.terrain.cover(at)));
        }
        let may_differ =
            self.obstacle(at).has_fixture || (was_floor && self.memory.glimpses.contains_key(&at));
        if !may_differ {
            return;
        }
        let noticed = self.things_at(at).filter(|it| is_noticed(it) && !self.is_concealed(it));
        let glimpses: SmallVec<[Glimpse; 2]> = noticed.filter_map(Glimpse::of).collect();
        let memory = &mut self.memory;
        if glimpses.is_empty() && !memory.glimpses.contains_key(&at) {
            return;
        }
        if glimpses.iter().any(|it| it.profile.has(&Role::Exit)) {
            memory.exits.insert(at);
        } else {
            memory.exits.remove(&at);
        }
        if glimpses.is_empty() {
            memory.glimpses.swap_remove(&at);
        } else {
            let known = memory.glimpses.entry(at).or_default();
            known.clear();
            known.extend(glimpses);
        }
    }
}
