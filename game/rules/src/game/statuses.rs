//! Statuses on creatures.

use waydown_content::{Category, Id, Stacking, Status, limits};
use waydown_host::{Hook, Registry};
use waydown_plugin::ThingId;

use super::Game;
use super::health::Cause;
use crate::mind::{Failure, Mind, Seat};
use crate::{Affliction, Happening, Tone};

pub(super) const MOST_STACKS: i32 = 100;

pub(super) fn add_status_parts(
    mind: &mut Mind,
    registry: &Registry,
    status: &Status,
    failures: &mut Vec<Failure>,
) {
    for used in &status.behaviours {
        mind.add(
            registry,
            (Category::MonsterBehaviour, used),
            Seat::Status(status.id.clone()),
            None,
            failures,
        );
    }
}

impl Game {
    pub(super) fn afflict(&mut self, target: ThingId, id: &Id, turns: Option<i32>) {
        let status =
            self.catalog().statuses.get(id).filter(|it| !self.is_immune(target, &it.kind)).cloned();
        let (Some(status), Some(thing)) = (status, self.world.creature_mut(target)) else {
            return;
        };
        let turns = turns.unwrap_or_else(|| self.run.chance.dice.throw(status.duration));
        if let Some(old) = thing.statuses.iter_mut().find(|it| it.status == *id) {
            (old.turns, old.stacks) = match status.stacking {
                Stacking::Refresh => (old.turns.max(turns), old.stacks),
                Stacking::Extend => ((old.turns + turns).min(limits::NUMBER), old.stacks),
                Stacking::Intensify => (old.turns.max(turns), (old.stacks + 1).min(MOST_STACKS)),
                Stacking::Ignore => (old.turns, old.stacks),
            };
            return;
        }
        thing.statuses.push(Affliction {
            status: id.clone(),
            turns,
            stacks: 1,
            strength: status.strength,
            speed: status.speed,
            pace: status.pace,
        });
        let line = format!("{} is {}!", self.name(target), status.name.to_lowercase());
        let tone = if status.damage.high > 0 { self.tone_of_harm(target) } else { Tone::Plain };
        self.tell(
            Happening::Status { target, status: id.clone(), gained: true },
            self.in_view(target),
            tone,
            line,
        );
        add_status_parts(
            self.minds.get_mut().entry(target).or_default(),
            &self.registry,
            &status,
            self.failures.get_mut(),
        );
        let (_, batches) = self.consult(
            target,
            Hook::Spawned,
            |seat| matches!(seat, Seat::Status(it) if it == id),
        );
        self.apply(batches);
    }

    pub(super) fn cure(&mut self, target: ThingId, id: &Id) {
        let Some(thing) = self.world.creature_mut(target) else { return };
        let Some(index) = thing.statuses.iter().position(|it| it.status == *id) else { return };
        thing.statuses.remove(index);
        if let Some(mind) = self.minds.get_mut().get_mut(&target) {
            mind.parts.retain(|part| !matches!(&part.seat, Seat::Status(it) if it == id));
        }
        let name = self.catalog().statuses.get(id).map_or(id.name(), |it| &it.name).to_lowercase();
        let line = format!("{} is no longer {name}.", self.name(target));
        self.tell(
            Happening::Status { target, status: id.clone(), gained: false },
            self.in_view(target),
            Tone::Plain,
            line,
        );
    }

    /// Whether a status keeps this creature from stepping.
    pub fn is_pinned(&self, id: ThingId) -> bool {
        let mut statuses = self.world.thing(id).into_iter().flat_map(|it| &it.statuses);
        statuses.any(|it| self.catalog().statuses.get(&it.status).is_some_and(|it| it.pins))
    }

    pub(super) fn tick_statuses(&mut self, id: ThingId) {
        let Some(thing) = self.world.creature_mut(id) else { return };
        thing.statuses.iter_mut().for_each(|it| it.turns -= 1);
        for Affliction { status, turns, stacks, .. } in thing.statuses.clone() {
            if let Some(status) = self.catalog().statuses.get(&status).cloned() {
                let amount = self.run.chance.dice.throw(status.damage) * stacks;
                self.hurt(id, amount, &status.kind, Cause::Status);
            }
            if turns <= 0 {
                self.cure(id, &status);
            }
        }
    }
}
