//! A nemesis: going down with the hero, with state that lasts from level to level.

use std::collections::BTreeMap;

use waydown_plugin::{Behaviour, Damage, Harm, Monster, Stat, ThingId, World};

/// Once it has seen the hero it follows her down, and comes prepared for what hurt it most.
#[derive(Behaviour)]
pub struct Nemesis {
    /// The strength that it gains with each depth.
    #[param(default = 1, min = 0, max = 100)]
    growth: i32,
    /// The percentage that it takes off the kind of damage that it is prepared for.
    #[param(default = 50, min = 0, max = 90)]
    resists: i32,
    has_met_her: bool,
    /// What she has done to it, by kind. A `HashMap`'s order would differ from run to run.
    wounds: BTreeMap<String, i32>,
    prepared_for: Option<String>,
}

impl Monster for Nemesis {
    fn turn_passed(&mut self, world: &mut World) {
        let me = world.me();
        if !self.has_met_her && world.sees(me.at, world.hero().at) {
            self.has_met_her = true;
            world.say(format!("{} will not forget your face.", me.name));
        }
    }

    fn hurt(&mut self, _: &mut World, damage: Damage) {
        if damage.source == Some(ThingId::HERO) {
            let total = self.wounds.entry(damage.kind.to_owned()).or_default();
            *total = total.saturating_add(damage.amount);
        }
    }

    fn leaving(&mut self, world: &mut World) {
        if self.has_met_her {
            world.bring_along(world.me().id);
        }
    }

    fn arrived(&mut self, world: &mut World) {
        // It is also told of her arrival on the level where it begins.
        if !self.has_met_her {
            return;
        }
        let me = world.me();
        world.announce(format!("{} has followed you down.", me.name));
        world.add_to_variable(me.id, "pursuit", 1);
        world.heal(me.id, me.max_health);
        world.change_stat(me.id, Stat::Strength, self.growth);

        let worst = self.wounds.iter().max_by_key(|(_, total)| **total);
        self.prepared_for = worst.map(|(kind, _)| kind.clone());
        if let Some((kind, own)) = self.prepared_for.as_ref().zip(world.kind(me.kind)) {
            let lesson = format!("It remembers, and takes {}% less {kind} damage.", self.resists);
            world.announce(&lesson);
            world.set_description(me.id, format!("{} {lesson}", own.description));
        }
    }

    // The odds on its card ask this too, so they show what she would really do.
    fn before_damage(&mut self, world: &mut World, harm: &mut Harm) {
        if harm.target == world.me().id && self.prepared_for.as_ref() == Some(&harm.kind) {
            harm.amount -= harm.amount * self.resists / 100;
        }
    }
}
