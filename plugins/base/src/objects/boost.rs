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

impl DungeonObject for Boost {
    fn roles(&self) -> Vec<Role> {
        vec![Role::Boon]
    }

    fn entered(&mut self, world: &mut World, mover: ThingId) {
        if mover != ThingId::HERO {
            return;
        }
        let stat = match self.stat.as_str() {
            "health" => Stat::Health,
            "speed" => Stat::Speed,
            _ => Stat::Strength,
        };
        let me = world.me();
        world.show(me.at, "sparkle");
        world.change_stat(mover, stat, self.amount);
        world.remove(me.id);
    }
}
