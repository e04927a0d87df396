use waydown_plugin::{Behaviour, DungeonObject, Role, Roll, ThingId, World};

/// The hero's variable that traders take.
pub const GOLD: &str = "gold";

/// Gold that the hero gains by stepping on it.
#[derive(Behaviour)]
pub struct Coins {
    /// How much.
    #[param(default = [5, 9], min = 1, max = 100000)]
    amount: Roll,
}

impl DungeonObject for Coins {
    fn roles(&self) -> Vec<Role> {
        vec![Role::Boon]
    }

    fn entered(&mut self, world: &mut World, mover: ThingId) {
        if mover == ThingId::HERO {
            let amount = world.throw(self.amount);
            world.say(format!("{} picks up {amount} gold.", world.hero().name));
            world.add_to_variable(mover, GOLD, amount);
            world.remove(world.me().id);
        }
    }
}
