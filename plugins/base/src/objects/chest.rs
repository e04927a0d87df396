use waydown_plugin::{
    Behaviour, Contact, DungeonObject, Presence, Role, Spawn, ThingId, ThingRef, World,
};

use super::lock::unlock;

/// Takes a key. Its loot then lies on top.
#[derive(Behaviour)]
pub struct Chest {
    /// Whether it needs a key.
    #[param(default = true)]
    locked: bool,
    /// The item that opens it.
    #[param(default = "key")]
    key: ThingRef,
    /// Everything inside.
    #[param]
    holds: Vec<ThingRef>,
    /// If `holds` is empty, one of these is inside.
    #[param]
    one_of: Vec<ThingRef>,
    open: bool,
}

impl DungeonObject for Chest {
    fn z_level(&self) -> i32 {
        1
    }

    fn roles(&self) -> Vec<Role> {
        let lock = if self.locked { Role::OpenedBy(self.key.clone()) } else { Role::Opens };
        self.holds.iter().cloned().map(Role::Holds).chain([lock]).collect()
    }

    fn presence(&self) -> Presence {
        if self.open { Presence::NONE } else { Presence::SOLID }
    }

    fn contact(&mut self, world: &mut World, mover: ThingId) -> Contact {
        if self.open || mover != ThingId::HERO || (self.locked && !unlock(world, mover, &self.key))
        {
            return Contact::AsDeclared;
        }
        self.open = true;
        world.pose("open");
        let surprise = self.holds.is_empty().then(|| world.pick(&self.one_of)).flatten();
        for loot in self.holds.iter().chain(surprise) {
            world.spawn(Spawn::new(loot, world.me().at));
        }
        Contact::Operate
    }
}
