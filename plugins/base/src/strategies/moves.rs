//! Moves that several strategies share.

use waydown_plugin::serde::{Deserialize, Serialize};
use waydown_plugin::{Decision, Direction, Pos, Thing, World};

/// Strikes a foe on the next tile, or else closes in.
pub fn engage(world: &World, foe: &Thing) -> Decision {
    if world.me().at.distance(foe.at) == 1 {
        Decision::Attack(foe.id)
    } else {
        world.step_toward(foe.at).into()
    }
}

/// Idles or drifts at random, onto safe tiles that `allowed` accepts.
pub fn wander_where(world: &World, allowed: impl Fn(Pos) -> bool) -> Decision {
    let me = world.me();
    // The roll has eight results and only four are directions, so it stands still half the time.
    let direction = Direction::ALL.get(world.roll(0, 7) as usize).copied();
    direction.filter(|&it| allowed(me.at.step(it)) && world.is_safe(me.id, me.at.step(it))).into()
}

/// Idles or drifts at random.
pub fn wander(world: &World) -> Decision {
    wander_where(world, |_| true)
}

/// The living foe that last attacked this monster.
pub fn provoker<'call>(world: &World<'call>) -> Option<Thing<'call>> {
    let me = world.me();
    world.thing(me.provoker?).filter(|it| it.is_creature() && it.side != me.side)
}

/// The nearest foe within `range`, if nothing hides it.
pub fn foe_in_sight<'call>(world: &World<'call>, range: i32) -> Option<Thing<'call>> {
    world.nearest_foe(range).filter(|foe| world.sees(world.me().at, foe.at))
}

/// Decisions to go until something can be done again.
#[derive(Default, Serialize, Deserialize)]
#[serde(crate = "waydown_plugin::serde")]
pub struct Rest(i32);

impl Rest {
    pub fn begin(&mut self, turns: i32) {
        self.0 = turns;
    }

    /// Ask once in each decision, as asking is what counts it down.
    pub fn is_over(&mut self) -> bool {
        let left = self.0;
        self.0 = (left - 1).max(0);
        left <= 0
    }
}
