use waydown_plugin::{Behaviour, Class, Monster, Spawn, ThingRef, World};

/// Brings its dead partner back, unless it is killed in time too.
#[derive(Behaviour)]
pub struct Twin {
    /// The partner's kind, if not its own.
    #[param]
    partner: Option<ThingRef>,
    /// Turns that it takes.
    #[param(default = 6, min = 1, max = 100)]
    turns: i32,
    /// How near the body must be.
    #[param(default = 6, min = 1, max = 20)]
    range: i32,
    mourned: i32,
}

impl Monster for Twin {
    fn turn_passed(&mut self, world: &mut World) {
        let me = world.me();
        let kind = self.partner.as_ref().map_or(me.kind, AsRef::as_ref);
        let Some(body) = world
            .things_near(me.at, self.range)
            .into_iter()
            .find(|it| it.class == Class::Corpse && world.is_kind(it.id, kind))
        else {
            self.mourned = 0;
            return;
        };
        self.mourned += 1;
        if self.mourned == 1 {
            world.say(format!("{} begins to call {} back!", me.name, body.name));
        }
        world.show(body.at, "sparkle");
        if self.mourned >= self.turns && world.can_enter(me.id, body.at) {
            self.mourned = 0;
            world.say(format!("{} rises again!", body.name));
            world.remove(body.id);
            world.spawn(Spawn::new(body.kind, body.at).side(me.side).owner(me.id));
        }
    }
}
