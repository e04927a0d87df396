use waydown_plugin::{Behaviour, Decision, Strategy, StrategyRef, Thing, ThingRef, World};

use super::moves::wander;

/// Snatches an item that is not being worn, and flees with it. It drops the item when it dies.
#[derive(Behaviour)]
pub struct Thief {
    /// What it never takes, besides any key to a lock on its level.
    #[param(default = ["key", "great-key"])]
    spares: Vec<ThingRef>,
    /// On how many turns in a hundred its load slows it to a stop.
    #[param(default = 35, min = 0, max = 100)]
    stumbles: i32,
    /// How it closes in, and fights if there is nothing to take.
    #[param(default = "chase")]
    then: StrategyRef,
    is_laden: bool,
}

impl Strategy for Thief {
    fn decide(&mut self, world: &mut World) -> Decision {
        let me = world.me();
        if self.is_laden {
            let Some(foe) = world.nearest_foe(6) else { return wander(world) };
            return world.step_away(foe.at).filter(|_| !world.chance(self.stumbles)).into();
        }
        let is_loot = |it: &Thing| {
            !it.equipped && !it.is_key && !self.spares.iter().any(|kind| world.is_kind(it.id, kind))
        };
        let loot: Vec<Thing> = world
            .nearest_foe(1)
            .into_iter()
            .flat_map(|foe| world.carried(foe.id))
            .filter(is_loot)
            .collect();
        let Some(item) = world.pick(&loot) else { return Decision::Ask(self.then) };
        self.is_laden = true;
        world.animate(me.id, "attack");
        world.take(me.id, item.id);
        world.announce(format!("Stop, thief! Catch the {} to get it back.", me.name));
        Decision::Wait
    }
}
