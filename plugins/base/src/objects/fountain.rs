use waydown_plugin::{Behaviour, DungeonObject, Role, ThingId, World};

/// Heals the hero once, when she steps in hurt.
#[derive(Behaviour)]
pub struct Fountain {
    /// Health restored.
    #[param(default = 20, min = 1, max = 10000)]
    heals: i32,
    is_dry: bool,
}

impl DungeonObject for Fountain {
    fn z_level(&self) -> i32 {
        1
    }

    fn roles(&self) -> Vec<Role> {
        vec![Role::Boon, Role::Heals(self.heals)]
    }

    fn entered(&mut self, world: &mut World, mover: ThingId) {
        let hero = world.hero();
        if mover == hero.id && !self.is_dry && hero.health < hero.max_health {
            self.is_dry = true;
            world.pose("dry");
            world.heal(mover, self.heals);
        }
    }
}
