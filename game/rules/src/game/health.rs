//! Damage, healing, growth and death.

use std::ops::RangeInclusive;

use waydown_content::{Outcome, limits};
use waydown_plugin::{Class, Stat, ThingId};
use waydown_runtime::Hook;

use super::Game;
use crate::event::DamageCause;
use crate::narration::lines;
use crate::{Happening, Thing, Tone};

/// A stat, its range and its name.
fn stat_of(thing: &mut Thing, stat: Stat) -> (&mut i32, RangeInclusive<i32>, &'static str) {
    match stat {
        Stat::Health => (&mut thing.max_health, 1..=limits::NUMBER, "health"),
        Stat::Strength => (&mut thing.strength, 0..=limits::NUMBER, "strength"),
        Stat::Speed => (&mut thing.speed, 0..=limits::NUMBER, "speed"),
        _ => (&mut thing.pace, 0..=limits::PACE, "pace"),
    }
}

impl Game {
    pub(super) fn hurt(&mut self, target: ThingId, amount: i32, kind: &str, cause: DamageCause) {
        let source = match cause {
            DamageCause::Blow(id) => Some(id),
            DamageCause::Effect(id) => Some(self.answerable_for(id)),
            DamageCause::Status => None,
        };
        match self.world.thing(target).map(|it| it.class) {
            _ if amount <= 0 || self.world.is_immune(target, kind) => return,
            Some(Class::Object) => {
                return self.notify(target, &Hook::Hurt { source, amount, kind });
            }
            Some(Class::Creature) => self.reveal(target),
            _ => return,
        }
        if target == ThingId::HERO {
            self.run.last_harm = source
                .filter(|&id| id != target)
                .map_or(kind, |id| self.world.name_of(id))
                .to_owned();
        }
        let provoker = source.filter(|&id| id != target && self.world.creature(id).is_some());
        let victim = &mut self.world.things[&target];
        let lost = amount.min(victim.health);
        victim.health -= lost;
        victim.provoker = provoker.or(victim.provoker);
        let survives = victim.health > 0;

        let line = lines::damage(&self.world, target, amount, kind, cause);
        let happening =
            Happening::Damage { actor: source, target, amount: lost, kind: kind.to_owned() };
        self.narrator.emit_line(happening, self.world.in_view(target), Tone::of_harm(target), line);
        if survives {
            self.notify_creature(
                target,
                &Hook::Hurt { source, amount, kind },
                &Hook::BearerHurt { source, amount, kind },
            );
        } else {
            self.die(target, source);
        }
    }

    pub(super) fn heal(&mut self, target: ThingId, amount: i32) {
        let Some(thing) = self.world.creature_mut(target) else { return };
        let amount = amount.min(thing.max_health - thing.health);
        thing.health += amount;
        if amount > 0 {
            // Healing by 1 gets no line, or regeneration would fill the crawl.
            let line = if amount > 1 {
                format!("{} heals by {amount}.", self.world.name_of(target))
            } else {
                String::new()
            };
            self.narrator.emit_line(
                Happening::Heal { target, amount },
                self.world.in_view(target),
                Tone::of_help(target),
                line,
            );
        }
    }

    pub(super) fn set_stat(&mut self, target: ThingId, stat: Stat, to: i32) {
        let Some(thing) = self.world.creature_mut(target) else { return };
        let (value, range, _) = stat_of(thing, stat);
        *value = to.clamp(*range.start(), *range.end());
        thing.health = thing.health.min(thing.max_health);
    }

    pub(super) fn change_stat(&mut self, target: ThingId, stat: Stat, amount: i32) {
        let Some(thing) = self.world.creature_mut(target) else { return };
        let (value, range, noun) = stat_of(thing, stat);
        let amount = (*value + amount).clamp(*range.start(), *range.end()) - *value;
        *value += amount;
        if stat == Stat::Health {
            thing.health = (thing.health + amount.max(0)).min(thing.max_health);
        }
        let (verb, tone) = if amount >= 0 {
            ("gains", Tone::of_help(target))
        } else {
            ("loses", Tone::of_harm(target))
        };
        let line = format!("{} {verb} {} {noun}.", self.world.name_of(target), amount.abs());
        self.narrator.emit_line(
            Happening::Stat { target, stat, amount },
            self.world.in_view(target),
            tone,
            line,
        );
    }

    /// Whoever wields or laid an object is the source of its damage.
    fn answerable_for(&self, id: ThingId) -> ThingId {
        let object = self.world.things.get(&id).filter(|it| it.class == Class::Object);
        object.and_then(|it| it.bearer.or(it.owner)).unwrap_or(id)
    }

    fn die(&mut self, id: ThingId, killer: Option<ThingId>) {
        self.world.change(id, |thing| {
            (thing.class, thing.light, thing.pose) = (Class::Corpse, None, None)
        });
        self.world.marks.cancel(id);
        let tone = if id == ThingId::HERO { Tone::Bad } else { Tone::Good };
        self.narrator.emit_line(
            Happening::Death { actor: id, killer },
            self.world.in_view(id),
            tone,
            format!("{} dies.", self.world.name_of(id)),
        );
        if id == ThingId::HERO {
            self.world.outcome = Outcome::Dead;
            self.narrator.emit(Happening::End { outcome: Outcome::Dead }, true);
        } else {
            self.leave_loot(id);
        }
        self.notify(id, &Hook::Died { killer });
        self.world.change(id, |thing| thing.statuses.clear());
        self.behaviours.detach_all(id);
    }
}
