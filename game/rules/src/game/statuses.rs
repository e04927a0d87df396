//! Statuses on creatures.

use std::sync::Arc;

use waydown_content::{Category, Id, Stacking, Status, limits};
use waydown_plugin::{Delivery, Dose, Harm, ThingId};
use waydown_runtime::Hook;

use super::Game;
use super::action::Refusal;
use crate::event::DamageCause;
use crate::world::MOST_STACKS;
use crate::{Affliction, Happening, Thing, Tone};

impl Game {
    /// Intercepts a status, and gives what is left of it. With 0 turns, it lasts its usual time.
    /// `bolt` is the sprite that it flies as.
    pub(super) fn afflict(&mut self, mut dose: Dose, bolt: Option<Id>) -> Result<(), Refusal> {
        let status = self.status_of(&dose)?;
        if dose.turns == 0 {
            dose.turns = self.run.dice.throw(status.duration);
        }
        let ruling = self.rule_on(&mut dose);
        self.apply(ruling.batches);
        self.show_rebounds(bolt, &ruling.passed, dose.target);
        if dose.cancelled || dose.turns == 0 {
            return Err(Refusal::STOPPED);
        }
        let status = self.status_of(&dose)?;
        self.add_status(&status, &dose);
        Ok(())
    }

    /// The status that a dose gives, unless its target cannot have it.
    fn status_of(&self, dose: &Dose) -> Result<Arc<Status>, Refusal> {
        let catalog = self.catalog();
        let status = match catalog.statuses.get(dose.status.as_str()) {
            Some(status) => status,
            None => {
                let id = catalog.resolve_anywhere(Category::Status, &dose.status)?;
                catalog.statuses.get(&id).ok_or(Refusal::GONE)?
            }
        };
        self.world.creature(dose.target).ok_or(Refusal::DEAD)?;
        if self.world.is_immune(dose.target, &status.kind) {
            return Err(Refusal::IMMUNE);
        }
        if self.would_wash_off(dose.target, status) {
            return Err(Refusal::Lapsed("the terrain ends it at once"));
        }
        Ok(status.clone())
    }

    fn add_status(&mut self, status: &Arc<Status>, &Dose { source, target, turns, .. }: &Dose) {
        let (id, thing) = (&status.id, &mut self.world.things[&target]);
        if let Some(old) = thing.statuses.iter_mut().find(|it| it.status == *id) {
            (old.turns, old.stacks) = match status.stacking {
                Stacking::Refresh => (old.turns.max(turns), old.stacks),
                Stacking::Extend => ((old.turns + turns).min(limits::NUMBER), old.stacks),
                Stacking::Intensify => (old.turns.max(turns), (old.stacks + 1).min(MOST_STACKS)),
                Stacking::Ignore => (old.turns, old.stacks),
            };
            old.source = source.or(old.source);
            return;
        }
        thing.statuses.push(Affliction {
            status: id.clone(),
            source,
            turns,
            stacks: 1,
            strength: status.strength,
            speed: status.speed,
            pace: status.pace,
            definition: Some(status.clone()),
        });
        if target == ThingId::HERO && status.sight.is_some() {
            self.world.look();
        }
        let line = format!("{} is {}!", self.world.name_of(target), status.name.to_lowercase());
        let tone = if status.damage.high > 0 { Tone::of_harm(target) } else { Tone::Plain };
        self.narrator.emit_line(
            Happening::Status { target, status: id.clone(), gained: true },
            self.shows_statuses(target),
            tone,
            line,
        );
        self.world.list_as_afflicted(target);
        self.behaviours.attach_status(&self.registry, &self.world.things[&target], status);
        let batches = self.consult(target, &Hook::Spawned, |it| it.is_of_status(id), drop);
        self.apply(batches);
    }

    /// A chest that is stunned would give itself away.
    fn shows_statuses(&self, id: ThingId) -> bool {
        self.world.in_view(id) && self.world.things.get(&id).is_none_or(|it| it.disguise.is_none())
    }

    pub(super) fn cure(&mut self, target: ThingId, id: &Id, ran_out: bool) -> Result<(), Refusal> {
        let thing = self.world.creature_mut(target).ok_or(Refusal::DEAD)?;
        let index = thing.statuses.iter().position(|it| it.status == *id);
        let (flew, sight) = (thing.flies(), thing.sight_limit());
        thing.statuses.remove(index.ok_or(Refusal::Lapsed("it does not have that status"))?);
        let lands = flew && !thing.flies();
        if sight != thing.sight_limit() && target == ThingId::HERO {
            self.world.look();
        }
        let batches =
            self.consult(target, &Hook::Ended { ran_out }, |it| it.is_of_status(id), drop);
        self.behaviours.detach_status(target, id);
        let name = self.catalog().statuses.get(id).map_or(id.name(), |it| &it.name).to_lowercase();
        let line = format!("{} is no longer {name}.", self.world.name_of(target));
        self.narrator.emit_line(
            Happening::Status { target, status: id.clone(), gained: false },
            self.shows_statuses(target),
            Tone::Plain,
            line,
        );
        self.apply(batches);
        if lands {
            self.touch_down(target);
        }
        Ok(())
    }

    /// Whether a status keeps this creature from stepping.
    pub fn is_pinned(&self, id: ThingId) -> bool {
        self.world.thing(id).is_some_and(Thing::is_pinned)
    }

    pub(super) fn tick_statuses(&mut self, id: ThingId) {
        let Some(thing) = self.world.creature_mut(id) else { return };
        thing
            .statuses
            .iter_mut()
            .filter(|it| it.turns_left().is_some())
            .for_each(|it| it.turns -= 1);
        for Affliction { status, stacks, definition, .. } in thing.statuses.clone() {
            // Neither step is anyone's effect, so nobody is told why one came to nothing.
            if let Some(status) = definition
                && let amount @ 1.. = self.run.dice.throw(status.damage) * stacks
            {
                let mut harm = Harm::new(id, amount, &status.kind, Delivery::Status);
                _ = self.hurt(&mut harm, DamageCause::Status, |_, _, _| {});
            }
            let mut own = self.world.creature(id).into_iter().flat_map(|it| &it.statuses);
            if own.any(|it| it.status == status && it.turns <= 0) {
                _ = self.cure(id, &status, true);
            }
        }
    }
}
