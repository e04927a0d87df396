use waydown_plugin::{Behaviour, DungeonObject, Pos, Role, ThingId, Tile, World};

use crate::surroundings::is_fixture;

/// Takes its user to a free tile in sight.
#[derive(Behaviour)]
pub struct Blink {
    /// How far.
    #[param(default = 7, min = 1, max = 8)]
    range: i32,
}

impl DungeonObject for Blink {
    fn roles(&self) -> Vec<Role> {
        vec![Role::Aimed(self.range), Role::Escapes, Role::Consumed, Role::FullyDeclared]
    }

    fn used(&mut self, world: &mut World, user: ThingId, target: Pos) -> bool {
        leap(world, user, target)
    }
}

/// Returns whether the user gets there, and otherwise says why not.
pub fn leap(world: &mut World, user: ThingId, target: Pos) -> bool {
    // It jumps over creatures and terrain.
    let is_barred = |at: Pos| {
        let is_built_on =
            world.tile(at) != Tile::Floor || world.things_at(at).iter().any(is_fixture);
        is_built_on && !world.can_enter(user, at) && world.creature_at(at).is_none()
    };
    if !world.can_enter(user, target) || world.me().at.line_to(target).any(is_barred) {
        world.say("Something is in the way.");
        return false;
    }
    if user == ThingId::HERO && world.would_strand_hero(target) {
        world.say("There would be no way back from there.");
        return false;
    }
    world.show(world.me().at, "sparkle");
    world.teleport(user, target);
    true
}
