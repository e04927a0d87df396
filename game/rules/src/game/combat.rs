//! Blows: their odds, and one round of them.

use waydown_host::Hook;
use waydown_plugin::{Blow, Class, ThingId};

use super::Game;
use super::health::Cause;
use super::hooks::is_behaviour;
use crate::{Happening, Thing};

/// How many evaded or harmless attacks in a hundred are answered.
const RIPOSTE_CHANCE: i32 = 25;

/// What one attack would do, with every behaviour and piece of equipment counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    pub hit_percent: u32,
    pub least_damage: i32,
    pub most_damage: i32,
}

/// Of all pairs of speed rolls, how many hit.
fn hitting_pairs(attack: i64, advantage: i64, defence: i64) -> i64 {
    // A roll of `a` beats `a + advantage + 1` of the defender's rolls, but no fewer than none or more than all.
    let all = defence + 1;
    let sum_up_to = |n: i64| n.clamp(0, all) * (n.clamp(0, all) + 1) / 2 + (n - all).max(0) * all;
    sum_up_to(attack + advantage + 1) - sum_up_to(advantage)
}

impl Game {
    /// `None` unless both are living creatures. Asking changes nothing.
    pub fn odds(&self, attacker: ThingId, defender: ThingId) -> Option<Odds> {
        let (striker, struck) = (self.world.creature(attacker)?, self.world.creature(defender)?);
        let blow = self.weigh(striker, struck, false);
        let (attack, defence) = (i64::from(striker.speed()), i64::from(struck.speed()));
        let (hits, pairs) =
            (hitting_pairs(attack, blow.advantage.into(), defence), (attack + 1) * (defence + 1));
        Some(Odds {
            hit_percent: if blow.cancelled { 0 } else { ((hits * 100 + pairs / 2) / pairs) as u32 },
            least_damage: blow.damage.max(0),
            most_damage: ((striker.strength() + blow.strength).max(0) + blow.damage).max(0),
        })
    }

    /// An attack that a behaviour asked for.
    pub(super) fn ordered_attack(
        &mut self,
        attacker: ThingId,
        target: ThingId,
        reach: i32,
    ) -> Result<(), String> {
        let has_body = |id| {
            self.world
                .things
                .get(&id)
                .is_some_and(|it| matches!(it.class, Class::Creature | Class::Corpse))
        };
        if attacker == target || !has_body(attacker) || !has_body(target) {
            return Err("an attack is between two creatures".into());
        }
        let Some((from, to)) = self.world.place_of(attacker).zip(self.world.place_of(target))
        else {
            return Ok(());
        };
        if from.distance(to) > reach || !self.world.sees(from, to) {
            return Err(format!("{} cannot reach {}", self.name(attacker), self.name(target)));
        }
        self.attack(attacker, target, false);
        Ok(())
    }

    pub(super) fn attack(&mut self, attacker: ThingId, defender: ThingId, riposte: bool) {
        let Some(at) = self
            .world
            .creature(attacker)
            .and(self.world.creature(defender))
            .and(self.world.place_of(defender))
        else {
            return;
        };
        self.reveal(attacker);
        self.reveal(defender);
        self.turn_toward(attacker, at);
        let (striker, struck) = (&self.world.things[&attacker], &self.world.things[&defender]);
        let blow = self.weigh(striker, struck, riposte);
        let dice = &mut self.run.chance.dice;
        let hit = !blow.cancelled
            && dice.roll(0, striker.speed()) + blow.advantage >= dice.roll(0, struck.speed());
        let damage = if hit {
            (dice.roll(0, striker.strength() + blow.strength) + blow.damage).max(0)
        } else {
            0
        };

        self.world.things[&defender].provoker = Some(attacker);
        let (tone, line) = self.narrate_blow(&blow, hit, damage);
        let seen = self.in_view(attacker) || self.in_view(defender);
        self.tell(
            Happening::Attack { actor: attacker, target: defender, hit, damage, riposte },
            seen,
            tone,
            line,
        );
        if damage > 0 {
            self.hurt(defender, damage, &blow.kind, Cause::Blow(attacker));
            let (target, amount, kind) = (defender, damage, blow.kind.as_str());
            self.notify_creature(
                attacker,
                Hook::Hit { target, amount, kind },
                Hook::BearerHit { target, amount, kind },
            );
        } else if !riposte
            && self.world.place_of(attacker).is_some_and(|it| it.distance(at) == 1)
            && self.run.chance.dice.chance(RIPOSTE_CHANCE)
        {
            self.attack(defender, attacker, true);
        }
    }

    /// Tells a living creature's behaviours, and then its equipment.
    pub(super) fn notify_creature(&mut self, id: ThingId, own: Hook, as_bearer: Hook) {
        let Some(creature) = self.world.creature(id) else { return };
        let equipment: Vec<ThingId> = self.equipment(creature).collect();
        self.notify(id, own);
        equipment.into_iter().for_each(|item| self.notify(item, as_bearer));
    }

    pub(super) fn equipment(&self, bearer: &Thing) -> impl Iterator<Item = ThingId> {
        bearer.bag.items().filter(|&item| self.world.thing(item).is_some_and(|it| it.equipped))
    }

    /// Lets the attacker, its equipment, the defender and its equipment alter a blow, in that order.
    fn weigh(&self, attacker: &Thing, defender: &Thing, riposte: bool) -> Blow {
        let mut blow = Blow::new(attacker.id, defender.id, &attacker.kind().damage_kind, riposte);
        for id in [attacker, defender]
            .into_iter()
            .flat_map(|side| [side.id].into_iter().chain(self.equipment(side)))
        {
            // Each part sees what the one before did.
            self.each_part(id, is_behaviour, |part| {
                if let Some((answer, _)) = self.call(id, part, Hook::BeforeBlow(&blow), None) {
                    answer.alter(&mut blow);
                }
            });
        }
        blow.cancelled |= self.is_immune(defender.id, &blow.kind);
        blow
    }
}

#[cfg(test)]
mod tests {
    use super::hitting_pairs;

    #[test]
    fn the_formula_counts_what_the_dice_would_do() {
        for (attack, defence, advantage) in
            (0..6).flat_map(|a| (0..6).flat_map(move |d| (-8..8).map(move |it| (a, d, it))))
        {
            let counted = (0..=attack)
                .flat_map(|a| (0..=defence).filter(move |&d| a + advantage >= d))
                .count();
            assert_eq!(
                hitting_pairs(attack, advantage, defence),
                counted as i64,
                "{attack} {advantage} {defence}"
            );
        }
    }
}
