use waydown_plugin::{Behaviour, Monster, Spawn, ThingRef, World};

use crate::surroundings::can_spawn_on;

/// Never arrives alone. One that was itself brought or summoned brings nobody, and nor does one that
/// took this shape, or came back to life, in a fight.
#[derive(Behaviour)]
pub struct Company {
    /// Who comes with it.
    #[param]
    brings: Vec<ThingRef>,
}

impl Monster for Company {
    fn spawned(&mut self, world: &mut World) {
        let me = world.me();
        let is_arriving = me.owner.is_none() && me.provoker.is_none();
        let tiles = me
            .at
            .neighbours()
            .into_iter()
            .filter(|&at| is_arriving && world.can_enter(me.id, at) && can_spawn_on(world, at));
        for (at, companion) in tiles.collect::<Vec<_>>().into_iter().zip(&self.brings) {
            world.spawn(Spawn::new(companion, at).side(me.side).owner(me.id));
        }
    }
}
