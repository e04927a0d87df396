//! How the damage and statuses that one call queues reach their targets.

use waydown_content::Id;
use waydown_plugin::{Class, Delivery, Dose, Harm, Pos, ThingId};
use waydown_runtime::{Effect, HookCode};

use super::Game;
use super::action::Refusal;
use super::reactions::Strike;
use crate::behaviours::Batch;
use crate::event::DamageCause;
use crate::{Happening, Thing};

/// What the effects of one call have done so far, which its later ones follow.
#[derive(Default)]
pub(super) struct Volley {
    /// Of its last bolt.
    sprite: Option<Id>,
    /// The kind of that bolt's damage, though it may have none.
    kind: String,
    /// The tiles that its bolts have crossed.
    path: Vec<Pos>,
    /// The last damage for each target, as it was ruled.
    harms: Vec<(ThingId, Harm)>,
    /// The targets whose damage was sent on, even if it then came back.
    passed: Vec<ThingId>,
    /// The targets that interceptions have been asked about.
    asked: Vec<ThingId>,
}

impl Volley {
    fn harm_for(&self, target: ThingId) -> Option<&Harm> {
        self.harms.iter().rfind(|(meant, _)| *meant == target).map(|(_, harm)| harm)
    }

    /// The bolt that was meant for `target`, if that was stopped or sent elsewhere.
    fn diverted_from(&self, target: ThingId) -> Option<&Harm> {
        self.harm_for(target)
            .filter(|it| it.by == Delivery::Bolt && (it.cancelled || it.target != target))
    }
}

impl Game {
    pub(super) fn bolt(
        &mut self,
        (batch, volley): (&Batch, &mut Volley),
        (from, aim): (Pos, Pos),
        sprite: Id,
        (amount, kind): (i32, &str),
    ) -> Result<(), Refusal> {
        if !self.world.sees(from, aim) {
            return Err("a bolt's target must be in sight".into());
        }
        let is_in_the_way = |&at: &Pos| {
            amount > 0 && self.world.creature_at(at).is_some_and(Thing::is_plainly_creature)
        };
        let to = from.line_to(aim).find(is_in_the_way).unwrap_or(aim);
        self.world.change(batch.actor, |thing| thing.face(from.direction_to(to)));
        self.show_bolt(batch.actor, (from, to), sprite.clone());
        (volley.sprite, volley.kind) = (Some(sprite), kind.to_owned());
        volley.path.extend(from.line_to(to));
        for at in from.line_to(to).filter(|_| !kind.is_empty()) {
            let strike = Strike::new(at, kind, amount, Some(self.answerable_for(batch.actor)));
            self.strike(strike);
        }
        let fixture = || {
            self.world.things_at(to).rfind(|it| it.class == Class::Object && !it.kind().is_item())
        };
        match self.world.creature_at(to).or_else(fixture).map(|it| it.id).filter(|_| amount > 0) {
            Some(target) => {
                self.deal(batch, volley, Harm::new(target, amount, kind, Delivery::Bolt))
            }
            None => Ok(()),
        }
    }

    /// A bolt that never reaches its target does not move or change it either.
    pub(super) fn check_bolt_arrives(
        &mut self,
        (batch, volley): (&Batch, &mut Volley),
        effect: &Effect,
    ) -> Result<(), Refusal> {
        let targets = match *effect {
            Effect::Push { target, distance: 1.., .. }
            | Effect::Teleport { target, .. }
            | Effect::Transform { target, .. }
            | Effect::Kill { target, .. }
            | Effect::Remove { target }
            | Effect::Delay { target, .. }
            | Effect::ChangeStat { target, .. }
            | Effect::ChangeSide { target, .. } => [target, target],
            Effect::Swap { first, second } => [first, second],
            _ => return Ok(()),
        };
        for target in targets {
            let is_in_the_way = self.world.creature(target).is_some()
                && target != self.answerable_for(batch.actor)
                && self.delivery(batch, volley, target) == Delivery::Bolt;
            if is_in_the_way && !volley.asked.contains(&target) {
                self.offer_harmless_bolt((batch, volley), target);
            }
            if volley.diverted_from(target).is_some() {
                return Err(Refusal::STOPPED);
            }
        }
        // An interception may have removed one of them.
        effect.find_subject(|id| self.existing(id).err()).map_or(Ok(()), Err)
    }

