use waydown_plugin::{Behaviour, Decision, SpriteRef, Strategy, StrategyRef, World};

use super::moves::{Rest, foe_in_sight};
use crate::surroundings::has_clear_shot;

/// Shoots from afar, and backs away between shots. A shot is an ordinary blow, so `venom` rides on it.
#[derive(Behaviour)]
pub struct Archer {
    /// How far it shoots.
    #[param(default = 6, min = 2, max = 8)]
    range: i32,
    /// It backs away from a foe that is nearer than this.
    #[param(default = 3, min = 0, max = 8)]
    keeps: i32,
    /// Turns between shots.
    #[param(default = 1, min = 0, max = 100)]
    reload: i32,
    /// What flies.
    #[param(default = "arrow")]
    missile: SpriteRef,
    /// What it does when it has no shot.
    #[param(default = "chase")]
    then: StrategyRef,
    reloading: Rest,
}

impl Strategy for Archer {
    fn decide(&mut self, world: &mut World) -> Decision {
        let (me, is_loaded) = (world.me(), self.reloading.is_over());
        let Some(foe) =
            foe_in_sight(world, self.range).filter(|foe| has_clear_shot(world, me.at, foe.at))
        else {
            return Decision::Ask(self.then);
        };
        if !is_loaded {
            return world.step_away(foe.at).filter(|_| me.at.distance(foe.at) < self.keeps).into();
        }
        self.reloading.begin(self.reload);
        world.bolt(foe.at, &self.missile, 0, "");
        world.attack(me.id, foe.id);
        Decision::Wait
    }
}
