use waydown_plugin::{Behaviour, Damage, Monster, StatusRef, World};

/// Its blows may leave a status behind.
#[derive(Behaviour)]
pub struct Venom {
    /// What the victim gets.
    #[param(default = "poison")]
    status: StatusRef,
    /// How many blows in a hundred give it.
    #[param(default = 50, min = 0, max = 100)]
    chance: i32,
    /// How long it lasts, if not its usual time.
    #[param(min = 1, max = 1000)]
    turns: Option<i32>,
}

impl Monster for Venom {
    fn hit(&mut self, world: &mut World, damage: Damage) {
        if world.chance(self.chance) {
            world.afflict(damage.target, &self.status, self.turns);
        }
    }
}
