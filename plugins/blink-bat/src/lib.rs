//! An add-on monster that ships as one dynamic library, with its pack inside.

use waydown_plugin::{Behaviour, Damage, Monster, Plugin, Pos, World, embed_pack, export_plugin};

/// Vanishes when hurt, and reappears nearby.
#[derive(Behaviour)]
struct Blink {
    /// How far it can jump.
    #[param(default = 4, min = 2, max = 8)]
    range: i32,
    /// Turns before it can blink again.
    #[param(default = 5, min = 0, max = 100)]
    rest: i32,
    resting: i32,
}

impl Monster for Blink {
    fn turn_passed(&mut self, _: &mut World) {
        self.resting = (self.resting - 1).max(0);
    }

    fn hurt(&mut self, world: &mut World, _: Damage) {
        let me = world.me();
        let is_perch = |at: &Pos| {
            me.at.distance(*at) > 1 && world.is_safe(me.id, *at) && world.sees(me.at, *at)
        };
        let perches: Vec<Pos> = me.at.within(self.range).filter(is_perch).collect();
        if self.resting == 0
            && let Some(&perch) = world.pick(&perches)
        {
            self.resting = self.rest;
            world.say(format!("{} blinks away!", me.name));
            world.show(me.at, "sparkle");
            world.teleport(me.id, perch);
        }
    }
}

export_plugin!(Plugin::new().monster::<Blink>().files(embed_pack!("pack")));
