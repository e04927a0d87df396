use waydown_plugin::{Behaviour, Decision, Strategy, World};

use super::moves::{engage, wander};

/// Fights, and flees when hurt. Cornered, it fights on.
#[derive(Behaviour)]
pub struct Coward {
    /// How near a foe must be.
    #[param(default = 10, min = 0, max = 2048)]
    range: i32,
    /// It flees at this percentage of its health.
    #[param(default = 50, min = 0, max = 100)]
    flees_at: i32,
    fleeing: bool,
}

/// Turns between its stops for breath. Without them, nobody of its own pace could catch it in a room.
const STAMINA: u32 = 20;

impl Strategy for Coward {
    fn decide(&mut self, world: &mut World) -> Decision {
        let Some(foe) = world.nearest_foe(self.range) else { return wander(world) };
        let me = world.me();
        let afraid = me.health * 100 <= me.max_health * self.flees_at;
        if afraid && !self.fleeing {
            world.say(format!("{} flees!", me.name));
        }
        self.fleeing = afraid;
        if !afraid {
            return engage(world, &foe);
        }
        let has_breath = world.turn() % (STAMINA + 2) < STAMINA;
        match world.step_away(foe.at).filter(|_| has_breath) {
            None if me.at.distance(foe.at) == 1 => Decision::Attack(foe.id),
            escape => escape.into(),
        }
    }
}
