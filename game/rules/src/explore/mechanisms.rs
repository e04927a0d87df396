//! What is left to try when there is no way on: the levers, areas and people that a shut gate waits for.

use std::collections::BTreeSet;

use waydown_content::{Trigger, When};
use waydown_plugin::{Area, Pos, Role, Side};

use super::{Explorer, Route};
use crate::world::blocks_hero;
use crate::{SLOTS, Thing};

impl Explorer<'_> {
    /// The item to leave on the plate underfoot, if that holds open her only way on.
    pub fn plate_weight(&self) -> Option<usize> {
        let (world, here) = (self.world, self.world.hero_at());
        let plate = world.things_at(here).find(|it| it.profile.has(&Role::Briefly))?;
        if world.things_at(here).any(|it| it.kind().is_item()) {
            return None;
        }
        let is_held = |gate: &Thing| {
            gate.profile.is_gate()
                && gate
                    .profile
                    .heard_signals()
                    .any(|it| plate.profile.sent_signals().any(|sent| sent == it))
        };
        let toll = |at| self.toll(at).filter(|_| !world.things_at(at).any(is_held));
        if !world.things().any(is_held) || self.errand_route(&toll).is_some() {
            return None;
        }
        let is_worn = |slot| Some(world.thing(*world.hero().bag.slot(slot).first()?)?.equipped);
        (1..=SLOTS).filter_map(|slot| Some((is_worn(slot)?, slot))).min().map(|(_, slot)| slot)
    }

    /// The way to a gate that has opened behind her back, or else to something that would open one.
    pub fn mechanism_route(&self) -> Option<Route> {
        let (world, here) = (self.world, self.world.hero_at());
        let is_known = |at: &Pos| world.memory.has_seen(*at);
        let gates = world.things().filter(|it| it.profile.is_gate());
        let gates = gates.filter_map(|it| Some((it, world.place_of(it.id).filter(is_known)?)));
        let (shut, open): (Vec<_>, Vec<_>) = gates.partition(|it| blocks_hero(it.0.presence));
        let has_opened = |at| open.iter().any(|it| it.1 == at) && self.toll(at).is_none();
        if let Some(route) = self.route_to(has_opened) {
            return Some(route);
        }
        let wanted = self.wanted(shut.iter().map(|it| it.0));
        let (mut tiles, mut areas) = (BTreeSet::new(), Vec::new());
        for thing in
            world.things().filter(|it| it.profile.sent_signals().any(|it| wanted.contains(it)))
        {
            let frame = thing.profile.reference.frame;
            let is_wanted =
                |it: &Trigger| it.sent_signals().any(|it| wanted.contains(&*it.in_level(frame)));
            let mut triggers = thing.kind().all_triggers().filter(|it| is_wanted(it)).peekable();
            let mut is_touched =
                triggers.peek().is_none() && thing.profile.heard_signals().next().is_none();
            for trigger in triggers {
                let whole = frame.filter(|_| thing.kind().id.is_overseer()).map(|it| it.inside());
                let area: Option<Area> =
                    trigger.area.map(|it| frame.map_or(it, |frame| frame.area(it)));
                match (trigger.when, area.or(whole)) {
                    (When::Entered, Some(area)) => {
                        areas.extend(Some(area).filter(|it| !it.contains(here)))
                    }
                    (When::Touched | When::Entered, _) => is_touched = true,
                    // She goes after a foe that she has lost sight of.
                    (When::Died, _) => is_touched |= thing.side.fights(Side::Hero),
                    _ => {}
                }
            }
            tiles.extend(
                world.contents.place_of(thing.id).filter(|_| is_touched && thing.is_working()),
            );
        }
        self.route_to(|at| {
            tiles.contains(&at)
                || (areas.iter().any(|it| it.contains(at)) && self.toll(at).is_some())
        })
    }

    /// Whether a friend may send a signal that is off.
    pub(crate) fn is_sought(&self, friend: &Thing) -> bool {
        friend.profile.sent_signals().any(|it| !self.world.signals.contains(it))
    }

    /// The signals that these gates wait for, and those that may lead to them.
    fn wanted<'t>(&self, gates: impl Iterator<Item = &'t Thing>) -> BTreeSet<String> {
        let is_on = |signal: &str| self.world.signals.contains(signal);
        let mut wanted = BTreeSet::new();
        for role in gates.flat_map(|it| &it.profile.roles) {
            match role {
                Role::OpenedBySignal(it) | Role::NeedsSignal(it) if !is_on(it.as_ref()) => {}
                Role::BarredBySignal(it) if is_on(it.as_ref()) => {}
                _ => continue,
            }
            wanted.extend(role.signal().map(str::to_owned));
        }
        loop {
            let is_relay = |it: &&Thing| it.profile.sent_signals().any(|it| wanted.contains(it));
            let earlier =
                self.world.things().filter(is_relay).flat_map(|it| it.profile.heard_signals());
            let new: Vec<&str> = earlier.filter(|it| !wanted.contains(*it)).collect();
            if new.is_empty() {
                return wanted;
            }
            wanted.extend(new.into_iter().map(str::to_owned));
        }
    }
}
