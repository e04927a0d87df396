//! The world to its saved form, and back.
//!
//! Each side is taken apart with no `..`, so a new field does not compile until it is saved here,
//! or is named as one that follows from the rest.

use std::sync::Arc;

use waydown_content::{Catalog, Grid, Reference};
use waydown_plugin::{Class, ThingId, Tile};

use super::{Affliction, Bag, Contents, Glimpse, Mark, Memory, Profile, Thing, Variables, World};
use crate::snapshot::{
    SavedGlimpse, SavedInstances, SavedLevel, SavedMark, SavedMemory, SavedPlace, SavedStatus,
    SavedThing,
};
use crate::terrain::{TerrainMap, from_runs, to_runs};

/// What a saved reference must make.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Expected {
    Monster,
    Object,
    /// An object that is in a bag.
    Item,
}

impl World {
    pub(crate) fn saved_level(&self) -> SavedLevel {
        let Self {
            seed,
            turn,
            depth,
            outcome,
            ref level_name,
            ref tileset,
            ref room_tilesets,
            ref marks,
            ref variables,
            ref detected,
            ref signals,
            ref looks,
            // These four are saved apart, and the others follow from them.
            tiles: _,
            terrain: _,
            memory: _,
            things: _,
            contents: _,
            index: _,
            rosters: _,
        } = *self;
        let (name, tileset) = (level_name.clone(), tileset.clone());
        let marks = marks.iter().map(saved_mark).collect();
        let (variables, detected) = (variables.0.clone(), detected.clone().into_iter().collect());
        let signals = signals.clone();
        SavedLevel {
            seed,
            turn,
            depth,
            outcome,
            name,
            tileset,
            room_tilesets: room_tilesets.clone(),
            marks,
            variables,
            detected,
            signals,
            looks: looks.clone(),
        }
    }

    #[inline]
    pub(crate) fn saved_thing(&self, thing: &Thing, instances: SavedInstances) -> SavedThing {
        let Thing {
            id,
            ref profile,
            ref disguise,
            class,
            side,
            facing,
            looks_west,
            owner,
            bearer,
            provoker,
            health,
            max_health,
            ref statuses,
            bag: Bag { ref slots, ref pouch, ref abilities },
            ref variables,
            is_hidden,
            mind,
            ready_on,
            equipped,
            ref pose,
            light,
            strength,
            speed,
            pace,
            ref spent_loot,
            is_stray,
            is_discarded,
            // Its behaviours declare these two again.
            presence: _,
            charges: _,
            // This follows from its kind.
            look: _,
            // The saved energy follows from these two.
            energy: _,
            dormant_since: _,
            is_touched: _,
            serial: _,
            gone: _,
        } = *thing;
        SavedThing {
            id,
            reference: profile.reference.clone(),
            disguise: disguise.as_ref().map(|it| it.reference.clone()),
            place: self.saved_place(id, bearer),
            class,
            side,
            facing,
            looks_west,
            owner,
            provoker,
            health,
            max_health,
            strength,
            speed,
            pace,
            energy: self.things.dormancy.energy_of(thing),
            statuses: statuses.iter().map(saved_status).collect(),
            slots: slots.clone(),
            pouch: pouch.clone(),
            equipped,
            pose: pose.clone(),
            light,
            spent_loot: spent_loot.clone(),
            is_stray,
            is_discarded,
            instances,
            abilities: abilities.clone(),
            variables: variables.0.clone(),
            is_hidden,
            mind,
            ready_on,
        }
    }

    #[inline]
    pub(super) fn saved_place(&self, id: ThingId, bearer: Option<ThingId>) -> SavedPlace {
        let on_tile = || {
            let at = self.contents.place_of(id).unwrap_or_default();
            SavedPlace::Tile(at, self.contents.at(at).position(|it| it == id).unwrap_or(0) as u32)
        };
        bearer.map_or_else(on_tile, SavedPlace::Bag)
    }

    pub(crate) fn saved_memory(&self) -> SavedMemory {
        let Memory { tiles, terrain, glimpses, exits, visited, tried, refusers, unseen } =
            &self.memory;
        SavedMemory {
            tiles: tiles.clone(),
            terrain: to_runs(terrain),
            glimpses: glimpses
                .iter()
                .map(|(at, seen)| (*at, seen.iter().map(saved_glimpse).collect()))
                .collect(),
            exits: exits.clone(),
            visited: visited.clone(),
            tried: tried.clone(),
            unseen: unseen.clone(),
            refusers: refusers.clone(),
        }
    }

