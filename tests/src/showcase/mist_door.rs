//! A presence that changes.

use waydown_plugin::*;

/// A door that a touch turns into a mist that walkers shun, and that then clears.
#[derive(Behaviour)]
pub struct MistDoor {
    touched: bool,
    turns_open: i32,
}

impl DungeonObject for MistDoor {
    fn presence(&self) -> Presence {
        match (self.touched, self.turns_open) {
            (false, _) => Presence::SOLID.hiding(true),
            (true, ..3) => Presence::NONE.harming(Whom::WALKERS).hiding(true),
            _ => Presence::NONE,
        }
    }

    fn contact(&mut self, _: &mut World, mover: ThingId) -> Contact {
        if self.touched || mover != ThingId::HERO {
            return Contact::AsDeclared;
        }
        self.touched = true;
        Contact::Operate
    }

    fn turn_passed(&mut self, _: &mut World) {
        self.turns_open += i32::from(self.touched);
    }
}
