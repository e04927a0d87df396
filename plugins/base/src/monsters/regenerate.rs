use waydown_plugin::{Behaviour, Monster, Role, StatusRef, World};

/// Heals on every turn.
#[derive(Behaviour)]
pub struct Regenerate {
    /// Health regained each turn.
    #[param(default = 1, min = 1, max = 1000)]
    amount: i32,
    /// A status that stops it.
    #[param]
    unless: Option<StatusRef>,
}

impl Monster for Regenerate {
    fn roles(&self) -> Vec<Role> {
        Vec::from_iter(self.unless.is_none().then_some(Role::Heals(self.amount)))
    }

    fn turn_passed(&mut self, world: &mut World) {
        let me = world.me();
        if me.health < me.max_health
            && self.unless.as_ref().is_none_or(|it| world.status(me.id, it) == 0)
        {
            world.heal(me.id, self.amount);
        }
    }
}
