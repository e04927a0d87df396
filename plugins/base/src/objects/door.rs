use waydown_plugin::{
    Behaviour, Class, Contact, DungeonObject, Pos, Presence, Role, Signal, ThingId, ThingRef, World,
};

use super::lock::unlock;
use super::logic::Logic;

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
    /// In place of `signal`: it is open while all of these are on.
    #[param]
    all_of: Vec<Signal>,
    /// And while at least one of these is.
    #[param]
    any_of: Vec<Signal>,
    /// And while none of these is.
    #[param]
    none_of: Vec<Signal>,
    open: bool,
    closing: bool,
    has_swung: bool,
}

impl Door {
    fn logic(&self) -> Logic<'_> {
        Logic { all_of: &self.all_of, any_of: &self.any_of, none_of: &self.none_of }
    }

    fn is_open(&self) -> bool {
        self.open || (!self.has_swung && self.logic().holds_at_first())
    }

    fn is_wired(&self) -> bool {
        self.signal.is_some() || !self.logic().is_empty()
    }

    fn follow(&mut self, world: &mut World, opens: bool) {
        self.closing = self.is_open() && !opens;
        if opens && !self.open {
            self.swing(world, true);
        }
        self.turn_passed(world);
    }

    fn swing(&mut self, world: &mut World, open: bool) {
        (self.open, self.closing, self.has_swung) = (open, false, true);
        world.pose(if open { "open" } else { "close" });
    }
}

impl DungeonObject for Door {
    fn z_level(&self) -> i32 {
        1
    }

    fn roles(&self) -> Vec<Role> {
        let mut locks = self.logic().roles(Role::OpenedBySignal);
        locks.extend(
            self.signal.clone().filter(|_| self.logic().is_empty()).map(Role::OpenedBySignal),
        );
        locks.splice(..0, self.key.clone().map(Role::OpenedBy));
        if locks.is_empty() { vec![Role::Opens, Role::Shuts] } else { locks }
    }

    fn presence(&self) -> Presence {
        if self.is_open() { Presence::NONE } else { Presence::SOLID.hiding(self.opaque) }
    }

    fn contact(&mut self, world: &mut World, mover: ThingId) -> Contact {
        if self.is_open() || mover != ThingId::HERO {
            return Contact::AsDeclared;
        }
        match &self.key {
            Some(key) if !unlock(world, mover, key) => return Contact::Refuse,
            None if self.is_wired() => {
                let on = self.all_of.iter().filter(|it| world.is_on(it)).count();
                world.say(match self.all_of.len() {
                    all if all > 1 && on < all => {
                        format!("It will not budge. Bolts drawn: {on} of {all}.")
                    }
                    _ => "It will not budge. Look for a lever.".to_owned(),
                });
                return Contact::Refuse;
            }
            _ => self.swing(world, true),
        }
        Contact::Operate
    }

    fn used(&mut self, world: &mut World, _: ThingId, _: Pos) -> bool {
        let shuts = self.open && self.key.is_none() && !self.is_wired();
        if shuts {
            self.swing(world, false);
        }
        shuts
    }

    fn signalled(&mut self, world: &mut World, _: &Signal, on: bool) {
        self.follow(world, if self.logic().is_empty() { on } else { self.logic().holds(world) });
    }

    fn spawned(&mut self, world: &mut World) {
        if !self.logic().is_empty() {
            self.follow(world, self.logic().holds(world));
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
