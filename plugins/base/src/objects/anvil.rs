use waydown_plugin::{
    Behaviour, Choice, Contact, DungeonObject, Presence, Prompt, Role, ThingId, World,
};

use super::coins::GOLD;
use crate::items::enchant::{improve, options};

/// For gold, adds 1 to the `enchantment` of a weapon or an armour that the hero picks.
#[derive(Behaviour)]
pub struct Anvil {
    /// For the first.
    #[param(default = 40, min = 0, max = 100000)]
    price: i32,
    /// Added for each that the item already has.
    #[param(default = 30, min = 0, max = 100000)]
    dearer: i32,
}

impl DungeonObject for Anvil {
    fn roles(&self) -> Vec<Role> {
        vec![Role::Choice]
    }

    fn presence(&self) -> Presence {
        Presence::SOLID
    }

    fn contact(&mut self, world: &mut World, mover: ThingId) -> Contact {
        if mover == ThingId::HERO {
            let priced = options(world).into_iter().map(|(option, level)| {
                option.price(GOLD, self.price + self.dearer * level.clamp(0, 1000))
            });
            let prompt = Prompt::new("A weapon gains 1 damage, and an armour stops 1 more.");
            world.ask(priced.fold(prompt, Prompt::option).option("Leave it"));
        }
        Contact::Refuse
    }

    fn chosen(&mut self, world: &mut World, choice: Choice) -> bool {
        improve(world, choice)
    }
}
