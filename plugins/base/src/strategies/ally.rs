use waydown_plugin::{Behaviour, Decision, Side, Strategy, World};

use super::moves::{engage, foe_in_sight};

/// Waits until the hero comes beside it. Then it follows her, down the stairs too, and fights for her.
#[derive(Behaviour)]
pub struct Ally {
    /// It goes for foes within this distance.
    #[param(default = 4, min = 1, max = 8)]
    range: i32,
    /// The line shown when it joins.
    #[param(default = "You have made a friend.")]
    greeting: String,
}

impl Strategy for Ally {
    fn decide(&mut self, world: &mut World) -> Decision {
        let (me, hero) = (world.me(), world.hero());
        let distance = me.at.distance(hero.at);
        if me.side == Side::Neutral {
            if distance <= 1 {
                world.change_side(me.id, hero.side);
                world.show(me.at, "sparkle");
                world.announce(&self.greeting);
            }
            return Decision::Wait;
        }
        match foe_in_sight(world, self.range) {
            Some(foe) if distance <= 2 * self.range => engage(world, &foe),
            _ if distance > 2 => world.step_toward(hero.at).into(),
            _ => Decision::Wait,
        }
    }
}
