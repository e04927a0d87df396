use waydown_plugin::{Behaviour, Decision, Strategy, World};

use super::moves::wander;

/// Approaches a foe within range, and otherwise wanders.
#[derive(Behaviour)]
pub struct Chase {
    /// How near a foe that it knows of must be.
    #[param(default = 10, min = 0, max = 2048)]
    range: i32,
    /// On how many turns in a hundred it closes in. It always strikes a foe beside it.
    #[param(default = 100, min = 0, max = 100)]
    aggression: i32,
}

impl Strategy for Chase {
    fn decide(&mut self, world: &mut World) -> Decision {
        match world.nearest_foe(self.range) {
            Some(foe) if world.me().at.distance(foe.at) == 1 => Decision::Attack(foe.id),
            Some(foe) if world.chance(self.aggression) => world.step_toward(foe.at).into(),
            _ => wander(world),
        }
    }
}
