//! Blows: their odds, and one round of them.

use smallvec::SmallVec;
use waydown_plugin::{Blow, ThingId};
use waydown_runtime::Hook;

use super::Game;
use crate::event::DamageCause;
use crate::narration::lines;
use crate::{Happening, World};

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

/// A blow as it begins, and who may alter it: the attacker, its equipment, the defender and its
/// equipment, in that order.
fn plain_blow(world: &World, sides: [ThingId; 2], riposte: bool) -> (Blow, SmallVec<[ThingId; 8]>) {
    let with_equipment = |id| [id].into_iter().chain(world.equipment(&world.things[&id]));
    let blow = Blow::new(sides[0], sides[1], &world.things[&sides[0]].kind().damage_kind, riposte);
    (blow, sides.into_iter().flat_map(with_equipment).collect())
}

impl Game {
    /// `None` unless both are living creatures.
    pub fn odds(&self, attacker: ThingId, defender: ThingId) -> Option<Odds> {
        let (striker, struck) = (self.world.creature(attacker)?, self.world.creature(defender)?);
        let (mut blow, asked) = plain_blow(&self.world, [attacker, defender], false);
        for id in asked {
            self.forecast(id, &mut blow);
        }
        blow.cancelled |= self.world.is_immune(defender, &blow.kind);
        let (attack, defence) = (i64::from(striker.speed()), i64::from(struck.speed()));
        let (hits, pairs) =
            (hitting_pairs(attack, blow.advantage.into(), defence), (attack + 1) * (defence + 1));
        Some(Odds {
            hit_percent: if blow.cancelled { 0 } else { ((hits * 100 + pairs / 2) / pairs) as u32 },
            least_damage: blow.damage.max(0),
            most_damage: ((striker.strength() + blow.strength).max(0) + blow.damage).max(0),
        })
    }

    /// One blow, and perhaps a riposte.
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
        self.world.turn_toward(attacker, at);
        let (mut blow, asked) = plain_blow(&self.world, [attacker, defender], riposte);
        for id in asked {
            self.ask(id, &mut blow);
        }
        blow.cancelled |= self.world.is_immune(defender, &blow.kind);
        let (striker, struck) = (&self.world.things[&attacker], &self.world.things[&defender]);
        let dice = &mut self.run.dice;
        let hit = !blow.cancelled
            && dice.roll(0, striker.speed()) + blow.advantage >= dice.roll(0, struck.speed());
        let damage = if hit {
            (dice.roll(0, striker.strength() + blow.strength) + blow.damage).max(0)
        } else {
            0
        };

        self.world.things[&defender].provoker = Some(attacker);
        let (tone, line) = lines::blow(&self.world, &blow, hit, damage);
        let seen = self.world.in_view(attacker) || self.world.in_view(defender);
        self.narrator.emit_line(
            Happening::Attack { actor: attacker, target: defender, hit, damage, riposte },
            seen,
            tone,
            line,
        );
        if damage > 0 {
            self.hurt(defender, damage, &blow.kind, DamageCause::Blow(attacker));
            let (target, amount, kind) = (defender, damage, blow.kind.as_str());
            self.notify_creature(
                attacker,
                &Hook::Hit { target, amount, kind },
                &Hook::BearerHit { target, amount, kind },
            );
        } else if !riposte
            && self.world.place_of(attacker).is_some_and(|it| it.distance(at) == 1)
            && self.run.dice.chance(RIPOSTE_CHANCE)
        {
            self.attack(defender, attacker, true);
        }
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
