use waydown_plugin::{Behaviour, Decision, Spawn, Strategy, StrategyRef, ThingRef, World};

use super::moves::{Rest, foe_in_sight};
use crate::surroundings::can_spawn_on;

/// Calls up minions while it can see a foe.
#[derive(Behaviour)]
pub struct Summoner {
    /// One of these comes each time.
    #[param]
    minions: Vec<ThingRef>,
    /// How many it can have about it at once.
    #[param(default = 2, min = 1, max = 20)]
    at_once: i32,
    /// How many it can call in all.
    #[param(default = 4, min = 1, max = 1000)]
    total: i32,
    /// Turns between callings.
    #[param(default = 5, min = 0, max = 100)]
    rest: i32,
    /// What it does otherwise. Without one, it stays put.
    #[param]
    then: Option<StrategyRef>,
    resting: Rest,
    called: i32,
}

impl Strategy for Summoner {
    fn decide(&mut self, world: &mut World) -> Decision {
        let me = world.me();
        let about = || {
            world
                .things_near(me.at, 12)
                .iter()
                .filter(|it| it.is_creature() && it.owner == Some(me.id))
                .count() as i32
        };
        let is_due = self.resting.is_over()
            && self.called < self.total
            && foe_in_sight(world, 7).is_some()
            && about() < self.at_once
            && can_spawn_on(world, me.at);
        let Some(minion) = is_due.then(|| world.pick(&self.minions)).flatten() else {
            return self.then.map_or(Decision::Wait, Decision::Ask);
        };
        self.called += 1;
        self.resting.begin(self.rest);
        world.animate(me.id, "cast");
        world.say(format!("{} calls for help!", me.name));
        world.spawn(Spawn::new(minion, me.at).side(me.side).owner(me.id));
        Decision::Wait
    }
}
