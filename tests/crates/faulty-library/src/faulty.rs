//! A plugin that does what it should not.

use waydown_plugin::*;

/// Misbehaves on every turn.
#[derive(Behaviour)]
struct Misbehave {
    /// How.
    #[param]
    by: String,
}

impl DungeonObject for Misbehave {
    fn roles(&self) -> Vec<Role> {
        vec![Role::Obeys("echo".into())]
    }

    fn turn_passed(&mut self, world: &mut World) {
        let me = world.me();
        match self.by.as_str() {
            "panicking" => panic!("oops"),
            "walking into a wall" => world.step(ThingId::HERO, Direction::North),
            "naming nobody" => world.heal(ThingId(999), 1),
            "overdoing it" => world.damage(ThingId::HERO, i32::MAX, "doom"),
            "removing the hero" => world.remove(ThingId::HERO),
            "spawning a stranger" => _ = world.spawn(Spawn::new("spidr", me.at)),
            "spawning out of range" => {
                _ = world.spawn(Spawn::new("spider", me.at).param("range", -1))
            }
            "breeding" => self.spawned(world),
            "babbling" => (0..1000).for_each(|_| world.say("la")),
            "echoing" => world.signal(&"echo".into(), true),
            _ => {
                let far = Pos::new(i32::MIN, i32::MAX);
                let nothing =
                    world.things_near(far, i32::MAX).is_empty() || !world.sees(far, me.at);
                assert!(
                    nothing
                        && world.step_toward(far).is_none()
                        && !world.can_enter(me.id, far)
                        && !world.sees(me.at, far)
                );
                world.teleport(me.id, far);
            }
        }
    }

    fn spawned(&mut self, world: &mut World) {
        if self.by == "breeding" {
            world.spawn(Spawn::new("gremlin", world.me().at).param("by", self.by.clone()));
        }
    }

    fn signalled(&mut self, world: &mut World, signal: &Signal, on: bool) {
        world.signal(signal, on);
        world.signal(signal, on);
    }
}

/// Its pack is `faulty`, with the object `gremlin`.
pub fn plugin() -> Plugin {
    Plugin::new().object::<Misbehave>().files(&[
        ("pack.yaml", b"{format: 1, id: faulty, name: Faulty, version: 1.0.0}"),
        ("objects/gremlin.yaml", b"behaviours: misbehave"),
    ])
}
