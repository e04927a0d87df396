//! A scroll of enchanting: asking the player to pick an item.

use waydown_plugin::{Behaviour, Choice, DungeonObject, Pos, Prompt, Role, ThingId, World};

/// Raises the enchantment of one weapon or piece of armour that the hero picks.
#[derive(Behaviour)]
pub struct Enchanting {
    /// By how much.
    #[param(default = 1, min = 1, max = 100)]
    amount: i32,
}

impl DungeonObject for Enchanting {
    fn roles(&self) -> Vec<Role> {
        vec![Role::Bolsters, Role::Consumed, Role::FullyDeclared]
    }

    fn used(&mut self, world: &mut World, user: ThingId, _: Pos) -> bool {
        let is_gear = |&id: &ThingId| world.has_tag(id, "weapon") || world.has_tag(id, "armour");
        let gear: Vec<_> = world.carried(user).iter().map(|it| it.id).filter(is_gear).collect();
        if gear.is_empty() {
            world.say("There is no weapon or armour to enchant.");
        } else if user == ThingId::HERO {
            world.ask(Prompt::new("Enchant what?").things(gear));
        }
        // The scroll and the turn are spent only once `chosen` returns true.
        false
    }

    fn chosen(&mut self, world: &mut World, choice: Choice) -> bool {
        let Some(item) = choice.thing.and_then(|id| world.thing(id)) else { return false };
        world.add_to_variable(item.id, "enchantment", self.amount);
        world.show(item.at, "sparkle");
        world.say(format!("The {} glows blue.", item.name));
        true
    }
}
