use waydown_plugin::{Behaviour, Contact, DungeonObject, Presence, Role, Signal, ThingId, World};

/// Turns a signal on and off, for spikes and doors.
#[derive(Behaviour)]
pub struct Lever {
    /// The signal that it sends.
    #[param(default = "lever")]
    signal: Signal,
    on: bool,
}

impl DungeonObject for Lever {
    fn roles(&self) -> Vec<Role> {
        vec![Role::Sends(self.signal.clone())]
    }

    fn presence(&self) -> Presence {
        Presence::SOLID
    }

    fn contact(&mut self, world: &mut World, mover: ThingId) -> Contact {
        if mover != ThingId::HERO {
            return Contact::Refuse;
        }
        self.on = !self.on;
        world.pose(if self.on { "on" } else { "off" });
        world.say(if self.on {
            "Clunk! Something gives way."
        } else {
            "Clunk! The lever swings back."
        });
        world.signal(&self.signal, self.on);
        Contact::Operate
    }
}
