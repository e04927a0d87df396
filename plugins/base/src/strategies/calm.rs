use waydown_plugin::{Behaviour, Decision, Strategy, World};

use super::moves::{engage, provoker, wander};

/// Wanders until bothered, then chases whoever did it.
#[derive(Behaviour)]
pub struct Calm {
    /// How far it pursues its grudge.
    #[param(default = 10, min = 0, max = 2048)]
    range: i32,
}

impl Strategy for Calm {
    fn decide(&mut self, world: &mut World) -> Decision {
        match provoker(world) {
            Some(foe) if world.me().at.distance(foe.at) <= self.range => engage(world, &foe),
            _ => wander(world),
        }
    }
}
