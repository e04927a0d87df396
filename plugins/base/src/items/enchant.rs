use waydown_plugin::{
    Behaviour, Choice, DungeonObject, Pos, Prompt, PromptOption, Role, ThingId, View, World,
};

use super::gear::ENCHANTMENT;

/// Adds 1 to the `enchantment` of a weapon or an armour that the hero picks.
#[derive(Behaviour)]
pub struct Enchant;

/// An option for each weapon and armour of the hero's, with its enchantment. What she wears comes first.
pub fn options(view: &View) -> Vec<(PromptOption, i32)> {
    let mut gear = view.carried(ThingId::HERO);
    gear.retain(|it| matches!(view.slot(it.id).as_deref(), Some("weapon" | "body")));
    // Anything else would take the price and gain nothing.
    let counts = |role: &Role| matches!(role, Role::Arms(_) | Role::Guards(_));
    gear.retain(|it| view.roles(it.id).iter().any(counts));
    gear.sort_by_key(|it| !it.equipped);
    let options = gear.into_iter().map(|item| {
        let level = view.variable(item.id, ENCHANTMENT);
        let option = PromptOption::new(format!("{} {:+}", item.name, level + 1)).thing(item.id);
        (if item.equipped { option.role(Role::Arms(1)) } else { option }, level)
    });
    options.collect()
}

pub fn improve(world: &mut World, choice: Choice) -> bool {
    let Some(item) = choice.thing.and_then(|it| world.thing(it)) else { return false };
    world.show(item.at, "sparkle");
    world.say(format!("The {} is now {:+}.", item.name, world.variable(item.id, ENCHANTMENT) + 1));
    world.add_to_variable(item.id, ENCHANTMENT, 1);
    true
}

impl DungeonObject for Enchant {
    fn roles(&self) -> Vec<Role> {
        vec![Role::Boon, Role::Consumed, Role::FullyDeclared]
    }

    fn used(&mut self, world: &mut World, user: ThingId, _: Pos) -> bool {
        let options = options(world);
        if user != ThingId::HERO || options.is_empty() {
            world.say("There is no weapon or armour to work on.");
        } else {
            world.ask(
                options.into_iter().fold(Prompt::new("Improve which?"), |all, it| all.option(it.0)),
            );
        }
        false
    }

    fn chosen(&mut self, world: &mut World, choice: Choice) -> bool {
        improve(world, choice)
    }
}
