//! Sides, corpses and spawning.

use waydown_plugin::*;

/// Raises the dead, as what they were, on its own side.
#[derive(Behaviour)]
pub struct Necromancer;

impl Strategy for Necromancer {
    fn decide(&mut self, world: &mut World) -> Decision {
        let me = world.me();
        let is_fit = |it: &Thing| it.class == Class::Corpse && world.can_enter(me.id, it.at);
        if let Some(corpse) = world.things_near(me.at, 5).into_iter().find(is_fit) {
            world.remove(corpse.id);
            let risen = world.spawn(Spawn::new(corpse.kind, corpse.at).side(me.side).owner(me.id));
            world.change_stat(risen, Stat::Health, 100);
        }
        Decision::Wait
    }
}

/// Leaves a flame on each tile that it steps off.
#[derive(Behaviour)]
pub struct FireTrail;

impl Monster for FireTrail {
    fn moved(&mut self, world: &mut World, from: Pos) {
        world.spawn(Spawn::new("flame", from).param("turns", 3).owner(world.me().id));
    }
}

/// Burns whoever steps in, and soon goes out.
#[derive(Behaviour)]
pub struct Flame {
    /// How long it lasts.
    #[param(min = 1)]
    turns: i32,
    age: i32,
}

impl DungeonObject for Flame {
    fn presence(&self) -> Presence {
        Presence::NONE.harming(Whom::EVERYONE)
    }

    fn entered(&mut self, world: &mut World, mover: ThingId) {
        world.damage(mover, 4, "fire");
    }

    fn turn_passed(&mut self, world: &mut World) {
        self.age += 1;
        if self.age >= self.turns {
            world.remove(world.me().id);
        }
    }
}
