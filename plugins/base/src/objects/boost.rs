use waydown_plugin::{Behaviour, DungeonObject, Role, Stat, ThingId, World};

/// Raises a stat for good when the hero steps on it.
#[derive(Behaviour)]
pub struct Boost {
    /// Which stat.
    #[param(default = "strength", choices = ["health", "strength", "speed"])]
    stat: String,
    /// By how much.
    #[param(default = 1, min = 1, max = 1000)]
    amount: i32,
}

impl Boost {
    fn stat(&self) -> Stat {
        match self.stat.as_str() {
            "health" => Stat::Health,
            "speed" => Stat::Speed,
            _ => Stat::Strength,
        }
    }
}

impl DungeonObject for Boost {
    fn roles(&self) -> Vec<Role> {
        match self.stat() {
            Stat::Health => vec![Role::Boon, Role::Toughens(self.amount)],
            Stat::Strength => vec![Role::Boon, Role::Arms(self.amount)],
            _ => vec![Role::Boon],
        }
    }

    fn entered(&mut self, world: &mut World, mover: ThingId) {
        if mover != ThingId::HERO {
            return;
        }
        let me = world.me();
        world.show(me.at, "sparkle");
        world.change_stat(mover, self.stat(), self.amount);
        world.remove(me.id);
    }
}
