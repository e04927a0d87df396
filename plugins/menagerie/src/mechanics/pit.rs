//! Brogue's chasm: a painful short cut for the hero, and the end of whatever is pushed in.

use waydown_plugin::*;

/// Swallows whatever is over it and does not fly. The hero lands on the next level.
#[derive(Behaviour)]
pub struct Pit {
    /// What the fall does to the hero.
    #[param(default = [6, 10], min = 0, max = 999)]
    damage: Roll,
}

impl DungeonObject for Pit {
    fn z_level(&self) -> i32 {
        0
    }

    fn roles(&self) -> Vec<Role> {
        vec![
            Role::Choice,
            Role::Underfoot,
            Role::Hurts(self.damage.low),
            Role::Deals("falling".into()),
        ]
    }

    fn presence(&self) -> Presence {
        Presence::NONE.harming(Whom::HERO | Whom::WALKERS)
    }

    fn contact(&mut self, world: &mut World, mover: ThingId) -> Contact {
        if world.thing(mover).is_some_and(|it| it.flies) {
            return Contact::Enter;
        }
        if mover == ThingId::HERO {
            world.ask(Prompt::new("It is a long way down.").option("Stay").option("Jump"));
        }
        Contact::Refuse
    }

    fn chosen(&mut self, world: &mut World, choice: Choice) -> bool {
        let jumps = choice.index == 1;
        if jumps {
            world.teleport(ThingId::HERO, world.me().at);
        }
        jumps
    }

    fn entered(&mut self, world: &mut World, mover: ThingId) {
        let Some(faller) = world.thing(mover).filter(|it| !it.flies) else { return };
        world.say(format!("{} falls into the pit!", faller.name));
        if mover == ThingId::HERO {
            world.damage(mover, world.throw(self.damage), "falling");
            world.descend();
        } else {
            world.remove(mover);
        }
    }

    fn hearing(&self) -> Option<i32> {
        Some(0)
    }

    /// What is dropped or dies here has not `entered`.
    fn heard(&mut self, world: &mut World, _: Event) {
        for thing in world.things_at(world.me().at) {
            // The rules would not remove a key, nor the hero's corpse.
            let is_loose = thing.is_item || thing.class == Class::Corpse;
            if is_loose && !thing.is_key && thing.id != ThingId::HERO {
                world.say(format!("{} falls into the pit!", thing.name));
                world.remove(thing.id);
            }
        }
    }
}
