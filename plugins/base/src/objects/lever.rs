use waydown_plugin::{Behaviour, Contact, DungeonObject, Presence, Role, Signal, ThingId, World};

/// Turns a signal on and off, for spikes and doors.
#[derive(Behaviour)]
pub struct Lever {
    /// The signal that it sends.
    #[param(default = "lever")]
    signal: Signal,
    /// Turns after which it swings back by itself. With 0 it stays.
    #[param(default = 0, min = 0, max = 1000)]
    lasts: i32,
    on: bool,
    turns_left: i32,
}

impl Lever {
    fn swing(&mut self, world: &mut World, on: bool) {
        // The turn of the pull is not one of those meant.
        (self.on, self.turns_left) = (on, self.lasts + 1);
        world.pose(if on { "on" } else { "off" });
        world.say(match on {
            true if self.lasts > 0 => "Clunk! Something gives way, and starts to tick.",
            true => "Clunk! Something gives way.",
            false => "Clunk! The lever swings back.",
        });
        world.signal(&self.signal, on);
    }
}

impl DungeonObject for Lever {
    fn roles(&self) -> Vec<Role> {
        [Role::Sends(self.signal.clone())]
            .into_iter()
            .chain((self.lasts > 0).then_some(Role::Briefly))
            .collect()
    }

    fn presence(&self) -> Presence {
        Presence::SOLID
    }

    fn contact(&mut self, world: &mut World, mover: ThingId) -> Contact {
        if mover != ThingId::HERO {
            return Contact::Refuse;
        }
        self.swing(world, !self.on || self.lasts > 0);
        Contact::Operate
    }

    fn turn_passed(&mut self, world: &mut World) {
        if self.on && self.lasts > 0 {
            self.turns_left -= 1;
            if self.turns_left <= 0 {
                self.swing(world, false);
            }
        }
    }
}
