//! Leaving sleepers out of rounds while no foe is near, which changes nothing that happens.
//!
//! Such a sleeper would only gain energy and spend it on nothing. It is *dormant* until a foe comes
//! within sight's range or anything borrows it to alter it, and is then given the energy that it missed.

use std::collections::BTreeSet;

use waydown_plugin::{Awareness, Class, Pos, Side, ThingId};

use super::{ACTION_ENERGY, Thing, World};
use crate::sight::RADIUS;

#[derive(Default)]
pub(super) struct Dormancy {
    /// Those that have begun.
    rounds: u32,
    /// The serial of the monster whose part of the round it is.
    acting: Option<u64>,
    /// Those that are dormant no longer, and not yet back among the actors.
    roused: Vec<(u64, ThingId)>,
    /// Whether anything on this level has been dormant.
    is_in_use: bool,
}

/// Who is still to act in a round, each with its serial.
pub(crate) struct Round {
    waiting: std::iter::Peekable<std::vec::IntoIter<(u64, ThingId)>>,
    roused: BTreeSet<(u64, ThingId)>,
}

impl Thing {
    /// Whether it spends in each round all the energy that it gains.
    #[inline]
    pub(super) fn has_even_pace(&self) -> bool {
        self.pace() % ACTION_ENERGY == 0
    }
}

impl Dormancy {
    pub fn begin_level(&mut self) {
        self.is_in_use = false;
    }

    /// What it would have if it had never been dormant.
    #[inline]
    pub fn energy_of(&self, thing: &Thing) -> i32 {
        let Some(since) = thing.dormant_since else { return thing.energy };
        let is_still_to_act = self.acting.is_some_and(|it| it < thing.serial);
        let missed = (self.rounds - since - u32::from(is_still_to_act)) % ACTION_ENERGY as u32;
        (thing.energy + thing.pace() * missed as i32) % ACTION_ENERGY
    }

    #[cold]
    pub fn rouse(&mut self, thing: &mut Thing) {
        (thing.energy, thing.dormant_since) = (self.energy_of(thing), None);
        self.roused.push((thing.serial, thing.id));
    }
}

impl World {
    pub(crate) fn begin_round(&mut self) -> Round {
        self.take_back_roused();
        self.things.dormancy.rounds += 1;
        let waiting = self.rosters.actors.members().into_iter().peekable();
        Round { waiting, roused: BTreeSet::new() }
    }

    /// One that is roused before its place in the round still acts in it.
    #[inline]
    pub(crate) fn next_actor(&mut self, round: &mut Round) -> Option<ThingId> {
        if !self.things.dormancy.roused.is_empty() {
            let acting = self.things.dormancy.acting;
            round
                .roused
                .extend(self.take_back_roused().into_iter().filter(|it| Some(it.0) > acting));
        }
        let next = round.waiting.next_if(|it| round.roused.first().is_none_or(|other| it < other));
        let next = next.or_else(|| round.roused.pop_first());
        self.things.dormancy.acting = next.map(|(serial, _)| serial);
        next.map(|(_, id)| id)
    }

    /// Call this when a monster's part of a round is over.
    #[inline]
    pub(crate) fn let_lie(&mut self, id: ThingId) {
        let Some(thing) = self.thing(id).filter(|it| it.awareness() == Some(Awareness::Asleep))
        else {
            return;
        };
        // Only the foes of the dungeon's side are few enough to be followed.
        let is_undisturbed = match thing.side {
            Side::Dungeon => {
                self.place_of(id).is_some_and(|at| !self.has_outsider_within(at, RADIUS))
            }
            side => side == Side::Neutral,
        };
        if is_undisturbed
            && (0..ACTION_ENERGY).contains(&thing.energy)
            && !self.marks.has_any_of(id)
        {
            self.rosters.actors.remove(thing.serial);
            self.things.dormancy.is_in_use = true;
            let rounds = self.things.dormancy.rounds;
            self.things[&id].dormant_since = Some(rounds);
        }
    }

    pub(crate) fn let_all_lie(&mut self) {
        for (_, id) in self.rosters.actors.members() {
            self.let_lie(id);
        }
    }

    /// Call this when a foe of the dungeon's side has come to a tile, or become one there.
    pub(super) fn rouse_round(&mut self, at: Pos) {
        if !self.things.dormancy.is_in_use {
            return;
        }
        for id in
            self.contents.near_where(at, RADIUS, |id| self.things[&id].dormant_since.is_some())
        {
            self.rouse(id);
        }
    }

    pub(crate) fn rouse(&mut self, id: ThingId) {
        self.things.get_mut(&id);
    }

    fn take_back_roused(&mut self) -> Vec<(u64, ThingId)> {
        let roused = std::mem::take(&mut self.things.dormancy.roused);
        for thing in roused.iter().filter_map(|(_, id)| self.things.get(id)) {
            if !thing.gone && thing.class != Class::Corpse {
                self.rosters.actors.insert(thing);
            }
        }
        roused
    }
}
