use waydown_plugin::{
    Behaviour, Class, Contact, DungeonObject, Pos, Presence, Role, Signal, ThingId, ThingRef, World,
};

use super::lock::unlock;

/// Opens at the hero's touch, and she can shut it, unless it wants a key or a signal. Monsters cannot open it.
#[derive(Behaviour)]
pub struct Door {
    /// The item that opens it.
    #[param]
    key: Option<ThingRef>,
    /// The signal that opens and shuts it.
    #[param]
    signal: Option<Signal>,
    /// Whether it stops sight while shut.
    #[param(default = true)]
    opaque: bool,
    open: bool,
    closing: bool,
}

impl Door {
    fn swing(&mut self, world: &mut World, open: bool) {
        (self.open, self.closing) = (open, false);
        world.pose(if open { "open" } else { "close" });
    }
}

impl DungeonObject for Door {
    fn z_level(&self) -> i32 {
        1
    }

    fn roles(&self) -> Vec<Role> {
        let locks =
            [self.key.clone().map(Role::OpenedBy), self.signal.clone().map(Role::OpenedBySignal)];
        let locks: Vec<Role> = locks.into_iter().flatten().collect();
        if locks.is_empty() { vec![Role::Opens, Role::Shuts] } else { locks }
    }

    fn presence(&self) -> Presence {
        if self.open { Presence::NONE } else { Presence::SOLID.hiding(self.opaque) }
    }

    fn contact(&mut self, world: &mut World, mover: ThingId) -> Contact {
        if self.open || mover != ThingId::HERO {
            return Contact::AsDeclared;
        }
        match (&self.key, &self.signal) {
            (Some(key), _) if !unlock(world, mover, key) => return Contact::Refuse,
            (None, Some(_)) => {
                world.say("It will not budge. Look for a lever.");
                return Contact::Refuse;
            }
            _ => self.swing(world, true),
        }
        Contact::Operate
    }

    fn used(&mut self, world: &mut World, _: ThingId, _: Pos) -> bool {
        let shuts = self.open && self.key.is_none() && self.signal.is_none();
        if shuts {
            self.swing(world, false);
        }
        shuts
    }

    fn signalled(&mut self, world: &mut World, _: &Signal, on: bool) {
        self.closing = self.open && !on;
        if on && !self.open {
            self.swing(world, true);
        }
    }

    fn turn_passed(&mut self, world: &mut World) {
        // It waits rather than shut on someone.
        if self.closing
            && world.things_at(world.me().at).iter().all(|it| it.class != Class::Creature)
        {
            self.swing(world, false);
        }
    }
}
