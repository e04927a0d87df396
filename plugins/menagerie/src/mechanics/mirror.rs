//! A mirror totem: sending damage and statuses elsewhere, for itself and within an aura.

use waydown_plugin::{Behaviour, Delivery, Dose, Harm, Monster, ThingId, World};

/// Sends each bolt back to whoever cast it, with the status that it carries.
#[derive(Behaviour)]
pub struct Mirror {
    /// It does the same for those on its side within this distance.
    #[param(default = 0, min = 0, max = 8)]
    shelters: i32,
}

/// Whether this is a bolt at one of its own side. If so, it says that it turns it.
fn turns_back(world: &mut World, by: Delivery, target: ThingId) -> bool {
    let me = world.me();
    let is_friend = world.thing(target).is_some_and(|it| it.is_creature() && it.side == me.side);
    if by != Delivery::Bolt || !is_friend {
        return false;
    }
    world.animate(me.id, "flash");
    world.say(format!("{} turns the bolt back!", me.name));
    true
}

impl Monster for Mirror {
    fn aura(&self) -> Option<i32> {
        Some(self.shelters)
    }

    // The bolt's status follows its damage. Each thing can redirect it once, so two mirrors end.
    fn before_damage(&mut self, world: &mut World, harm: &mut Harm) {
        if turns_back(world, harm.by, harm.target) {
            harm.reflect();
            // It is this thing's doing, and not that of the friend whom it shelters.
            harm.source = Some(world.me().id);
        }
    }

    // For a bolt that does no damage, such as a web.
    fn before_status(&mut self, world: &mut World, dose: &mut Dose) {
        if turns_back(world, dose.by, dose.target) {
            dose.reflect();
            dose.source = Some(world.me().id);
        }
    }
}
