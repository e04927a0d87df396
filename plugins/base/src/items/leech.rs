use waydown_plugin::{Behaviour, Damage, DungeonObject, Role, World};

/// While it is equipped, its bearer heals with each blow that kills.
#[derive(Behaviour)]
pub struct Leech {
    /// Health regained.
    #[param(default = 2, min = 1, max = 1000)]
    heals: i32,
}

impl DungeonObject for Leech {
    fn roles(&self) -> Vec<Role> {
        vec![Role::Guards(self.heals / 2), Role::FullyDeclared]
    }

    fn bearer_hit(&mut self, world: &mut World, damage: Damage) {
        if let Some(bearer) =
            damage.source.filter(|_| world.thing(damage.target).is_some_and(|it| !it.is_creature()))
        {
            world.heal(bearer, self.heals);
        }
    }
}
