//! Gold: a variable of the hero's, which base shows on screen.

use waydown_plugin::{Behaviour, DungeonObject, Role, Roll, ThingId, World};

/// Adds to the hero's gold when she steps on it.
#[derive(Behaviour)]
pub struct Coins {
    /// How much gold.
    #[param(default = [10, 25], min = 1, max = 10000)]
    amount: Roll,
}

impl DungeonObject for Coins {
    fn roles(&self) -> Vec<Role> {
        vec![Role::Boon]
    }

    fn entered(&mut self, world: &mut World, mover: ThingId) {
        if mover == ThingId::HERO {
            let amount = world.throw(self.amount);
            world.add_to_variable(mover, "gold", amount);
            world.say(format!("{} picks up {amount} gold.", world.hero().name));
            world.remove(world.me().id);
        }
    }
}
