use waydown_plugin::{Behaviour, Decision, Pos, Strategy, Tile, View, World};

use super::moves::{engage, wander_where};

/// Surrounds a foe in the open, and will not be lured into a corridor to die one by one.
#[derive(Behaviour)]
pub struct Pack {
    /// How near a foe must be.
    #[param(default = 8, min = 0, max = 2048)]
    range: i32,
    /// How far it stays from a foe that is in a corridor.
    #[param(default = 3, min = 1, max = 8)]
    keeps: i32,
}

fn is_corridor(view: &View, at: Pos) -> bool {
    let [north, east, south, west] = at.neighbours().map(|near| view.tile(near) != Tile::Floor);
    (north && south) || (east && west)
}

impl Strategy for Pack {
    fn decide(&mut self, world: &mut World) -> Decision {
        let me = world.me();
        let is_allowed = |at: Pos| !is_corridor(world, at) || is_corridor(world, me.at);
        let Some(foe) = world.nearest_foe(self.range) else {
            return wander_where(world, is_allowed);
        };
        let distance = me.at.distance(foe.at);
        let decision = match distance {
            1 => Decision::Attack(foe.id),
            _ if !is_corridor(world, foe.at) => engage(world, &foe),
            _ => world.step_away(foe.at).filter(|_| distance < self.keeps).into(),
        };
        match decision {
            Decision::Step(direction) if !is_allowed(me.at.step(direction)) => Decision::Wait,
            other => other,
        }
    }
}
