//! Crawl's hydra: several blows in one action, and a weapon that makes matters worse.

use waydown_plugin::*;

/// Bites once for each of its `heads`, a variable. A blade cuts one off, and two grow back.
#[derive(Behaviour)]
pub struct Hydra {
    /// The most heads that it can have.
    #[param(default = 6, min = 1, max = 20)]
    most: i32,
    /// The weapons that cut off a head.
    #[param(default = ["sword", "axe", "leech-blade"])]
    blades: Vec<ThingRef>,
    /// While it has this, no head grows back.
    #[param(default = "burning")]
    unless: StatusRef,
    bites_left: i32,
}

const HEADS: &str = "heads";

impl Monster for Hydra {
    fn before_action(&mut self, world: &mut World, attempt: &mut Attempt) {
        if matches!(attempt.action, Action::Attack(_)) && self.bites_left == 0 {
            self.bites_left = world.variable(attempt.actor, HEADS);
        }
    }

    fn hearing(&self) -> Option<i32> {
        (self.bites_left > 0).then_some(0)
    }

    /// Each bite waits for the last, since a riposte may have stunned it or knocked it away.
    fn heard(&mut self, world: &mut World, event: Event) {
        let Event::Attacked { attacker, defender, .. } = event else { return };
        let me = world.me();
        if attacker != me.id {
            return;
        }
        let is_near = |it: Thing| it.is_creature() && it.at.distance(me.at) == 1;
        if self.bites_left > 1 && me.pace > 0 && world.thing(defender).is_some_and(is_near) {
            self.bites_left -= 1;
            world.attack(me.id, defender);
        } else {
            self.bites_left = 0;
        }
    }

    fn hurt(&mut self, world: &mut World, damage: Damage) {
        let is_blade = |item| self.blades.iter().any(|blade| world.is_kind(item, blade));
        if damage.by != Delivery::Blow || !damage.item.is_some_and(is_blade) {
            return;
        }
        let me = world.me();
        let heads = world.variable(me.id, HEADS);
        if world.status(me.id, &self.unless) > 0 {
            world.say(format!("{} loses a head, and the stump is sealed.", me.name));
            world.add_to_variable(me.id, HEADS, -1);
            if heads <= 1 {
                world.kill(me.id, damage.kind);
            }
        } else if heads < self.most {
            world.say(format!("{} loses a head, and grows two!", me.name));
            world.add_to_variable(me.id, HEADS, 1);
        }
    }
}
