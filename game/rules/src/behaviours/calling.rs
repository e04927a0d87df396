//! Calling a thing's instances, and containing their faults.

use std::sync::Arc;

use waydown_plugin::{Pos, ThingId};
use waydown_runtime::{Call, Effect, Hook, LoadedBehaviour};

use super::view::{DungeonView, Powers, Queue, Rolls};
use super::{Attachment, Behaviours, Consultation, Surroundings, of};
use crate::paths::Paths;
use crate::run::Run;

/// The effects of one call.
pub(crate) struct Batch {
    pub behaviour: Arc<LoadedBehaviour>,
    pub actor: ThingId,
    /// Where the actor was, in case it is gone by the time an effect applies.
    pub origin: Pos,
    pub effects: Queue,
}

/// What is left for the rules to do after some calls.
#[derive(Default)]
pub(crate) struct Aftermath {
    pub batches: Vec<Batch>,
    /// Whether an instance has changed its presence or its charges.
    pub has_redeclared: bool,
}

impl Behaviours {
    /// Asks the chosen instances of a thing. Without `run`, they get no dice and queue no effects.
    pub fn call(
        &mut self,
        around: Surroundings,
        mut run: Option<&mut Run>,
        id: ThingId,
        consultation: &mut impl Consultation,
        is_chosen: impl Fn(&Attachment) -> bool,
    ) -> Aftermath {
        let (code, mut aftermath) = (consultation.hook().code(), Aftermath::default());
        for instance in self.instances.get_mut(&id).into_iter().flatten() {
            let behaviour = &instance.behaviour;
            if !instance.hears(code)
                || !is_chosen(&instance.attachment)
                || self.factory.faults.is_off(behaviour)
            {
                continue;
            }
            let Some(thing) = around.world.thing(id) else { break };
            let powers = run.as_deref_mut().map_or(Powers::Query, Powers::Play);
            let mut view = DungeonView::new(around, &mut self.paths, powers, behaviour);
            let (before, hook) = (instance.declared, consultation.hook());
            let call = Call { hook: &hook, me: Some(id), dungeon: Some(&mut view) };
            thing.touch();
            let runtime = self.factory.runtimes.of(behaviour);
            match runtime.call(instance.handle, call, &mut instance.declared) {
                Ok(Some(answer)) => consultation.take(answer),
                Ok(None) => {}
                Err(cause) => {
                    self.factory.faults.switch_off(behaviour, &cause);
                    continue;
                }
            }
            let after = instance.declared;
            aftermath.has_redeclared |=
                (before.presence, before.charges) != (after.presence, after.charges);
            if !view.effects.is_empty() {
                aftermath.batches.push(Batch {
                    behaviour: behaviour.clone(),
                    actor: id,
                    origin: around.world.place_of(id).unwrap_or_default(),
                    effects: view.effects,
                });
            }
        }
        aftermath
    }

    /// What a thing's instances would answer. One that fails gives no answer, and stays switched on.
    pub fn forecast(
        &self,
        around: Surroundings,
        id: ThingId,
        consultation: &mut impl Consultation,
    ) {
        self.try_out(around, id, consultation, None);
    }

    /// The legal effects that a thing's instances would queue on a hook.
    pub fn forecast_effects(
        &self,
        around: Surroundings,
        id: ThingId,
        hook: &Hook,
        rolls: Rolls,
    ) -> Vec<Effect> {
        let queued = self.try_out(around, id, &mut (hook, drop), Some(rolls));
        queued.into_iter().flatten().map(|(effect, _)| effect).collect()
    }

    fn try_out(
        &self,
        around: Surroundings,
        id: ThingId,
        consultation: &mut impl Consultation,
        rolls: Option<Rolls>,
    ) -> Queue {
        let (code, mut queued) = (consultation.hook().code(), Queue::new());
        for instance in of(&self.instances, id) {
            let behaviour = &instance.behaviour;
            if !instance.hears(code) || self.factory.faults.is_off(behaviour) {
                continue;
            }
            let (mut paths, hook) = (Paths::default(), consultation.hook());
            let powers = rolls.map_or(Powers::Query, Powers::Forecast);
            let mut view = DungeonView::new(around, &mut paths, powers, behaviour);
            let call = Call { hook: &hook, me: Some(id), dungeon: Some(&mut view) };
            let runtime = self.factory.runtimes.started(behaviour);
            let Ok(answer) = runtime.forecast(instance.handle, call) else { continue };
            queued.append(&mut view.effects);
            if let Some(answer) = answer {
                consultation.take(answer);
            }
        }
        queued
    }
}
