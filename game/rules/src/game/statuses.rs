//! Statuses on creatures.

use waydown_content::{Id, Stacking, limits};
use waydown_plugin::ThingId;
use waydown_runtime::Hook;

use super::Game;
use crate::behaviours::Attachment;
use crate::event::DamageCause;
use crate::world::MOST_STACKS;
use crate::{Affliction, Happening, Tone};

impl Game {
    pub(super) fn afflict(&mut self, target: ThingId, id: &Id, turns: Option<i32>) {
        let status = self
            .catalog()
            .statuses
            .get(id)
            .filter(|it| !self.world.is_immune(target, &it.kind))
            .cloned();
        let (Some(status), Some(thing)) = (status, self.world.creature_mut(target)) else {
            return;
        };
        let turns = turns.unwrap_or_else(|| self.run.dice.throw(status.duration));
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
        let line = format!("{} is {}!", self.world.name_of(target), status.name.to_lowercase());
        let tone = if status.damage.high > 0 { Tone::of_harm(target) } else { Tone::Plain };
        self.narrator.emit_line(
            Happening::Status { target, status: id.clone(), gained: true },
            self.world.in_view(target),
            tone,
            line,
        );
        self.world.list_as_afflicted(target);
        self.behaviours.attach_status(&self.registry, &self.world.things[&target], &status);
        let is_its = |it: &Attachment| matches!(it, Attachment::Status(own) if own == id);
        let batches = self.consult(target, &Hook::Spawned, is_its, drop);
        self.apply(batches);
    }

    pub(super) fn cure(&mut self, target: ThingId, id: &Id) {
        let Some(thing) = self.world.creature_mut(target) else { return };
        let Some(index) = thing.statuses.iter().position(|it| it.status == *id) else { return };
        thing.statuses.remove(index);
        self.behaviours.detach_status(target, id);
        let name = self.catalog().statuses.get(id).map_or(id.name(), |it| &it.name).to_lowercase();
        let line = format!("{} is no longer {name}.", self.world.name_of(target));
        self.narrator.emit_line(
            Happening::Status { target, status: id.clone(), gained: false },
            self.world.in_view(target),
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
                let amount = self.run.dice.throw(status.damage) * stacks;
                self.hurt(id, amount, &status.kind, DamageCause::Status);
            }
            if turns <= 0 {
                self.cure(id, &status);
            }
        }
    }
}
