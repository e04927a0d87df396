use waydown_plugin::{Behaviour, Damage, Monster, World};

/// Heals by the harm that its blows do.
#[derive(Behaviour)]
pub struct Drain {
    /// How much of it.
    #[param(default = 100, min = 1, max = 100)]
    percent: i32,
}

impl Monster for Drain {
    fn hit(&mut self, world: &mut World, damage: Damage) {
        world.heal(world.me().id, damage.amount.min(1_000_000) * self.percent / 100);
    }
}
