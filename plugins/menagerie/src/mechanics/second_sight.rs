//! An ability. It is written as an item is, and its YAML says `carry: ability` and a `cooldown`.

use waydown_plugin::{Behaviour, DungeonObject, Pos, Role, ThingId, World};

/// Shows the hero the creatures near her, hidden or not and through walls.
#[derive(Behaviour)]
pub struct SecondSight {
    /// How far it reaches.
    #[param(default = 12, min = 1, max = 64)]
    range: i32,
    /// The turns for which she sees them.
    #[param(default = 15, min = 1, max = 1000)]
    turns: i32,
}

impl DungeonObject for SecondSight {
    fn roles(&self) -> Vec<Role> {
        vec![Role::FullyDeclared]
    }

    fn used(&mut self, world: &mut World, user: ThingId, at: Pos) -> bool {
        let mut sensed = world.things_near(at, self.range);
        sensed.retain(|it| it.is_creature() && it.id != user);
        // The nearest come first, and one call may queue only so many effects.
        sensed.truncate(200);
        for creature in &sensed {
            world.detect(creature.id, self.turns);
        }
        world.say(match sensed.len() {
            0 => "Nothing stirs nearby.".to_owned(),
            1 => "One creature stirs nearby.".to_owned(),
            count => format!("{count} creatures stir nearby."),
        });
        true
    }
}
