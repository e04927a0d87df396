//! Forecasting whether a step would be the hero's last.

use waydown_plugin::{Class, Delivery, Direction, Harm, ThingId};
use waydown_runtime::{Effect, Hook};

use super::Game;

use crate::world::ACTION_ENERGY;

impl Game {
    /// Whether the traps, terrain and marks that she can see on the next tile would kill her, however the dice fell.
    pub fn is_sure_to_kill(&self, direction: Direction) -> bool {
        let (world, hero) = (&self.world, self.world.hero());
        let to = world.hero_at().step(direction);
        if !world.is_open(world.mover(hero), to) || self.is_pinned(hero.id) {
            return false;
        }
        let time_passes = hero.energy < ACTION_ENERGY;
        let marks = world
            .marks_in_sight()
            .filter(|it| it.at == to && time_passes && world.turns_until(it) <= 1);
        let blows = marks.map(|it| Harm::new(hero.id, it.damage.low, &it.kind, Delivery::Area));
        let terrain = world.known_terrain(to).iter().filter(|it| !it.spares(hero.body()));
        let blows: Vec<_> = blows
            .chain(terrain.map(|it| Harm::new(hero.id, it.damage.low, &it.kind, Delivery::Terrain)))
            .collect();
        let is_deadly = |rolls| {
            let traps = world
                .things_at(to)
                .filter(|it| it.class == Class::Object && world.shows(it) && !it.is_secret());
            let hook = Hook::Entered { mover: hero.id };
            let effects = traps.flat_map(|it| {
                self.behaviours.forecast_effects(self.surroundings(), it.id, &hook, rolls)
            });
            let harm = |effect| match effect {
                Effect::Damage { target, amount, kind } => {
                    Some(Harm::new(target, amount, &kind, Delivery::Direct))
                }
                Effect::DamageBy { by, target, amount, kind } => {
                    Some(Harm::new(target, amount, &kind, by))
                }
                _ => None,
            };
            let harms: Vec<_> = effects
                .filter_map(harm)
                .chain(blows.clone())
                .filter(|it| it.target == ThingId::HERO)
                .collect();
            let total: i64 =
                harms.iter().map(|it| i64::from(self.forecast_harm(it.clone(), rolls))).sum();
            total >= hero.health.into()
                && !harms.iter().any(|it| self.may_be_saved(hero.id, &it.kind))
        };
        self.behaviours.at_both_ends(is_deadly) == [true; 2]
    }
}
