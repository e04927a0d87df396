use waydown_plugin::{Behaviour, DungeonObject, Pos, Role, StatusRef, ThingId, World};

/// Heals, ends a status, or both. It is never wasted on someone who has no need of it.
#[derive(Behaviour)]
pub struct Remedy {
    /// Health restored.
    #[param(default = 0, min = 0, max = 10000)]
    heals: i32,
    /// The status that it ends.
    #[param]
    cures: Option<StatusRef>,
}

impl DungeonObject for Remedy {
    fn roles(&self) -> Vec<Role> {
        let uses = [
            (self.heals > 0).then_some(Role::Heals(self.heals)),
            self.cures.clone().map(Role::Cures),
        ];
        uses.into_iter().flatten().chain([Role::Consumed, Role::FullyDeclared]).collect()
    }

    fn used(&mut self, world: &mut World, user: ThingId, at: Pos) -> bool {
        let heals = self.heals > 0 && world.thing(user).is_some_and(|it| it.health < it.max_health);
        let cures = self.cures.as_ref().filter(|status| world.status(user, status) > 0);
        if !heals && cures.is_none() {
            world.say(format!("No need for the {} just now.", world.me().name));
            return false;
        }
        world.show(at, "sparkle");
        if heals {
            world.heal(user, self.heals);
        }
        if let Some(status) = cures {
            world.cure(user, status);
        }
        true
    }
}
