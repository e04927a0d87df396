use waydown_plugin::{Behaviour, Damage, DungeonObject, Role, World, limits};

/// While it is equipped, it closes a deep wound at once, and then needs time to recover.
#[derive(Behaviour)]
pub struct Ward {
    /// The least damage that sets it off.
    #[param(default = 5, min = 1, max = 1000)]
    least: i32,
    /// Turns that it needs.
    #[param(default = 150, min = 1, max = 10000)]
    rest: i32,
    resting: i32,
}

impl DungeonObject for Ward {
    fn roles(&self) -> Vec<Role> {
        vec![Role::Guards(1), Role::FullyDeclared]
    }

    fn turn_passed(&mut self, _: &mut World) {
        self.resting = (self.resting - 1).max(0);
    }

    fn bearer_hurt(&mut self, world: &mut World, damage: Damage) {
        if self.resting == 0 && damage.amount >= self.least {
            self.resting = self.rest;
            world.say(format!("The {} flares.", world.me().name));
            world.heal(damage.target, damage.amount.min(limits::NUMBER));
        }
    }
}
