use waydown_plugin::{Behaviour, Damage, DungeonObject, Role, StatusRef, World};

/// While it is equipped, its bearer's blows may give a status, send the victim sliding, or both.
#[derive(Behaviour)]
pub struct Coating {
    /// What the victim gets.
    #[param]
    status: Option<StatusRef>,
    /// How far the victim slides.
    #[param(default = 0, min = 0, max = 8)]
    push: i32,
    /// How many blows in a hundred do it.
    #[param(default = 30, min = 0, max = 100)]
    chance: i32,
}

impl DungeonObject for Coating {
    fn roles(&self) -> Vec<Role> {
        vec![Role::Arms(self.chance / 30), Role::FullyDeclared]
    }

    fn bearer_hit(&mut self, world: &mut World, damage: Damage) {
        if !world.chance(self.chance) {
            return;
        }
        if let Some(status) = &self.status {
            world.afflict(damage.target, status, None);
        }
        if let Some(direction) =
            world.thing(damage.target).and_then(|it| world.me().at.direction_to(it.at))
        {
            world.push(damage.target, direction, self.push);
        }
    }
}
