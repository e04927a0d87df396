//! Forecasting whether a step would be the hero's last.

use waydown_plugin::{Class, Direction, ThingId, Whom};
use waydown_runtime::{Effect, Hook};

use super::Game;
use crate::behaviours::{Rolls, Surroundings};
use crate::world::ACTION_ENERGY;

impl Game {
    /// Whether the traps and marks that she can see on the next tile would kill her, however the dice fell.
    pub fn is_sure_to_kill(&self, direction: Direction) -> bool {
        let (world, hero) = (&self.world, self.world.hero());
        let to = world.hero_at().step(direction);
        if !world.is_open(Whom::HERO, to) || self.is_pinned(hero.id) {
            return false;
        }
        let felt = |amount: i32, kind: &str| {
            if world.is_immune(hero.id, kind) { 0 } else { i64::from(amount) }
        };
        let time_passes = hero.energy < ACTION_ENERGY;
        let blows = world
            .marks_in_sight()
            .filter(|it| it.at == to && time_passes && world.turns_until(it) <= 1);
        let from_blows: i64 = blows.map(|it| felt(it.damage.low, &it.kind)).sum();
        let from_traps = |rolls| -> i64 {
            let (around, hook) =
                (Surroundings { world, catalog: self.catalog() }, Hook::Entered { mover: hero.id });
            let traps =
                world.things_at(to).filter(|it| it.class == Class::Object && world.shows(it));
            let effects =
                traps.flat_map(|it| self.behaviours.forecast_effects(around, it.id, &hook, rolls));
            let harm = |effect| match effect {
                Effect::Damage { target: ThingId::HERO, amount, kind } => felt(amount, &kind),
                _ => 0,
            };
            effects.map(harm).sum()
        };
        // Low rolls pass every chance but do the least damage, so both ends are tried.
        from_blows + from_traps(Rolls::Lowest).min(from_traps(Rolls::Highest)) >= hero.health.into()
    }
}
