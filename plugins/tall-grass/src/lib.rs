//! An add-on dungeon object with a z level of its own.

use waydown_plugin::{
    Behaviour, Blow, Damage, DungeonObject, Monster, Plugin, Pos, Presence, StatusRef, ThingId,
    View, World, embed_pack, export_plugin,
};

/// Stops sight and shelters whoever stands in it, until it is trampled.
#[derive(Behaviour)]
struct Grass {
    /// What it gives to whoever stands in it.
    #[param(default = "sheltered")]
    status: StatusRef,
    /// Turns that it takes to stand up again.
    #[param(default = 20, min = 1, max = 1000)]
    regrowth: i32,
    was_stood_in: bool,
    flat_for: i32,
}

impl Grass {
    fn flatten(&mut self, world: &mut World) {
        self.flat_for = self.regrowth;
        world.pose("trampled");
    }

    fn occupant(world: &World, at: Pos) -> Option<ThingId> {
        world.creature_at(at).filter(|it| !it.flies).map(|it| it.id)
    }
}

impl DungeonObject for Grass {
    /// Above monsters, at 9, and the hero, at 10, so that it hides their legs.
    fn z_level(&self) -> i32 {
        11
    }

    fn presence(&self) -> Presence {
        Presence::NONE.hiding(self.flat_for == 0 && !self.was_stood_in)
    }

    fn entered(&mut self, world: &mut World, _: ThingId) {
        self.turn_passed(world);
    }

    fn turn_passed(&mut self, world: &mut World) {
        if self.flat_for > 0 {
            self.flat_for -= 1;
            if self.flat_for == 0 {
                world.pose("idle");
            }
            return;
        }
        let occupant = Self::occupant(world, world.me().at);
        let was_stood_in = std::mem::replace(&mut self.was_stood_in, occupant.is_some());
        match occupant {
            Some(occupant) => world.afflict(occupant, &self.status, None),
            None if was_stood_in => self.flatten(world),
            None => {}
        }
    }

    fn damaged(&mut self, world: &mut World, _: Damage) {
        self.flatten(world);
    }
}

/// Is harder to hit.
#[derive(Behaviour)]
struct Cover {
    /// Taken off each attacker's roll to hit.
    #[param(default = 3, min = 1, max = 100)]
    amount: i32,
}

impl Monster for Cover {
    fn before_blow(&self, view: &View, blow: &mut Blow) {
        if blow.defender == view.me().id {
            blow.advantage -= self.amount;
        }
    }
}

export_plugin!(Plugin::new().object::<Grass>().monster::<Cover>().files(embed_pack!("pack")));
