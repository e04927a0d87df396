//! Who takes part in what, and the adding and removing of things that keeps that current.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use waydown_content::Id;
use waydown_plugin::{Class, Pos, Role, ThingId};

use super::{Profile, Roster, Thing, World, blocks_hero};

#[derive(Default)]
pub(super) struct Rosters {
    /// The living monsters, who spend energy in each round, but for those that are dormant.
    pub actors: Roster,
    /// Everyone who has a status, and some whose last one has ended.
    afflicted: Roster,
    /// Every creature that is in harmful terrain, and some that have left it.
    exposed: Roster,
    /// Objects and corpses that have just come onto terrain that swallows.
    sinking: Vec<ThingId>,
    exits: Roster,
    /// By signal.
    listeners: FxHashMap<String, Roster>,
    /// By the kind of key that each takes.
    locks: FxHashMap<String, Roster>,
    /// Removed during this command.
    removed: Vec<ThingId>,
}

fn keys_taken(thing: &Thing) -> impl Iterator<Item = &str> {
    let roles = thing.profile.roles.iter();
    roles
        .filter_map(|role| if let Role::OpenedBy(key) = role { Some(key.as_ref()) } else { None })
        .chain(thing.kind().opening_items().map(Id::as_str))
}

impl Rosters {
    pub fn enrol(&mut self, thing: &Thing) {
        if thing.gone {
            return self.removed.push(thing.id);
        }
        if thing.is_actor() {
            self.actors.insert(thing);
        }
        if !thing.statuses.is_empty() {
            self.afflicted.insert(thing);
        }
        if thing.profile.has(&Role::Exit) {
            self.exits.insert(thing);
        }
        for signal in thing.profile.heard_signals() {
            self.listeners.entry(signal.to_owned()).or_default().insert(thing);
        }
        for key in keys_taken(thing) {
            self.locks.entry(key.to_owned()).or_default().insert(thing);
        }
    }

    fn strike_off(&mut self, thing: &Thing) {
        self.actors.remove(thing.serial);
        self.exits.remove(thing.serial);
        for signal in thing.profile.heard_signals() {
            if let Some(listeners) = self.listeners.get_mut(signal) {
                listeners.remove(thing.serial);
            }
        }
        for key in keys_taken(thing) {
            if let Some(locks) = self.locks.get_mut(key) {
                locks.remove(thing.serial);
            }
        }
    }
}

impl World {
    /// Adds a thing that is nowhere yet.
    pub(crate) fn add(&mut self, thing: Thing) -> &mut Thing {
        let thing = self.things.push(thing);
        self.rosters.enrol(thing);
        thing
    }

    /// Gives a thing another kind's profile and looks. It keeps its own values of any variables.
    pub(crate) fn set_profile(&mut self, id: ThingId, profile: Arc<Profile>) {
        let thing = &mut self.things[&id];
        self.rosters.strike_off(thing);
        for (name, value) in &profile.kind.variables {
            thing.variables.0.entry(name.clone()).or_insert(*value);
        }
        (thing.disguise, thing.pose, thing.ready_on) = (None, None, 0);
        (thing.presence, thing.light) = (profile.presence, profile.kind.light);
        thing.is_stray |= !profile.kind.is_monster;
        thing.profile = profile;
        self.rosters.enrol(thing);
        self.refresh(id);
    }

    /// The thing takes no more part, but can still be named until [`sweep`](Self::sweep).
    pub(crate) fn set_gone(&mut self, id: ThingId) {
        if let Some(thing) = self.things.get_mut(&id) {
            thing.gone = true;
            self.rosters.strike_off(thing);
            self.rosters.removed.push(id);
        }
    }

    /// Forgets the things that were removed during the command, and gives their ids.
    pub(crate) fn sweep(&mut self) -> Vec<ThingId> {
        let removed = std::mem::take(&mut self.rosters.removed);
        for &id in &removed {
            self.things.remove(id);
        }
        self.forget_fallen_outsiders();
        self.detected.retain(|id, until| *until > self.turn && self.things.get(id).is_some());
        removed
    }

    /// Call this when a thing has gained a status.
    pub(crate) fn list_as_afflicted(&mut self, id: ThingId) {
        self.rosters.afflicted.insert(&self.things[&id]);
    }

    /// The first thing with one of these serials that has a status.
    pub(crate) fn first_afflicted(&mut self, serials: Range<u64>) -> Option<(u64, ThingId)> {
        let has_status = |id| self.things.get(&id).is_some_and(|it| !it.statuses.is_empty());
        self.rosters.afflicted.first(serials, has_status)
    }

    /// Call this when a thing has come to a tile or died there, or that tile's terrain has changed.
    #[inline]
    pub(super) fn meet_terrain(&mut self, id: ThingId, at: Pos) {
        if !self.terrain.has_hazards() {
            return;
        }
        let (layers, thing) = (self.terrain.at(at), &self.things[&id]);
        if thing.class == Class::Creature && layers.iter().any(|it| it.is_harmful()) {
            self.rosters.exposed.insert(thing);
        } else if layers.iter().any(|it| it.swallows) {
            self.rosters.sinking.push(id);
        }
    }

    pub(crate) fn in_harmful_terrain(&mut self) -> Vec<ThingId> {
        let is_exposed = |id| {
            let at = self.contents.place_of(id);
            at.is_some_and(|at| self.terrain.at(at).iter().any(|it| it.is_harmful()))
                && self.things.get(&id).is_some_and(|it| it.class == Class::Creature)
        };
        self.rosters.exposed.remaining(is_exposed).into_iter().map(|(_, id)| id).collect()
    }

    #[inline]
    pub(crate) fn has_sinking(&self) -> bool {
        !self.rosters.sinking.is_empty()
    }

    pub(crate) fn take_sinking(&mut self) -> Vec<ThingId> {
        std::mem::take(&mut self.rosters.sinking)
    }

    /// The things whose roles name this signal.
    pub(crate) fn listeners(&self, signal: &str) -> impl Iterator<Item = ThingId> {
        self.rosters.listeners.get(signal).into_iter().flat_map(Roster::ids)
    }

    /// Whether a lock that is still shut takes this kind of item, or a trigger sends a signal for it.
    pub(crate) fn is_key(&self, kind: &Id) -> bool {
        let mut locks = self.rosters.locks.get(kind.as_str()).into_iter().flat_map(Roster::ids);
        let asks = |it: &Thing| it.is_working() && it.kind().opening_items().any(|it| it == kind);
        locks.any(|id| self.thing(id).is_some_and(|it| blocks_hero(it.presence) || asks(it)))
    }

    /// What has been removed during this command, the latest first.
    pub(crate) fn just_removed(&self) -> impl Iterator<Item = &Thing> {
        self.rosters.removed.iter().rev().filter_map(|id| self.things.get(id))
    }

    pub(crate) fn has_exit(&self) -> bool {
        self.rosters.exits.ids().next().is_some()
    }

    /// The nearest exit.
    pub fn exit_near(&self, at: Pos) -> Option<ThingId> {
        let with_distance = |id| Some((self.contents.place_of(id)?.distance(at), id));
        self.rosters.exits.ids().filter_map(with_distance).min().map(|(_, id)| id)
    }
}
