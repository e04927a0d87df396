use waydown_plugin::{Behaviour, Damage, Monster, Spawn, Stat, World};

use crate::surroundings::can_spawn_on;

/// Splits in two when hurt. Each half has half of the health that was left.
#[derive(Behaviour)]
pub struct Split {
    /// It needs this much health left to split.
    #[param(default = 6, min = 2, max = 1000)]
    least: i32,
    /// A kind of damage that does not split it.
    #[param(default = "fire")]
    except: String,
}

impl Monster for Split {
    fn hurt(&mut self, world: &mut World, damage: Damage) {
        let me = world.me();
        if me.health < self.least || damage.kind == self.except || !can_spawn_on(world, me.at) {
            return;
        }
        let half = me.health / 2;
        world.say(format!("{} splits in two!", me.name));
        let twin = world.spawn(Spawn::new(me.kind, me.at).side(me.side).owner(me.id));
        world.set_stat(twin, Stat::Health, half);
        world.set_stat(me.id, Stat::Health, me.health - half);
    }
}
