use waydown_plugin::{Behaviour, Decision, Strategy, ThingRef, World};

use super::moves::{engage, provoker};

/// Passes for an object until touched, gives fair warning, and hides again if left alone.
#[derive(Behaviour)]
pub struct Mimic {
    /// What it passes for.
    #[param(default = "chest")]
    disguise: ThingRef,
    /// Turns that it allows for getting away. Attacking it ends them.
    #[param(default = 3, min = 0, max = 100)]
    grace: i32,
    /// It chases within this distance, and idles beyond it.
    #[param(default = 2, min = 0, max = 2048)]
    range: i32,
    /// Turns alone before it hides again.
    #[param(default = 6, min = 1, max = 1000)]
    patience: i32,
    /// The line shown when it wakes.
    #[param(default = "It has teeth!")]
    cry: String,
    awake: bool,
    grace_left: i32,
    turns_alone: i32,
}

impl Strategy for Mimic {
    fn spawned(&mut self, world: &mut World) {
        world.disguise(&self.disguise);
    }

    fn decide(&mut self, world: &mut World) -> Decision {
        if world.me().disguised {
            return Decision::Wait;
        }
        if !self.awake {
            (self.awake, self.grace_left, self.turns_alone) = (true, self.grace, 0);
            world.say(&self.cry);
            return Decision::Wait;
        }
        if self.grace_left > 0 && provoker(world).is_none() {
            self.grace_left -= 1;
            return Decision::Wait;
        }
        if let Some(foe) = world.nearest_foe(self.range) {
            self.turns_alone = 0;
            return engage(world, &foe);
        }
        self.turns_alone += 1;
        if self.turns_alone >= self.patience {
            self.awake = false;
            world.disguise(&self.disguise);
        }
        Decision::Wait
    }
}
