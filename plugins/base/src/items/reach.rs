use waydown_plugin::{Behaviour, Blow, DungeonObject, Pos, Role, SpriteRef, ThingId, View, World};

use super::gear::enchantment;
use super::spell::flight;

/// Once wielded, using it again strikes an ordinary blow from afar, as often as its bearer likes.
#[derive(Behaviour)]
pub struct Reach {
    /// How far.
    #[param(default = 2, min = 2, max = 8)]
    range: i32,
    /// Whether it strikes everyone on the way, and not only the first.
    #[param(default = false)]
    pierces: bool,
    /// What flies.
    #[param]
    missile: Option<SpriteRef>,
    /// For a weapon with no `gear`: whether its variable `enchantment` adds to its damage.
    #[param(default = false)]
    enchantable: bool,
}

impl DungeonObject for Reach {
    fn roles(&self) -> Vec<Role> {
        vec![
            Role::Aimed(self.range),
            Role::Damages(3),
            Role::Arms(1 + self.range / 4),
            Role::FullyDeclared,
        ]
    }

    fn before_blow(&self, view: &View, blow: &mut Blow) {
        if self.enchantable && view.acts_for() == blow.attacker {
            blow.damage += enchantment(view);
        }
    }

    fn target_area(&self, view: &View, _: ThingId, target: Pos) -> Vec<Pos> {
        flight(view, target, self.pierces)
    }

    fn used(&mut self, world: &mut World, user: ThingId, target: Pos) -> bool {
        let area = self.target_area(world, user, target);
        let victims: Vec<_> = area
            .iter()
            .filter_map(|&at| world.creature_at(at))
            .filter(|it| !it.disguised)
            .collect();
        if let Some((missile, last)) = self.missile.as_ref().zip(victims.last()) {
            world.bolt(last.at, missile, 0, "");
        }
        // The farthest first, before a blow can push anyone out of sight.
        victims.iter().rev().for_each(|it| world.attack(user, it.id));
        !victims.is_empty()
    }
}
