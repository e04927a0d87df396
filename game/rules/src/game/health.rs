//! Healing, and changes to a creature's stats.

use std::ops::RangeInclusive;

use waydown_content::limits;
use waydown_plugin::{Healing, Stat, ThingId};

use super::Game;
use super::action::Refusal;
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
    pub(super) fn heal(&mut self, mut healing: Healing) -> Result<(), Refusal> {
        self.world.creature(healing.target).ok_or(Refusal::DEAD)?;
        let ruling = self.rule_on(&mut healing);
        self.apply(ruling.batches);
        let Healing { target, amount, cancelled: false, .. } = healing else {
            return Err(Refusal::STOPPED);
        };
        let thing = self.world.creature_mut(target).ok_or(Refusal::DEAD)?;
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
        Ok(())
    }

    pub(super) fn set_health(&mut self, target: ThingId, health: i32) -> Result<(), Refusal> {
        let thing = self.world.creature_mut(target).ok_or(Refusal::DEAD)?;
        thing.health = health.min(thing.max_health);
        Ok(())
    }

    pub(super) fn set_stat(&mut self, target: ThingId, stat: Stat, to: i32) -> Result<(), Refusal> {
        let thing = self.world.creature_mut(target).ok_or(Refusal::DEAD)?;
        let (value, range, _) = stat_of(thing, stat);
        *value = to.clamp(*range.start(), *range.end());
        thing.health = thing.health.min(thing.max_health);
        Ok(())
    }

    pub(super) fn change_stat(
        &mut self,
        target: ThingId,
        stat: Stat,
        amount: i32,
    ) -> Result<(), Refusal> {
        let thing = self.world.creature_mut(target).ok_or(Refusal::DEAD)?;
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
        Ok(())
    }
}
