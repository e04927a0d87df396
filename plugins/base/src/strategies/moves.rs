//! Moves that several strategies share.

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
    // Half of the results name no direction.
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
