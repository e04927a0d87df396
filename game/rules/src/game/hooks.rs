//! Telling and asking a thing's behaviours, and applying what they leave behind.

use waydown_plugin::{Class, Presence, ThingId, Whom};
use waydown_runtime::{Answer, Hook, LoadedBehaviour};

use super::Game;
use crate::behaviours::{Attachment, Batch, Consultation, Surroundings};

/// Effects that set off hooks that queue effects, and so on.
const DEEPEST_CHAIN: u32 = 32;
/// Effects in all, from one first call.
const LONGEST_CHAIN: u32 = 65_536;

/// How far the effects that are being applied are from the call that began them.
#[derive(Default)]
pub(super) struct Chain {
    depth: u32,
    length: u32,
}

impl Game {
    /// Tells a thing's behaviours, and applies what they ask for.
    pub(super) fn notify(&mut self, id: ThingId, hook: &Hook) {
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
        is_chosen: impl Fn(&Attachment) -> bool,
        take: impl FnMut(Answer),
    ) -> Vec<Batch> {
        let around = Surroundings { world: &self.world, catalog: &self.registry.catalog };
        let after =
            self.behaviours.call(around, Some(&mut self.run), id, &mut (hook, take), is_chosen);
        self.settle(id, after.has_redeclared);
        after.batches
    }

    /// Asks a thing's behaviours in play, with no dice and no effects.
    pub(super) fn ask(&mut self, id: ThingId, consultation: &mut impl Consultation) {
        let around = Surroundings { world: &self.world, catalog: &self.registry.catalog };
        let after = self.behaviours.call(around, None, id, consultation, |_| true);
        self.settle(id, after.has_redeclared);
    }

    /// What [`Game::ask`] would give, for the screen and the bots.
    pub(super) fn forecast(&self, id: ThingId, consultation: &mut impl Consultation) {
        let around = Surroundings { world: &self.world, catalog: self.catalog() };
        self.behaviours.forecast(around, id, consultation);
    }

    pub(super) fn apply(&mut self, batches: Vec<Batch>) {
        if batches.is_empty() {
            return;
        }
        self.chain.depth += 1;
        for mut batch in batches {
            for effect in std::mem::take(&mut batch.effects) {
                self.chain.length += 1;
                if self.chain.depth > DEEPEST_CHAIN || self.chain.length > LONGEST_CHAIN {
                    self.refuse(&batch.behaviour, "its effects set one another off without end");
                    break;
                }
                if let Err(cause) =
                    effect.and_then(|(effect, new_id)| self.carry_out(&batch, effect, new_id))
                {
                    self.refuse(&batch.behaviour, &cause);
                }
            }
        }
        self.chain.depth -= 1;
        if self.chain.depth == 0 {
            self.chain.length = 0;
        }
    }

    pub(super) fn refuse(&mut self, behaviour: &LoadedBehaviour, cause: &str) {
        self.narrator
            .warn(format!("the {behaviour} asked for something that was refused: {cause}"));
    }

    /// Takes over what an object now declares, and warns of behaviours that have failed.
    #[inline]
    pub(super) fn settle(&mut self, id: ThingId, has_redeclared: bool) {
        if has_redeclared
            && let Some(thing) = self.world.thing_mut(id).filter(|it| it.class == Class::Object)
        {
            let declared = self.behaviours.declared(id);
            thing.charges = declared.charges;
            let blocks = |presence: Presence| presence.blocks.overlaps(Whom::HERO);
            thing.is_stray |=
                blocks(declared.presence) && !blocks(thing.presence) && thing.profile.is_gate();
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
