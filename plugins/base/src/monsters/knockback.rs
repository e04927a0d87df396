use waydown_plugin::{Behaviour, Damage, Monster, World};

/// Its blows may send the victim sliding.
#[derive(Behaviour)]
pub struct Knockback {
    /// How many blows in a hundred do it.
    #[param(default = 50, min = 0, max = 100)]
    chance: i32,
    /// How far the victim slides.
    #[param(default = 1, min = 1, max = 8)]
    distance: i32,
}

impl Monster for Knockback {
    fn hit(&mut self, world: &mut World, damage: Damage) {
        if world.chance(self.chance) {
            world.push(damage.target, world.me().facing, self.distance);
        }
    }
}
