use waydown_plugin::{Behaviour, Decision, Roll, Strategy, StrategyRef, World};

use super::moves::{Rest, foe_in_sight};
use crate::surroundings::friends;

/// Heals the worst hurt of its friends, and keeps behind them.
#[derive(Behaviour)]
pub struct Healer {
    /// Health restored each time.
    #[param(default = [4, 6], min = 1, max = 1000)]
    amount: Roll,
    /// How far it reaches.
    #[param(default = 5, min = 1, max = 8)]
    range: i32,
    /// Turns between healings.
    #[param(default = 2, min = 0, max = 100)]
    rest: i32,
    /// What it does when it has no friend near.
    #[param(default = "coward")]
    then: StrategyRef,
    resting: Rest,
}

impl Strategy for Healer {
    fn decide(&mut self, world: &mut World) -> Decision {
        let (me, is_ready) = (world.me(), self.resting.is_over());
        let friends = friends(world, self.range);
        let Some(patient) = friends.iter().max_by_key(|it| it.max_health - it.health) else {
            return Decision::Ask(self.then);
        };
        if is_ready && patient.health < patient.max_health {
            self.resting.begin(self.rest);
            world.animate(me.id, "cast");
            world.show(patient.at, "sparkle");
            world.heal(patient.id, world.throw(self.amount));
            return Decision::Wait;
        }
        match foe_in_sight(world, 2) {
            Some(foe) => world.step_away(foe.at).filter(|_| world.chance(50)).into(),
            None => world.step_toward(patient.at).filter(|_| me.at.distance(patient.at) > 2).into(),
        }
    }
}
