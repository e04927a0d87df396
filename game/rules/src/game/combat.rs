//! Blows: their odds, and one round of them.

use smallvec::SmallVec;
use waydown_content::limits;
use waydown_plugin::{Blow, Delivery, Harm, Role, ThingId};
use waydown_runtime::Hook;

use super::Game;
use super::action::Refusal;
use super::interception::Ruling;
use super::perception::BLOW_LOUDNESS;

use crate::event::DamageCause;
use crate::narration::lines;
use crate::{Happening, Thing, World};

/// How many evaded or harmless attacks in a hundred are answered.
const RIPOSTE_CHANCE: i32 = 25;
/// The chance to hit at equal speeds, in percent.
pub const EVEN_HIT: i32 = 90;
/// What each point of speed above or below the other's does to that.
pub const SPEED_WORTH: i32 = 3;
/// Speed alone takes the chance no lower.
const LEAST_HIT: i32 = 50;
const ADVANTAGE_WORTH: i32 = 5;

/// What one attack would do, with every behaviour and piece of equipment counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    pub hit_percent: u32,
    pub least_damage: i32,
    pub most_damage: i32,
}

/// The chance to hit, in percent.
fn hit_percent(attack: i32, advantage: i32, defence: i32) -> i32 {
    let by_speed = match defence {
        0 => 100,
        _ => (EVEN_HIT + SPEED_WORTH * (attack - defence)).clamp(LEAST_HIT, 100),
    };
    by_speed.saturating_add(advantage.saturating_mul(ADVANTAGE_WORTH)).clamp(0, 100)
}

/// A blow as it begins, and who may alter it: the attacker, its equipment, the defender and its
/// equipment, in that order.
fn plain_blow(world: &World, sides: [ThingId; 2], riposte: bool) -> (Blow, SmallVec<[ThingId; 8]>) {
    let is_disarmed = world.things[&sides[0]].is_disarmed();
    let with_equipment = |id| {
        let counts = move |_: &ThingId| id != sides[0] || !is_disarmed;
        [id].into_iter().chain(world.equipment(&world.things[&id]).filter(counts))
    };
    let blow = Blow::new(sides[0], sides[1], &world.things[&sides[0]].kind().damage_kind, riposte);
    (blow, sides.into_iter().flat_map(with_equipment).collect())
}

/// The least and the most that a blow can do. Armour that does not stop its best lets 1 through.
fn damage_range(striker: &Thing, blow: &Blow) -> (i32, i32) {
    let strength = (striker.strength() + blow.strength).max(0);
    let most = (strength + blow.damage).clamp(0, limits::NUMBER);
    (((strength + 1) / 2 + blow.damage).max(1).min(most), most)
}

/// A blow on the unaware does half as much again as the most that any other could.
fn surprise_damage(striker: &Thing, blow: &Blow) -> i32 {
    let (_, top) = damage_range(striker, blow);
    (top + (top + 1) / 2).min(limits::NUMBER)
}

