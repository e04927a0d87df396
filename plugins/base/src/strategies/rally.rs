use waydown_plugin::{Behaviour, Decision, SpriteRef, StatusRef, Strategy, StrategyRef, World};

use super::moves::{Rest, foe_in_sight};
use crate::surroundings::friends;

/// In a fight, gives a status to every friend that it can see.
#[derive(Behaviour)]
pub struct Rally {
    /// What they get.
    #[param(default = "enraged")]
    status: StatusRef,
    /// How far it reaches.
    #[param(default = 6, min = 1, max = 8)]
    range: i32,
    /// Turns before it can do it again.
    #[param(default = 12, min = 0, max = 100)]
    rest: i32,
    /// What shows on it.
    #[param(default = "wail")]
    burst: SpriteRef,
    /// What it does otherwise.
    #[param(default = "chase")]
    then: StrategyRef,
    resting: Rest,
}

impl Strategy for Rally {
    fn decide(&mut self, world: &mut World) -> Decision {
        let is_due = self.resting.is_over() && foe_in_sight(world, self.range).is_some();
        let (me, friends) =
            (world.me(), if is_due { friends(world, self.range) } else { Vec::new() });
        if friends.is_empty() {
            return Decision::Ask(self.then);
        }
        self.resting.begin(self.rest);
        world.animate(me.id, "cast");
        world.show(me.at, &self.burst);
        friends.iter().take(64).for_each(|it| world.afflict(it.id, &self.status, None));
        Decision::Wait
    }
}
