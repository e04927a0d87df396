//! Forecasting what a monster will do next.

use waydown_plugin::{Decision, Direction, Pos, ThingId};
use waydown_runtime::{Answer, Effect, Hook};

use super::Game;
use crate::Thing;
use crate::behaviours::{Attachment, FirstDecision, Instance, Rolls};
use crate::paths::Paths;
use crate::world::ACTION_ENERGY;

/// The pose of a monster that is getting something ready.
const WINDUP: &str = "windup";

/// What an action comes to, from the mildest to the gravest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Plan {
    Wait,
    Retreat,
    Approach,
    /// It heals or strengthens itself or a friend.
    Aid,
    Summon,
    /// It gets something ready: marks tiles, sets an object down, or takes the pose for it.
    WindUp,
    /// It gives a foe a status, moves it or robs it.
    Hex,
    Shoot,
    Strike,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Intent {
    pub plan: Plan,
    /// Otherwise the dice may give something milder.
    pub is_sure: bool,
}

impl Game {
    /// What a monster would do if it acted now, with the hero where she is. `None` if it is unaware,
    /// or is no living monster.
    pub fn intent(&self, id: ThingId) -> Option<Intent> {
        let monster = self.world.thing(id).filter(|it| it.is_actor() && !it.is_unaware())?;
        let sure = |plan| Some(Intent { plan, is_sure: true });
        // A slowed hero gives it more than one round.
        let rounds = (ACTION_ENERGY as u32).div_ceil(self.world.hero().pace().max(1) as u32) as i32;
        if monster.energy + monster.pace() * rounds < ACTION_ENERGY {
            return sure(Plan::Wait);
        }
        if let Some(mark) = self.world.marks.iter().find(|it| it.owner == id) {
            return sure(if self.world.turns_until(mark) <= 1 {
                Plan::Strike
            } else {
                Plan::WindUp
            });
        }
        let [low, high] = self.behaviours.at_both_ends(|rolls| self.plan_of(monster, rolls));
        Some(Intent { plan: low.max(high), is_sure: low == high })
    }

    fn plan_of(&self, monster: &Thing, rolls: Rolls) -> Plan {
        let (id, around, mut first) = (monster.id, self.surroundings(), FirstDecision(None));
        let mut queued = self.behaviours.try_out(around, id, &mut first, Some(rolls), |_| true);
        let (mut decision, mut path) = (first.0, Vec::new());
        while decision.is_none() {
            let mut decided = Decision::Wait;
            let take = |answer| {
                if let Answer::Decide(it) = answer {
                    decided = it;
                }
            };
            let is_asked = |it: &Instance| matches!(&it.attachment, Attachment::Strategy(own) if own.iter().eq(&path));
            queued.extend(self.behaviours.try_out(
                around,
                id,
                &mut (&Hook::Decide, take),
                Some(rolls),
                is_asked,
            ));
            match decided {
                Decision::Ask(strategy) => path.push(strategy.index()),
                _ => decision = Some(decided),
            }
        }
        let here = self.world.place_of(id).unwrap_or_default();
        let own = match decision {
            Some(Decision::Attack(_)) => Plan::Strike,
            Some(Decision::Step(way)) if self.foe_ahead(id, way).is_some() => Plan::Strike,
            Some(Decision::Step(_)) if self.is_pinned(id) => Plan::Wait,
            _ if monster.is_searching() => Plan::Approach,
            Some(Decision::Step(way)) => self.plan_of_step(monster, here, way),
            _ if monster.pose.as_deref() == Some(WINDUP) => Plan::WindUp,
            _ => Plan::Wait,
        };
        let effects = queued
            .into_iter()
            .flatten()
            .map(|(effect, _)| self.plan_of_effect(monster, here, &effect));
        effects.fold(own, Plan::max)
    }

    /// A step round something may take it further from her, and still be its way to her.
    fn plan_of_step(&self, monster: &Thing, from: Pos, way: Direction) -> Plan {
        let (world, hero) = (&self.world, self.world.hero_at());
        let is_retreat = from.step(way).distance(hero) > from.distance(hero)
            && Paths::default().is_retreat(world, world.mover(monster), (from, way), hero);
        if is_retreat { Plan::Retreat } else { Plan::Approach }
    }

    fn is_object(&self, reference: &str, maker: &Thing) -> bool {
        let id = self.catalog().referred_id(reference, maker.kind().id.pack());
        id.and_then(|it| self.catalog().kinds.get(it)).is_some_and(|it| !it.is_monster)
    }

    fn plan_of_effect(&self, monster: &Thing, here: Pos, effect: &Effect) -> Plan {
        let is_foe = |id| self.world.creature(id).is_some_and(|it| it.side.fights(monster.side));
        let harm = |id| match self.world.place_of(id) {
            Some(at) if at.distance(here) > 1 => Plan::Shoot,
            _ => Plan::Strike,
        };
        match *effect {
            Effect::Attack { target, .. }
            | Effect::Damage { target, .. }
            | Effect::DamageBy { target, .. }
            | Effect::Kill { target, .. }
                if is_foe(target) =>
            {
                harm(target)
            }
            Effect::Bolt { amount: 1.., .. } | Effect::Use { .. } => Plan::Shoot,
            Effect::Afflict { target, .. }
            | Effect::Push { target, .. }
            | Effect::Teleport { target, .. }
                if is_foe(target) =>
            {
                Plan::Hex
            }
            Effect::Take { .. } => Plan::Hex,
            Effect::Intend { .. } | Effect::Threaten { .. } => Plan::WindUp,
            Effect::Spawn { ref kind, .. } if self.is_object(kind, monster) => Plan::WindUp,
            Effect::Spawn { .. } | Effect::Revive { .. } | Effect::CloneThing { .. } => {
                Plan::Summon
            }
            Effect::Animate { ref animation, rest: true, .. } if animation == WINDUP => {
                Plan::WindUp
            }
            Effect::Afflict { .. } | Effect::Heal { .. } => Plan::Aid,
            Effect::Step { mover, direction } if mover == monster.id => {
                self.plan_of_step(monster, here, direction)
            }
            _ => Plan::Wait,
        }
    }
}
