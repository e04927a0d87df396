use waydown_plugin::{Behaviour, Decision, Strategy, StrategyRef, World};

/// Changes its strategy for good once it is badly hurt.
#[derive(Behaviour)]
pub struct Phases {
    /// What it does at first.
    #[param(default = "chase")]
    first: StrategyRef,
    /// What it does afterwards.
    #[param(default = "coward")]
    then: StrategyRef,
    /// The percentage of its health at which it changes.
    #[param(default = 50, min = 0, max = 100)]
    below: i32,
    /// The line shown when it does.
    #[param]
    cry: Option<String>,
    has_changed: bool,
}

impl Strategy for Phases {
    fn decide(&mut self, world: &mut World) -> Decision {
        let me = world.me();
        if !self.has_changed && me.health * 100 <= me.max_health * self.below {
            self.has_changed = true;
            world.pose("idle");
            self.cry.iter().for_each(|cry| world.announce(cry));
        }
        Decision::Ask(if self.has_changed { self.then } else { self.first })
    }
}
