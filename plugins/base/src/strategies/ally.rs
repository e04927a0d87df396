use waydown_plugin::{Behaviour, Decision, Direction, Pos, Role, Side, Strategy, World};

use super::moves::{engage, foe_in_sight};

/// Waits until the hero comes beside it. Then it follows her, down the stairs too, and fights for her.
/// It steps off a mark or a trap first.
#[derive(Behaviour)]
pub struct Ally {
    /// It goes for foes within this distance.
    #[param(default = 4, min = 1, max = 8)]
    range: i32,
    /// The line shown when it joins.
    #[param(default = "You have made a friend.")]
    greeting: String,
}

/// If it stands on a mark or a trap, the safe step that is nearest to `hero`.
fn way_out_of_harm(world: &World, hero: Pos) -> Option<Direction> {
    let me = world.me();
    let is_trap = |id| id != me.id && world.roles(id).iter().any(|it| matches!(it, Role::Hurts(_)));
    if !world.is_marked(me.at) && !world.things_at(me.at).iter().any(|it| is_trap(it.id)) {
        return None;
    }
    let is_safe = |&at: &Pos| world.is_safe(me.id, at) && !world.is_marked(at);
    let refuges = me.at.neighbours().into_iter().filter(is_safe);
    me.at.direction_to(refuges.min_by_key(|at| at.distance(hero))?)
}

impl Strategy for Ally {
    fn decide(&mut self, world: &mut World) -> Decision {
        let (me, hero) = (world.me(), world.hero());
        let distance = me.at.distance(hero.at);
        if me.side == Side::Neutral {
            if distance <= 1 {
                world.change_side(me.id, hero.side);
                world.show(me.at, "sparkle");
                world.announce(&self.greeting);
            }
            return Decision::Wait;
        }
        if let Some(way) = way_out_of_harm(world, hero.at) {
            return Decision::Step(way);
        }
        match foe_in_sight(world, self.range) {
            Some(foe) if distance <= 2 * self.range => engage(world, &foe),
            _ if distance > 2 => world.step_toward(hero.at).into(),
            _ => Decision::Wait,
        }
    }
}
