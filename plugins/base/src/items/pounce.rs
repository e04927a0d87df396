use waydown_plugin::{Behaviour, DungeonObject, Pos, Role, Thing, ThingId, View, World};

use super::blink::leap;
use crate::surroundings::foe_at;

/// Its user leaps to a free tile, or else behind a foe, and strikes it.
#[derive(Behaviour)]
pub struct Pounce {
    /// How far.
    #[param(default = 3, min = 1, max = 8)]
    range: i32,
}

fn prey<'call>(view: &View<'call>, user: ThingId, at: Pos) -> Option<Thing<'call>> {
    foe_at(view, view.thing(user)?.side, at)
}

/// The safe tile beside a foe that is nearest to its back.
fn landing(view: &View, user: ThingId, foe: &Thing) -> Option<Pos> {
    let (here, back) = (view.me().at, foe.at.step(foe.facing.opposite()));
    let is_free = |&at: &Pos| {
        at == here || (view.is_safe(user, at) && !view.is_marked(at) && view.sees(here, at))
    };
    foe.at.neighbours().into_iter().filter(is_free).min_by_key(|at| at.distance(back))
}

impl DungeonObject for Pounce {
    fn roles(&self) -> Vec<Role> {
        vec![Role::Aimed(self.range), Role::Escapes, Role::Damages(8), Role::FullyDeclared]
    }

    /// The foe's tile, and the one that its user would land on.
    fn target_area(&self, view: &View, user: ThingId, target: Pos) -> Vec<Pos> {
        let landing = prey(view, user, target).and_then(|foe| landing(view, user, &foe));
        [target].into_iter().chain(landing.filter(|&at| at != view.me().at)).collect()
    }

    fn used(&mut self, world: &mut World, user: ThingId, target: Pos) -> bool {
        let Some(foe) = prey(world, user, target) else { return leap(world, user, target) };
        let (here, landing) = (world.me().at, landing(world, user, &foe));
        let has_landed = landing.is_some_and(|at| at == here || leap(world, user, at));
        if has_landed {
            world.attack(user, foe.id);
        } else if landing.is_none() {
            world.say("There is nowhere to land.");
        }
        has_landed
    }
}
