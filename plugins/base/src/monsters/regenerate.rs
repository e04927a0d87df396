use waydown_plugin::{Behaviour, Monster, StatusRef, World};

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
    fn turn_passed(&mut self, world: &mut World) {
        let me = world.me();
        if me.health < me.max_health
            && self.unless.as_ref().is_none_or(|it| world.status(me.id, it) == 0)
        {
            world.heal(me.id, self.amount);
        }
    }
}
