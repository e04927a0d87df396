//! An item with state.

use waydown_plugin::*;

/// Makes its user stronger, while its charges last.
#[derive(Behaviour)]
pub struct Wand {
    /// How many times it works.
    #[param(default = 3)]
    charges: i32,
    spent: i32,
}

impl DungeonObject for Wand {
    fn charges(&self) -> Option<i32> {
        Some(self.charges - self.spent)
    }

    fn used(&mut self, world: &mut World, user: ThingId, _: Pos) -> bool {
        let works = self.spent < self.charges;
        if works {
            self.spent += 1;
            world.change_stat(user, Stat::Strength, 1);
        }
        works
    }
}
