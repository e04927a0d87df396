use waydown_plugin::{Behaviour, Damage, Delivery, DungeonObject, Role, World, limits};

use crate::surroundings::foe_at;

/// A weapon whose blow carries on into every other foe round its bearer, corners too.
#[derive(Behaviour)]
pub struct Sweep;

const KIND: &str = "slashing";

impl DungeonObject for Sweep {
    fn roles(&self) -> Vec<Role> {
        vec![Role::Arms(1), Role::Deals(KIND.into()), Role::FullyDeclared]
    }

    fn bearer_hit(&mut self, world: &mut World, damage: Damage) {
        let Some(bearer) = damage.source.and_then(|it| world.thing(it)) else { return };
        for at in bearer.at.around() {
            if let Some(other) = foe_at(world, bearer.side, at).filter(|it| it.id != damage.target)
            {
                world.show(at, "slash");
                world.damage_by(Delivery::Area, other.id, damage.amount.min(limits::NUMBER), KIND);
            }
        }
    }
}
