use waydown_plugin::{Behaviour, DungeonObject, Pos, Role, Thing, ThingId, View, World};

use super::blink::leap;

/// Its user leaps to a free tile, or else behind a foe, and strikes it.
#[derive(Behaviour)]
pub struct Pounce {
    /// How far.
    #[param(default = 3, min = 1, max = 8)]
    range: i32,
}

fn prey<'call>(view: &View<'call>, user: ThingId, at: Pos) -> Option<Thing<'call>> {
    let side = view.thing(user)?.side;
    view.creature_at(at).filter(|it| !it.disguised && it.side.fights(side))
}

impl DungeonObject for Pounce {
    fn roles(&self) -> Vec<Role> {
        vec![Role::Aimed(self.range), Role::Escapes, Role::Damages(8), Role::FullyDeclared]
    }

    fn used(&mut self, world: &mut World, user: ThingId, target: Pos) -> bool {
        let Some(foe) = prey(world, user, target) else { return leap(world, user, target) };
        let (here, back) = (world.me().at, target.step(foe.facing.opposite()));
        let is_free = |&at: &Pos| at == here || (world.is_safe(user, at) && !world.is_marked(at));
        let landing =
            target.neighbours().into_iter().filter(is_free).min_by_key(|at| at.distance(back));
        let has_landed = landing.is_some_and(|at| at == here || leap(world, user, at));
        if has_landed {
            world.attack(user, foe.id);
        } else if landing.is_none() {
            world.say("There is nowhere to land.");
        }
        has_landed
    }
}
