//! Telling and asking a thing's behaviours, and applying what they leave behind.

use waydown_plugin::{Class, ThingId};
use waydown_runtime::{Answer, Hook, LoadedBehaviour};

use super::Game;
use super::action::Refusal;
use super::delivery::Volley;
use super::tracing::outcome;
use crate::Happening;
use crate::behaviours::{Batch, Consultation, Instance, Queued, Surroundings};
use crate::world::blocks_hero;

/// Effects that set off hooks that queue effects, and so on.
pub(super) const DEEPEST_CHAIN: u32 = 32;
/// Effects in all, from one first call.
pub(super) const LONGEST_CHAIN: u32 = 65_536;
/// Times that one chain may go too deep before all the rest of it is refused, as a loop may branch.
const MOST_OVERRUNS: u32 = 64;
pub(super) const ENDLESS: &str = "its effects set one another off without end";

/// How far the effects that are being applied are from the call that began them.
#[derive(Default)]
pub(super) struct Chain {
    depth: u32,
    length: u32,
    overruns: u32,
    /// Rises whenever effects apply.
    pub applied: u64,
}

impl Game {
    /// Tells a thing's behaviours, and applies what they ask for.
    #[inline]
    pub(super) fn notify(&mut self, id: ThingId, hook: &Hook) {
        if !self.behaviours.hears(id, hook.code()) {
            return self.report_faults();
        }
        let batches = self.consult(id, hook, |_| true, drop);
        self.apply(batches);
    }

    /// Tells a living creature's behaviours, and then its equipment.
    pub(super) fn notify_creature(&mut self, id: ThingId, own: &Hook, as_bearer: &Hook) {
        let Some(creature) = self.world.creature(id) else { return };
        let equipment: Vec<ThingId> = self.world.equipment(creature).collect();
        self.notify(id, own);
        for item in equipment {
            self.notify(item, as_bearer);
        }
    }

    /// Calls the chosen instances of a thing. Their effects are left for [`Game::apply`].
    pub(super) fn consult(
        &mut self,
        id: ThingId,
        hook: &Hook,
        is_chosen: impl Fn(&Instance) -> bool,
        take: impl FnMut(Answer),
    ) -> Vec<Batch> {
        self.put_to(id, &mut (hook, take), is_chosen)
    }

    /// As [`Game::consult`], where each instance's hook may depend on the answer before.
    #[inline]
    pub(super) fn put_to(
        &mut self,
        id: ThingId,
        consultation: &mut impl Consultation,
        is_chosen: impl Fn(&Instance) -> bool,
    ) -> Vec<Batch> {
        let around = Surroundings {
            world: &self.world,
            catalog: &self.registry.catalog,
            campaign: &self.campaign_pack,
        };
        let after = self.behaviours.call(around, Some(&mut self.run), id, consultation, is_chosen);
        self.settle(id, after.has_redeclared);
        after.batches
    }

    /// Asks a thing's behaviours in play, with no dice and no effects.
    pub(super) fn ask(&mut self, id: ThingId, consultation: &mut impl Consultation) {
        let around = Surroundings {
            world: &self.world,
            catalog: &self.registry.catalog,
            campaign: &self.campaign_pack,
        };
        let after = self.behaviours.call(around, None, id, consultation, |_| true);
        self.settle(id, after.has_redeclared);
    }

    /// What [`Game::ask`] would give, for the screen and the bots.
    pub(super) fn forecast(&self, id: ThingId, consultation: &mut impl Consultation) {
        self.behaviours.try_out(self.surroundings(), id, consultation, None, |_| true);
    }

    #[inline]
    pub(super) fn apply(&mut self, batches: Vec<Batch>) {
        if !batches.is_empty() {
            self.apply_all(batches);
        }
    }

    fn apply_all(&mut self, batches: Vec<Batch>) {
        self.chain.depth += 1;
        self.chain.applied += 1;
        for mut batch in batches {
            let effects = std::mem::take(&mut batch.effects);
            if batch.behaviour.is_trigger() {
                let (actor, trigger) = (batch.actor, batch.behaviour.spec.id.clone());
                self.narrator.emit(Happening::Trigger { actor, trigger }, false);
                if self.refuses_trade(actor, &effects) {
                    continue;
                }
            }
            self.behaviours.begin_effects(&batch);
            let mut volley = Volley::default();
            for effect in effects {
                self.chain.length += 1;
                let deepest = if self.chain.overruns < MOST_OVERRUNS { DEEPEST_CHAIN } else { 1 };
                let is_endless = self.chain.depth > deepest || self.chain.length > LONGEST_CHAIN;
                self.chain.overruns += u32::from(is_endless);
                self.apply_one(
                    (&batch, &mut volley),
                    if is_endless { Err(ENDLESS.into()) } else { effect },
                );
                if is_endless {
                    break;
                }
            }
            self.behaviours.end_effects();
        }
        self.chain.depth -= 1;
        if self.chain.depth == 0 {
            (self.chain.length, self.chain.overruns) = (0, 0);
        }
    }

    fn apply_one(&mut self, (batch, volley): (&Batch, &mut Volley), queued: Queued) {
        let trace = &mut self.behaviours.trace;
        let line = trace.next_line();
        trace.add(|| match &queued {
            Ok((effect, _)) => format!("  {} does {effect:?}", batch.behaviour.spec.id),
            Err(_) => format!("  {} queued an effect", batch.behaviour.spec.id),
        });
        trace.depth += 2;
        let done = queued.map_err(Refusal::Illegal);
        let done =
            done.and_then(|(effect, new_id)| self.carry_out((batch, volley), effect, new_id));
        self.behaviours.trace.depth -= 2;
        if self.behaviours.trace.is_on() {
            self.behaviours.trace.finish_line(line, &outcome(&done));
        }
        if let Err(Refusal::Illegal(cause)) = done {
            self.refuse(&batch.behaviour, &cause);
        }
    }

    pub(super) fn refuse(&mut self, behaviour: &LoadedBehaviour, cause: &str) {
        self.narrator
            .warn(format!("the {behaviour} asked for something that was refused: {cause}"));
    }

    /// Takes over what a thing now declares, and warns of behaviours that have failed.
    #[inline]
    pub(super) fn settle(&mut self, id: ThingId, has_redeclared: bool) {
        if has_redeclared {
            self.behaviours.update_ranges(id);
        }
        if has_redeclared
            && let Some(thing) = self.world.thing_mut(id).filter(|it| it.class == Class::Object)
        {
            let declared = self.behaviours.declared(id);
            // An ability has a cooldown in place of charges.
            thing.charges = declared.charges.filter(|_| !thing.kind().is_ability());
            thing.is_stray |= blocks_hero(declared.presence)
                && !blocks_hero(thing.presence)
                && thing.profile.is_gate();
            if std::mem::replace(&mut thing.presence, declared.presence) != thing.presence {
                self.world.refresh(id);
            }
        }
        self.report_faults();
    }

    #[inline]
    pub(super) fn report_faults(&mut self) {
        if self.behaviours.faults().unreported.is_empty() {
            return;
        }
        for warning in self.behaviours.faults().unreported.drain(..) {
            self.narrator.warn(warning);
        }
    }
}
