use waydown_plugin::{Behaviour, Class, Decision, Spawn, Strategy, StrategyRef, Thing, World};

use super::moves::{Rest, foe_in_sight};

/// Raises the dead, as what they were, to fight on its side.
#[derive(Behaviour)]
pub struct Necromancer {
    /// How far it reaches.
    #[param(default = 6, min = 1, max = 8)]
    range: i32,
    /// Turns between raisings.
    #[param(default = 4, min = 0, max = 100)]
    rest: i32,
    /// How many it can raise in all.
    #[param(default = 3, min = 1, max = 100)]
    total: i32,
    /// It cannot raise what had more health than this.
    #[param(default = 35, min = 1, max = 100000)]
    mightiest: i32,
    /// What it does otherwise.
    #[param(default = "chase")]
    then: StrategyRef,
    resting: Rest,
    raised: i32,
}

impl Strategy for Necromancer {
    fn decide(&mut self, world: &mut World) -> Decision {
        let me = world.me();
        if !self.resting.is_over() || self.raised >= self.total || foe_in_sight(world, 8).is_none()
        {
            return Decision::Ask(self.then);
        }
        let is_fit = |it: &Thing| {
            it.class == Class::Corpse
                && it.kind != me.kind
                && it.max_health <= self.mightiest
                && world.can_enter(me.id, it.at)
                && world.sees(me.at, it.at)
        };
        let Some(corpse) = world.things_near(me.at, self.range).into_iter().find(is_fit) else {
            return Decision::Ask(self.then);
        };
        self.raised += 1;
        self.resting.begin(self.rest);
        world.animate(me.id, "cast");
        world.show(corpse.at, "wail");
        world.say(format!("{} raises the dead {}!", me.name, corpse.name));
        world.remove(corpse.id);
        world.spawn(Spawn::new(corpse.kind, corpse.at).side(me.side).owner(me.id));
        Decision::Wait
    }
}
