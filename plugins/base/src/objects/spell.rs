use waydown_plugin::{Behaviour, DungeonObject, Pos, Role, Roll, SpriteRef, ThingId, View, World};

/// Shoots a bolt that never misses, a few times.
#[derive(Behaviour)]
pub struct Spell {
    /// Damage for each bolt.
    #[param(default = [5, 9], min = 1, max = 1000)]
    damage: Roll,
    /// The kind of that damage.
    #[param(default = "fire")]
    kind: String,
    /// How far it reaches.
    #[param(default = 7, min = 1, max = 8)]
    range: i32,
    /// How many times it can be cast.
    #[param(default = 3, min = 1, max = 99)]
    charges: i32,
    /// What flies.
    #[param(default = "firebolt")]
    bolt: SpriteRef,
    cast: i32,
}

impl DungeonObject for Spell {
    fn roles(&self) -> Vec<Role> {
        vec![Role::Aimed(self.range), Role::Damages(self.damage.mean())]
    }

    fn charges(&self) -> Option<i32> {
        Some((self.charges - self.cast).max(0))
    }

    fn target_area(&self, view: &View, _: ThingId, target: Pos) -> Vec<Pos> {
        let mut flight: Vec<Pos> = view.me().at.line_to(target).collect();
        if let Some(first_hit) =
            flight.iter().position(|&at| view.creature_at(at).is_some_and(|it| !it.disguised))
        {
            flight.truncate(first_hit + 1);
        }
        flight
    }

    fn used(&mut self, world: &mut World, _: ThingId, target: Pos) -> bool {
        let me = world.me();
        if target == me.at {
            world.say("Aim it at something else.");
            return false;
        }
        self.cast += 1;
        world.bolt(target, &self.bolt, world.throw(self.damage), &self.kind);
        if self.cast >= self.charges {
            world.say(format!("The {} crumbles.", me.name));
            world.remove(me.id);
        }
        true
    }
}
