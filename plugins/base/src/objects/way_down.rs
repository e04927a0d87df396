use waydown_plugin::{Behaviour, DungeonObject, Role, ThingId, World};

/// Takes the hero to the next level.
#[derive(Behaviour)]
pub struct WayDown {
    /// The percentage of her full health that she regains on the stairs.
    #[param(default = 0, min = 0, max = 100)]
    heals: i32,
}

impl DungeonObject for WayDown {
    fn z_level(&self) -> i32 {
        0
    }

    fn roles(&self) -> Vec<Role> {
        vec![Role::Exit]
    }

    fn entered(&mut self, world: &mut World, mover: ThingId) {
        if mover == ThingId::HERO {
            world.heal(mover, world.hero().max_health * self.heals / 100);
            world.descend();
        }
    }
}
