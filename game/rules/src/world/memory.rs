//! What the hero has seen.

use std::collections::BTreeSet;
use std::sync::Arc;

use smallvec::SmallVec;
use waydown_content::Grid;
use waydown_plugin::{Class, Pos, Presence, Role, ThingId, Tile};

use super::{Profile, Thing, World};
use crate::OrderedMap;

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
            presence: thing.disguise.as_ref().map_or(thing.presence, |guise| guise.presence),
            pose: thing.pose.clone().filter(|_| thing.disguise.is_none()),
            is_corpse: thing.class == Class::Corpse,
            looks_west: thing.looks_west && thing.disguise.is_none(),
            z: thing.z(),
        })
    }
}

pub struct Memory {
    pub(super) tiles: Grid<Option<Tile>>,
    pub(super) glimpses: OrderedMap<Pos, Vec<Glimpse>>,
    pub(super) exits: BTreeSet<Pos>,
    /// Things that the hero has already been to, which auto-explore leaves alone.
    pub(crate) visited: BTreeSet<ThingId>,
    /// Things that have refused to let her by, and so are no disguise.
    pub(crate) tried: BTreeSet<ThingId>,
}

impl Memory {
    pub(crate) fn blank(tiles: &Grid<Tile>) -> Self {
        Self {
            tiles: tiles.like(None),
            glimpses: OrderedMap::default(),
            exits: BTreeSet::new(),
            visited: BTreeSet::new(),
            tried: BTreeSet::new(),
        }
    }

    /// `None` if it was never seen.
    pub fn tile(&self, at: Pos) -> Option<Tile> {
        self.tiles.value(at)
    }

    /// In drawing order.
    pub fn glimpses(&self, at: Pos) -> &[Glimpse] {
        self.glimpses.get(&at).map_or(&[], Vec::as_slice)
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
}

impl World {
    pub(crate) fn remember(&mut self) {
        for at in self.sight().tiles() {
            let tile = self.tiles.tile(at);
            if self.memory.tile(at) != Some(tile) && tile == Tile::Floor {
                // She knows the walls round any floor that she sees, so that rooms have corners.
                for near in at.around().into_iter().filter(|&near| !self.tiles.is_floor(near)) {
                    self.memory.tiles.set(near, Some(Tile::Wall));
                }
            }
            let was_floor = self.memory.tile(at) == Some(Tile::Floor);
            self.memory.tiles.set(at, Some(tile));
            let may_differ = self.obstacle(at).has_fixture
                || (was_floor && self.memory.glimpses.contains_key(&at));
            if !may_differ {
                continue;
            }
            let glimpses: SmallVec<[Glimpse; 2]> =
                self.things_at(at).filter_map(Glimpse::of).collect();
            let memory = &mut self.memory;
            if glimpses.is_empty() && !memory.glimpses.contains_key(&at) {
                continue;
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
}
