use waydown_plugin::{
    Behaviour, Class, DungeonObject, Presence, Role, Signal, Thing, ThingId, ThingRef, Whom, World,
};

use crate::harm::{blast_area, strew};

/// Goes off once, under whoever walks on it: it may send a signal, cover the floor round it and ring.
#[derive(Behaviour)]
pub struct Plate {
    /// The signal that it turns on. Only the hero's weight sends it.
    #[param]
    signal: Option<Signal>,
    /// The object or terrain that it leaves on each tile.
    #[param]
    leaves: Option<ThingRef>,
    /// How far that reaches.
    #[param(default = 1, min = 0, max = 5)]
    radius: i32,
    /// Steps that its noise carries. Only the hero's weight rings it.
    #[param(default = 0, min = 0, max = 64)]
    noise: i32,
    /// Its signal is on only while a creature, a body or an item weighs it down.
    #[param(default = false)]
    held: bool,
    is_sprung: bool,
}

impl Plate {
    fn weigh(&mut self, world: &mut World) {
        let is_heavy = |it: &Thing| !it.flies && (it.is_item || it.class != Class::Object);
        let is_down = world.things_at(world.me().at).iter().any(is_heavy);
        if std::mem::replace(&mut self.is_sprung, is_down) != is_down {
            world.pose(if is_down { "pressed" } else { "idle" });
            world.say(if is_down { "Click." } else { "Clack. The plate rises." });
            self.signal.iter().for_each(|signal| world.signal(signal, is_down));
        }
    }
}

impl DungeonObject for Plate {
    fn z_level(&self) -> i32 {
        0
    }

    fn roles(&self) -> Vec<Role> {
        let mut roles = vec![Role::Underfoot];
        roles.extend(self.signal.clone().map(Role::Sends));
        roles.extend(self.held.then_some(Role::Briefly));
        if let Some(thing) = &self.leaves {
            roles.extend([Role::Leaves(thing.clone()), Role::Spreads(self.radius)]);
        }
        roles
    }

    /// Only the hero is wary of it, so that she can lure monsters on.
    fn presence(&self) -> Presence {
        Presence::NONE.harming(if (self.leaves.is_some() || self.noise > 0) && !self.is_sprung {
            Whom::HERO
        } else {
            Whom::NOBODY
        })
    }

    fn turn_passed(&mut self, world: &mut World) {
        if self.held {
            self.weigh(world);
        }
    }

    fn entered(&mut self, world: &mut World, mover: ThingId) {
        if self.held {
            return self.weigh(world);
        }
        let has_weight = world.thing(mover).is_some_and(|it| !it.flies)
            && (mover == ThingId::HERO || (self.signal.is_none() && self.noise == 0));
        if self.is_sprung || !has_weight {
            return;
        }
        self.is_sprung = true;
        world.pose("pressed");
        world.say(if self.noise > 0 { "A bell rings out!" } else { "Click." });
        if self.noise > 0 {
            world.noise(world.me().at, self.noise);
        }
        self.signal.iter().for_each(|signal| world.signal(signal, true));
        let area = blast_area(world, world.me().at, self.radius);
        self.leaves.iter().for_each(|thing| strew(world, &area, thing));
    }
}
