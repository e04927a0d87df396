//! Brogue's ring of reaping: one item that acts on the others in the bag.

use waydown_plugin::*;

/// Its bearer's blows give charges to what she carries, and shorten its cooldowns.
#[derive(Behaviour)]
pub struct Reaping {
    /// The damage that earns each item one charge.
    #[param(default = 40, min = 1, max = 999)]
    cost: i32,
    reaped: i32,
}

impl DungeonObject for Reaping {
    fn bearer_hit(&mut self, world: &mut World, damage: Damage) {
        self.reaped += damage.amount;
        let charges = self.reaped / self.cost;
        self.reaped %= self.cost;

        let bearer = world.acts_for();
        for item in [world.carried(bearer), world.abilities(bearer)].concat() {
            let cooldown = world.cooldown(item.id);
            if cooldown > 0 {
                world.set_cooldown(item.id, (cooldown - damage.amount).max(0));
            }
            if charges > 0 && world.charges(item.id).is_some() {
                world.recharge(item.id, charges);
            }
        }
        if charges > 0 {
            world.say(format!("{} hums.", world.me().name));
        }
    }
}
