//! A phantom: hiding from the hero.

use waydown_plugin::{Action, Attempt, Behaviour, Damage, Miss, Monster, World};

/// Cannot be seen, but for a few turns after it strikes, is struck at or is hurt.
#[derive(Behaviour)]
pub struct Phantom {
    /// The turns for which it stays in sight.
    #[param(default = 3, min = 1, max = 100)]
    lingers: i32,
    fades_on: u32,
}

impl Phantom {
    fn appear(&mut self, world: &mut World) {
        let me = world.me();
        self.fades_on = world.turn() + self.lingers as u32;
        if me.hidden {
            world.reveal(me.id);
            world.say(format!("{} appears!", me.name));
        }
    }
}

impl Monster for Phantom {
    fn spawned(&mut self, world: &mut World) {
        world.hide(world.me().id);
    }

    // Before the blow, so that she sees who deals it.
    fn before_action(&mut self, world: &mut World, attempt: &mut Attempt) {
        if matches!(attempt.action, Action::Attack(_)) {
            self.appear(world);
        }
    }

    fn hurt(&mut self, world: &mut World, _: Damage) {
        self.appear(world);
    }

    fn missed(&mut self, world: &mut World, _: Miss) {
        self.appear(world);
    }

    fn turn_passed(&mut self, world: &mut World) {
        let me = world.me();
        if !me.hidden && world.turn() >= self.fades_on {
            world.say(format!("{} fades away.", me.name));
            world.hide(me.id);
        }
    }
}