    /// From the parts of a snapshot that has been checked. `link` finds each reference in the packs.
    pub(crate) fn restored(
        level: SavedLevel,
        (tiles, terrain): (Grid<Tile>, TerrainMap),
        things: Vec<SavedThing>,
        memory: SavedMemory,
        catalog: &Catalog,
        mut link: impl FnMut(&Reference, Expected) -> Arc<Profile>,
    ) -> Self {
        let SavedLevel {
            seed,
            turn,
            depth,
            outcome,
            name,
            tileset,
            room_tilesets,
            marks,
            variables,
            detected,
            signals,
            looks,
        } = level;
        let mut world = Self {
            turn,
            depth,
            outcome,
            level_name: name,
            tileset,
            room_tilesets,
            contents: Contents::empty(&tiles),
            tiles,
            terrain,
            ..Self::new(seed)
        };
        (world.signals, world.looks) = (signals, looks);
        (world.variables, world.detected) = (Variables(variables), detected.into_iter().collect());
        for SavedMark { at, owner, damage, kind, turns, actions } in marks {
            world.marks.place(Mark { at, owner, damage, kind, turns, actions });
        }
        let mut placed = Vec::new();
        for saved in things {
            let place = saved.place;
            let thing = world.things.push(restored_thing(saved, catalog, &mut link));
            if let SavedPlace::Tile(at, height) = place {
                placed.push((height, thing.id, at, thing.z()));
            }
        }
        placed.sort_by_key(|(height, ..)| *height);
        for (_, id, at, z) in placed {
            world.contents.put(id, (at, z), drop);
        }
        let SavedMemory { tiles, terrain, glimpses, exits, visited, tried, refusers, unseen } =
            memory;
        let terrain = from_runs(&terrain, &tiles);
        let glimpses = glimpses.into_iter().map(|(at, seen)| {
            (at, seen.into_iter().map(|it| restored_glimpse(it, &mut link)).collect())
        });
        world.memory = Memory {
            tiles,
            terrain,
            glimpses: glimpses.collect(),
            exits,
            visited,
            tried,
            refusers,
            unseen,
        };
        world.reindex();
        world
    }
}

fn restored_thing(
    saved: SavedThing,
    catalog: &Catalog,
    link: &mut impl FnMut(&Reference, Expected) -> Arc<Profile>,
) -> Thing {
    let SavedThing {
        id,
        reference,
        disguise,
        place,
        class,
        side,
        facing,
        looks_west,
        owner,
        provoker,
        health,
        max_health,
        strength,
        speed,
        pace,
        energy,
        statuses,
        slots,
        pouch,
        equipped,
        pose,
        light,
        spent_loot,
        is_stray,
        is_discarded,
        instances: _,
        abilities,
        variables,
        is_hidden,
        mind,
        ready_on,
    } = saved;
    let (bearer, expected) = match place {
        SavedPlace::Bag(bearer) => (Some(bearer), Expected::Item),
        SavedPlace::Tile(..) if class == Class::Object => (None, Expected::Object),
        SavedPlace::Tile(..) => (None, Expected::Monster),
    };
    let disguise = disguise.map(|it| link(&it, Expected::Object));
    let profile = link(&reference, expected);
    Thing {
        id,
        disguise,
        class,
        side,
        facing,
        looks_west,
        owner,
        bearer,
        provoker,
        health,
        max_health,
        statuses: statuses.into_iter().map(|it| restored_status(it, catalog)).collect(),
        bag: Bag { slots, pouch, abilities },
        variables: Variables(variables),
        is_hidden,
        mind,
        ready_on,
        equipped,
        presence: profile.presence,
        charges: None,
        look: None,
        pose,
        light,
        strength,
        speed,
        pace,
        energy,
        is_touched: Default::default(),
        dormant_since: None,
        spent_loot,
        is_stray,
        is_discarded,
        serial: 0,
        gone: false,
        profile,
    }
}

fn saved_mark(mark: &Mark) -> SavedMark {
    let Mark { at, owner, damage, kind, turns, actions } = mark.clone();
    SavedMark { at, owner, damage, kind, turns, actions }
}

fn saved_status(status: &Affliction) -> SavedStatus {
    let Affliction { ref status, source, turns, stacks, strength, speed, pace, definition: _ } =
        *status;
    SavedStatus { status: status.clone(), source, turns, stacks, strength, speed, pace }
}

fn restored_status(saved: SavedStatus, catalog: &Catalog) -> Affliction {
    let SavedStatus { status, source, turns, stacks, strength, speed, pace } = saved;
    let definition = catalog.statuses.get(&status).cloned();
    Affliction { status, source, turns, stacks, strength, speed, pace, definition }
}

fn saved_glimpse(glimpse: &Glimpse) -> SavedGlimpse {
    let Glimpse { id, ref profile, presence, ref pose, is_corpse, looks_west, z } = *glimpse;
    let (reference, pose) = (profile.reference.clone(), pose.clone());
    SavedGlimpse { id, reference, presence, pose, is_corpse, looks_west, z }
}

fn restored_glimpse(
    saved: SavedGlimpse,
    link: &mut impl FnMut(&Reference, Expected) -> Arc<Profile>,
) -> Glimpse {
    let SavedGlimpse { id, reference, presence, pose, is_corpse, looks_west, z } = saved;
    let profile = link(&reference, if is_corpse { Expected::Monster } else { Expected::Object });
    Glimpse { id, profile, presence, pose, is_corpse, looks_west, z }
}
