//! A ring of revival: preventing a death.

use waydown_plugin::{Behaviour, Death, DungeonObject, Role, World};

/// While it is worn, it saves its bearer from one death, and is then gone.
#[derive(Behaviour)]
pub struct Revival {
    /// The percentage of full health that its bearer is left with.
    #[param(default = 50, min = 1, max = 100)]
    percent: i32,
}

impl DungeonObject for Revival {
    fn roles(&self) -> Vec<Role> {
        vec![Role::FullyDeclared]
    }

    // Only the victim's gear is asked, and only until one prevents it, so a second ring is kept.
    fn before_death(&mut self, world: &mut World, death: &mut Death) {
        let (me, Some(victim)) = (world.me(), world.thing(death.victim)) else { return };
        death.prevent(victim.max_health * self.percent / 100);
        world.show(victim.at, "sparkle");
        world.say(format!("The {} shatters, and {} lives on!", me.name, victim.name));
        world.remove(me.id);
    }
}
