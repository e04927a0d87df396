use waydown_plugin::{Behaviour, Damage, Monster, World, limits};

/// Heals by the harm that its blows do.
#[derive(Behaviour)]
pub struct Drain {
    /// How much of it.
    #[param(default = 100, min = 1, max = 100)]
    percent: i32,
}

impl Monster for Drain {
    fn hit(&mut self, world: &mut World, damage: Damage) {
        world.heal(world.me().id, damage.amount.min(limits::NUMBER) * self.percent / 100);
    }
}
