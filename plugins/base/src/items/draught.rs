use waydown_plugin::{Behaviour, DungeonObject, Pos, Role, StatusRef, ThingId, World};

/// Gives its user a status.
#[derive(Behaviour)]
pub struct Draught {
    /// What she gets.
    #[param(default = "hasted")]
    status: StatusRef,
}

impl DungeonObject for Draught {
    fn roles(&self) -> Vec<Role> {
        vec![
            Role::Bolsters,
            Role::Consumed,
            Role::Afflicts(self.status.clone()),
            Role::FullyDeclared,
        ]
    }

    fn used(&mut self, world: &mut World, user: ThingId, at: Pos) -> bool {
        world.show(at, "sparkle");
        world.afflict(user, &self.status, None);
        true
    }
}
