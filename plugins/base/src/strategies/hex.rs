use waydown_plugin::{Behaviour, Decision, SpriteRef, StatusRef, Strategy, StrategyRef, World};

use super::moves::{Rest, foe_in_sight};
use crate::surroundings::has_clear_shot;

/// Reaches a foe from afar, to give it a status, to pull it in, or both.
#[derive(Behaviour)]
pub struct Hex {
    /// What the foe gets.
    #[param]
    status: Option<StatusRef>,
    /// Whether it drags the foe to its side. That works only along a row or a column.
    #[param(default = false)]
    pulls: bool,
    /// How far it reaches.
    #[param(default = 5, min = 2, max = 8)]
    range: i32,
    /// Turns before it can do it again.
    #[param(default = 6, min = 0, max = 100)]
    rest: i32,
    /// What flies.
    #[param(default = "shadow-bolt")]
    missile: SpriteRef,
    /// What it does otherwise.
    #[param(default = "chase")]
    then: StrategyRef,
    resting: Rest,
}

impl Strategy for Hex {
    fn decide(&mut self, world: &mut World) -> Decision {
        let (me, is_ready) = (world.me(), self.resting.is_over());
        let foe = foe_in_sight(world, self.range).filter(|foe| {
            let is_in_line = foe.at.x == me.at.x || foe.at.y == me.at.y;
            is_ready
                && me.at.distance(foe.at) > 1
                && (is_in_line || !self.pulls)
                && has_clear_shot(world, me.at, foe.at)
        });
        let Some(foe) = foe else { return Decision::Ask(self.then) };
        self.resting.begin(self.rest);
        world.animate(me.id, "attack");
        world.bolt(foe.at, &self.missile, 0, "");
        if let Some(direction) = foe.at.direction_to(me.at).filter(|_| self.pulls) {
            world.say(format!("{} reels {} in!", me.name, foe.name));
            world.push(foe.id, direction, me.at.distance(foe.at) - 1);
        }
        if let Some(status) = &self.status {
            world.afflict(foe.id, status, None);
        }
        Decision::Wait
    }
}
