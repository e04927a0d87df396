use waydown_plugin::{Behaviour, Decision, Strategy, StrategyRef, ThingRef, World};

use super::moves::foe_in_sight;

/// Passes for an object until a foe comes near, and then springs at it without warning.
#[derive(Behaviour)]
pub struct Ambush {
    /// What it passes for.
    #[param(default = "boulder")]
    disguise: ThingRef,
    /// How near the foe must come.
    #[param(default = 2, min = 1, max = 8)]
    range: i32,
    /// The line shown when it springs.
    #[param(default = "An ambush!")]
    cry: String,
    /// What it does from then on.
    #[param(default = "chase")]
    then: StrategyRef,
}

impl Strategy for Ambush {
    fn spawned(&mut self, world: &mut World) {
        world.disguise(&self.disguise);
    }

    fn decide(&mut self, world: &mut World) -> Decision {
        let me = world.me();
        if me.disguised {
            let Some(foe) = foe_in_sight(world, self.range) else { return Decision::Wait };
            world.reveal(me.id);
            world.say(&self.cry);
            if let Some(leap) = world.step_toward(foe.at) {
                world.step(me.id, leap);
            }
        }
        Decision::Ask(self.then)
    }
}
