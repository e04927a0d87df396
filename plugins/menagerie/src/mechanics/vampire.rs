//! A vampire that scatters into bats: one thing becoming several, and one again.
//!
//! The vampire itself turns into the first bat, so its loot exists once and falls when that bat dies.
//! Behaviours start afresh in a new shape, so what must last is in variables and in the bats' owner.

use waydown_plugin::{Behaviour, Death, Monster, Spawn, Thing, ThingRef, World, limits};

/// The variable of a vampire that has re-formed.
const RISEN: &str = "risen";

/// In place of its first death, it scatters into a flock.
#[derive(Behaviour)]
pub struct Scatter {
    /// What the flock is made of.
    #[param(default = "vampire-bat")]
    into: ThingRef,
    /// How many there are, if there is room.
    #[param(default = 3, min = 1, max = 12)]
    count: i32,
    /// A kind of damage that kills it outright.
    #[param(default = "fire")]
    except: String,
}

impl Monster for Scatter {
    fn before_death(&mut self, world: &mut World, death: &mut Death) {
        let me = world.me();
        if death.kind == self.except || world.variable(me.id, RISEN) > 0 {
            return;
        }
        death.prevent(1);
        world.say(format!("{} scatters in a flurry of wings!", me.name));
        world.transform(me.id, &self.into);
        world.set_health(me.id, limits::NUMBER);
        world.set_owner(me.id, Some(me.id));

        let is_free = |&at: &_| world.can_enter(me.id, at) && world.sees(me.at, at);
        let mut tiles: Vec<_> = me.at.within(2).filter(is_free).collect();
        tiles.sort_by_key(|at| at.distance(me.at));
        for &at in tiles.iter().take(self.count as usize - 1) {
            world.spawn(Spawn::new(&self.into, at).side(me.side).owner(me.id));
        }
    }
}

/// After a while, whatever is left of its flock becomes one creature again.
#[derive(Behaviour)]
pub struct Gather {
    /// What they become.
    #[param(default = "vampire")]
    into: ThingRef,
    /// The turns until they do.
    #[param(default = 8, min = 1, max = 1000)]
    after: i32,
    /// The health that each of them brings.
    #[param(default = 7, min = 1, max = 1000)]
    health: i32,
    age: i32,
}

impl Monster for Gather {
    fn turn_passed(&mut self, world: &mut World) {
        let (me, map) = (world.me(), world.map());
        self.age += 1;
        if self.age < self.after || me.owner.is_none() {
            return;
        }
        let is_kin = |it: &Thing| it.is_creature() && (it.kind, it.owner) == (me.kind, me.owner);
        let mut flock = world.things_near(me.at, map.min.distance(map.max));
        flock.retain(is_kin);
        // The eldest takes in the others, since it may be the one with the loot.
        if flock.iter().any(|it| it.id < me.id) {
            return;
        }
        world.say("What is left of the flock draws together.");
        for other in flock.iter().filter(|it| it.id != me.id).take(100) {
            world.show(other.at, "mist");
            world.remove(other.id);
        }
        world.show(me.at, "mist");
        world.transform(me.id, &self.into);
        world.set_health(me.id, self.health * flock.len() as i32);
        world.set_variable(me.id, RISEN, 1);
    }
}
