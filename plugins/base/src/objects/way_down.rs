use waydown_plugin::{Behaviour, DungeonObject, Role, ThingId, World};

/// Takes the hero to the next level.
#[derive(Behaviour)]
pub struct WayDown;

impl DungeonObject for WayDown {
    fn z_level(&self) -> i32 {
        0
    }

    fn roles(&self) -> Vec<Role> {
        vec![Role::Exit]
    }

    fn entered(&mut self, world: &mut World, mover: ThingId) {
        if mover == ThingId::HERO {
            world.descend();
        }
    }
}