/// The damage of a blow that has hit. Its item is the equipment that claims to add the most to it.
fn harm_of(world: &World, blow: &Blow, amount: i32) -> Harm {
    let arms = |&item: &ThingId| {
        let roles = world.things[&item].profile.roles.iter();
        roles.filter_map(|it| if let Role::Arms(arms) = it { Some(*arms) } else { None }).max()
    };
    let attacker = &world.things[&blow.attacker];
    let worn = world.equipment(attacker).filter(|it| arms(it) > Some(0) && !attacker.is_disarmed());
    let mut harm = Harm::new(blow.defender, amount, &blow.kind, Delivery::Blow);
    (harm.source, harm.item) = (Some(blow.attacker), worn.max_by_key(arms));
    harm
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
        let (hits, (mut least, mut most)) = match struck.is_unaware() {
            true => (100, [surprise_damage(striker, &blow); 2].into()),
            false => (
                hit_percent(striker.speed(), blow.advantage, struck.speed()),
                damage_range(striker, &blow),
            ),
        };
        if !blow.cancelled && !self.interceptors::<Harm>(Some(attacker), defender, None).is_empty()
        {
            let harm = harm_of(&self.world, &blow, 0);
            let felt = |amount| {
                let mut harm = harm.clone();
                harm.amount = amount;
                self.behaviours.at_both_ends(|it| self.forecast_harm(harm.clone(), it))
            };
            let ends = [least, most].into_iter().flat_map(felt);
            (least, most) =
                ends.fold((i32::MAX, 0), |(least, most), it| (it.min(least), it.max(most)));
        }
        Some(Odds {
            hit_percent: if blow.cancelled { 0 } else { hits as u32 },
            least_damage: least,
            most_damage: most,
        })
    }

    /// One blow, and perhaps a riposte.
    pub(super) fn attack(
        &mut self,
        attacker: ThingId,
        defender: ThingId,
        riposte: bool,
    ) -> Result<(), Refusal> {
        let both = self.world.creature(attacker).and(self.world.creature(defender));
        let at = both.and(self.world.place_of(defender)).ok_or(Refusal::DEAD)?;
        self.unmask(attacker);
        self.unmask(defender);
        self.world.turn_toward(attacker, at);
        let (mut blow, asked) = plain_blow(&self.world, [attacker, defender], riposte);
        for id in asked {
            self.ask(id, &mut blow);
        }
        blow.cancelled |= self.world.is_immune(defender, &blow.kind);
        let (striker, struck) = (&self.world.things[&attacker], &self.world.things[&defender]);
        let (dice, surprise) = (&mut self.run.dice, struck.is_unaware());
        let hit = !blow.cancelled
            && (surprise
                || dice.chance(hit_percent(striker.speed(), blow.advantage, struck.speed())));
        let rolled = match (hit, surprise) {
            (false, _) => 0,
            (_, true) => surprise_damage(striker, &blow),
            _ => {
                let (least, most) = damage_range(striker, &blow);
                dice.roll(least, most)
            }
        };

        self.world.things[&defender].provoker = Some(attacker);
        let mut harm = (rolled > 0).then(|| harm_of(&self.world, &blow, rolled));
        let Ruling { batches, passed } =
            harm.as_mut().map(|it| self.rule_on(it)).unwrap_or_default();
        let is_turned = harm.as_ref().is_some_and(|it| it.cancelled || it.target != defender);
        let harm = harm.filter(|it| self.check_harm(it).is_ok());
        let felt = harm.as_ref().filter(|_| !is_turned);
        let damage = felt.map_or(0, |it| it.amount);
        if let Some(felt) = felt {
            blow.kind.clone_from(&felt.kind);
        }

        let (tone, line) = lines::blow(&self.world, &blow, (hit, surprise), damage, is_turned);
        let seen = self.world.in_view(attacker) || self.world.in_view(defender);
        let happening =
            Happening::Attack { actor: attacker, target: defender, hit, damage, riposte, surprise };
        self.narrator.emit_line(happening, seen, tone, line);
        self.apply(batches);
        match harm {
            Some(harm) => {
                let sender = harm.source.filter(|_| is_turned && !passed.is_empty());
                self.land_blow(
                    attacker,
                    &harm,
                    sender.map_or(DamageCause::Blow, DamageCause::Effect),
                )
            }
            None if surprise => self.tell_of_miss(&blow, false),
            None => self.miss(&blow, !hit && !blow.cancelled),
        }
        self.alert(defender, self.world.place_of(attacker));
        self.make_noise(at, BLOW_LOUDNESS);
        Ok(())
    }

    fn land_blow(&mut self, attacker: ThingId, harm: &Harm, cause: DamageCause) {
        if self.land(harm, cause).is_ok()
            && harm.source == Some(attacker)
            && harm.target != attacker
        {
            let Harm { target, amount, ref kind, by, item, .. } = *harm;
            let own = Hook::Hit { target, amount, kind, by, item };
            match self.world.creature(attacker).is_some_and(Thing::is_disarmed) {
                true => self.notify(attacker, &own),
                false => self.notify_creature(
                    attacker,
                    &own,
                    &Hook::BearerHit { target, amount, kind, by, item },
                ),
            }
        }
    }

    fn tell_of_miss(&mut self, &Blow { attacker, defender, .. }: &Blow, evaded: bool) {
        let hook = Hook::Missed { attacker, defender, evaded };
        self.notify_creature(attacker, &hook, &hook);
        self.notify_creature(defender, &hook, &hook);
    }

    fn miss(&mut self, blow @ &Blow { attacker, defender, riposte, .. }: &Blow, evaded: bool) {
        self.tell_of_miss(blow, evaded);
        let places = self.world.place_of(attacker).zip(self.world.place_of(defender));
        if !riposte
            && places.is_some_and(|(a, b)| a.distance(b) == 1)
            && self.run.dice.chance(RIPOSTE_CHANCE)
        {
            // Either may have died of the other's hooks.
            _ = self.attack(defender, attacker, true);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::hit_percent;

    #[test]
    fn speed_tilts_the_odds_and_advantage_can_settle_them() {
        let cases = [
            ((9, 0, 9), 90),
            ((9, 0, 7), 96),
            ((5, 0, 9), 78),
            ((1, 0, 1_000_000), 50),
            ((0, 0, 0), 100),
            ((9, -2, 9), 80),
            ((1_000_000, -20, 1), 0),
            ((1, i32::MAX, 1_000_000), 100),
        ];
        for ((attack, advantage, defence), percent) in cases {
            assert_eq!(hit_percent(attack, advantage, defence), percent, "{attack} {defence}");
        }
    }
}
