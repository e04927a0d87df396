use waydown_plugin::{Behaviour, Monster, Spawn, ThingRef, World};

use crate::harm::has_room;

/// Never arrives alone. One that was itself brought or summoned brings nobody.
#[derive(Behaviour)]
pub struct Company {
    /// Who comes with it.
    #[param]
    brings: Vec<ThingRef>,
}

impl Monster for Company {
    fn spawned(&mut self, world: &mut World) {
        let me = world.me();
        let tiles =
            me.at.neighbours().into_iter().filter(|&at| {
                me.owner.is_none() && world.can_enter(me.id, at) && has_room(world, at)
            });
        for (at, companion) in tiles.collect::<Vec<_>>().into_iter().zip(&self.brings) {
            world.spawn(Spawn::new(companion, at).side(me.side).owner(me.id));
        }
    }
}
