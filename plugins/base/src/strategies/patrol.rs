use waydown_plugin::{Behaviour, Decision, Pos, Strategy, Tile, World};

use super::moves::{engage, foe_in_sight, wander};

/// Turns without a free step after which a stop is skipped.
const PATIENCE: i32 = 3;

/// Walks a route in a loop, and leaves it for a foe that it sees.
#[derive(Behaviour)]
pub struct Patrol {
    /// The stops, in order. Without any, it wanders.
    #[param]
    route: Vec<Pos>,
    /// How near a foe must be.
    #[param(default = 4, min = 0, max = 8)]
    range: i32,
    next_stop: usize,
    stuck: i32,
}

impl Strategy for Patrol {
    fn decide(&mut self, world: &mut World) -> Decision {
        let me = world.me();
        if let Some(foe) = foe_in_sight(world, self.range) {
            return engage(world, &foe);
        }
        if self.route.is_empty() {
            return wander(world);
        }
        let stop = self.route[self.next_stop % self.route.len()];
        if stop == me.at || self.stuck >= PATIENCE || world.tile(stop) != Tile::Floor {
            self.next_stop += 1;
            self.stuck = 0;
        }
        self.next_stop %= self.route.len();
        let step = world.step_toward(self.route[self.next_stop]);
        self.stuck = if step.is_some() { 0 } else { self.stuck + 1 };
        step.into()
    }
}
