//! Acid that corrodes a weapon: changing a variable that another pack's behaviour reads.

use waydown_plugin::{Behaviour, Damage, Delivery, Harm, Monster, ThingId, World};

/// Base's `gear` adds this variable to its bonus, and the item's card shows it.
const ENCHANTMENT: &str = "enchantment";

/// Eats into the weapon that strikes it, and the armour that it strikes.
#[derive(Behaviour)]
pub struct Acid {
    /// It corrodes only items with this tag.
    #[param(default = "metal")]
    eats: String,
    /// How many blows in a hundred do it.
    #[param(default = 50, min = 0, max = 100)]
    chance: i32,
    /// It takes an item's enchantment no lower than this.
    #[param(default = -2, min = -100, max = 0)]
    lowest: i32,
}

impl Acid {
    fn corrode(&self, world: &mut World, bearer: ThingId, slot: &str) {
        if let Some(item) = world.worn(bearer, slot)
            && world.has_tag(item.id, &self.eats)
            && world.variable(item.id, ENCHANTMENT) > self.lowest
            && world.chance(self.chance)
        {
            world.add_to_variable(item.id, ENCHANTMENT, -1);
            world.say(format!("Acid eats into the {}!", item.name));
        }
    }
}

impl Monster for Acid {
    // Not `hurt`, which is not told of the blow that kills.
    fn before_damage(&mut self, world: &mut World, harm: &mut Harm) {
        if let Some(attacker) = harm.source
            && harm.by == Delivery::Blow
            && harm.target == world.me().id
        {
            self.corrode(world, attacker, "weapon");
        }
    }

    fn hit(&mut self, world: &mut World, damage: Damage) {
        self.corrode(world, damage.target, "body");
    }
}
