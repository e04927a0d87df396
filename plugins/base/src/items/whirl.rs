use waydown_plugin::{Behaviour, DungeonObject, Pos, Role, ThingId, View, World};

use crate::surroundings::foe_at;

/// Its user strikes each foe round her, corners too, and drives it back.
#[derive(Behaviour)]
pub struct Whirl {
    /// How far each slides.
    #[param(default = 1, min = 0, max = 8)]
    push: i32,
}

impl DungeonObject for Whirl {
    fn roles(&self) -> Vec<Role> {
        vec![Role::Damages(6), Role::FullyDeclared]
    }

    fn target_area(&self, view: &View, _: ThingId, _: Pos) -> Vec<Pos> {
        let here = view.me().at;
        here.around().into_iter().filter(|&at| view.sees(here, at)).collect()
    }

    fn used(&mut self, world: &mut World, user: ThingId, here: Pos) -> bool {
        let (Some(me), area) = (world.thing(user), self.target_area(world, user, here)) else {
            return false;
        };
        let foes: Vec<_> = area.iter().filter_map(|&at| foe_at(world, me.side, at)).collect();
        if foes.is_empty() {
            world.say("There is no foe within reach.");
        }
        for foe in &foes {
            world.show(foe.at, "slash");
            world.attack(user, foe.id);
            here.direction_to(foe.at)
                .into_iter()
                .for_each(|way| world.push(foe.id, way, self.push));
        }
        !foes.is_empty()
    }
}