    /// Interceptions see it as damage of 0, so that a mirror can turn it.
    fn offer_harmless_bolt(&mut self, (batch, volley): (&Batch, &mut Volley), target: ThingId) {
        let mut harm = Harm::new(target, 0, &volley.kind, Delivery::Bolt);
        (harm.source, harm.item) =
            (Some(self.answerable_for(batch.actor)), self.as_item(batch.actor));
        let ruling = self.rule_on(&mut harm);
        self.apply(ruling.batches);
        self.show_rebounds(volley.sprite.clone(), &ruling.passed, harm.target);
        volley.asked.push(target);
        volley.harms.push((target, harm));
    }

    /// How an effect comes to its target, when the behaviour has not said.
    pub(super) fn delivery(&self, batch: &Batch, volley: &Volley, target: ThingId) -> Delivery {
        if self.world.place_of(target).is_some_and(|at| volley.path.contains(&at)) {
            Delivery::Bolt
        } else if batch.is_of_status && target == batch.actor {
            Delivery::Status
        } else {
            Delivery::Direct
        }
    }

    /// Does a behaviour's damage, in the name of whoever answers for it.
    pub(super) fn deal(
        &mut self,
        batch: &Batch,
        volley: &mut Volley,
        mut harm: Harm,
    ) -> Result<(), Refusal> {
        let target = harm.target;
        (harm.source, harm.item) =
            (Some(self.answerable_for(batch.actor)), self.as_item(batch.actor));
        let sprite = volley.sprite.clone().filter(|_| harm.by == Delivery::Bolt);
        volley.asked.extend((harm.amount > 0).then_some(target));
        let show = |game: &mut Self, harm: &Harm, passed: &[ThingId]| {
            volley.passed.extend(passed.first());
            game.show_rebounds(sprite, passed, harm.target)
        };
        let done = self.hurt(&mut harm, DamageCause::Effect(batch.actor), show);
        volley.harms.push((target, harm));
        done
    }

    /// Gives a behaviour's status. One that rides on a bolt goes where that went.
    pub(super) fn dose(
        &mut self,
        (batch, volley): (&Batch, &Volley),
        target: ThingId,
        status: &Id,
        turns: Option<i32>,
    ) -> Result<(), Refusal> {
        let by = match volley.harm_for(target) {
            Some(harm) => harm.by,
            None if matches!(batch.hook, HookCode::Hit | HookCode::BearerHit) => Delivery::Blow,
            None => self.delivery(batch, volley, target),
        };
        let mut dose = Dose::new(target, status.as_str(), turns.unwrap_or(0), by);
        dose.source = Some(self.answerable_for(batch.actor));
        let has_flown = |it: &&Harm| it.by == Delivery::Bolt && volley.passed.contains(&target);
        let Some(harm) = volley.diverted_from(target).or(volley.harm_for(target).filter(has_flown))
        else {
            return self.afflict(dose, volley.sprite.clone().filter(|_| by == Delivery::Bolt));
        };
        if harm.cancelled {
            return Err(Refusal::STOPPED);
        }
        (dose.source, dose.target) = (harm.source, harm.target);
        // It has had its flight, so a second mirror must not send it back alone.
        dose.by = Delivery::Direct;
        self.afflict(dose, None)
    }

    /// Shows a bolt flying on from each of the things that it `passed`.
    pub(super) fn show_rebounds(&mut self, sprite: Option<Id>, passed: &[ThingId], end: ThingId) {
        let Some(sprite) = sprite else { return };
        for (&sender, &next) in passed.iter().zip(passed.iter().skip(1).chain([&end])) {
            if let Some(ends) = self.world.place_of(sender).zip(self.world.place_of(next)) {
                self.show_bolt(sender, ends, sprite.clone());
            }
        }
    }

    pub(super) fn as_item(&self, id: ThingId) -> Option<ThingId> {
        self.world.things.get(&id).is_some_and(|it| it.kind().is_item()).then_some(id)
    }

    fn show_bolt(&mut self, actor: ThingId, (from, to): (Pos, Pos), sprite: Id) {
        let seen = self.world.is_visible(from) || self.world.is_visible(to);
        self.narrator.emit(Happening::Bolt { actor, from, to, sprite }, seen);
    }
}
