//! Calling a thing's instances, and containing their faults.

use std::sync::Arc;

use waydown_plugin::{Pos, ThingId};
use waydown_runtime::{Call, Declared, Effect, Hook, HookCode, LoadedBehaviour};

use super::view::{DungeonView, Powers, Queue, Rolls};
use super::{Attachment, Behaviours, Consultation, Instance, Surroundings, of};
use crate::paths::Paths;
use crate::run::Run;

/// The effects of one call.
pub(crate) struct Batch {
    pub behaviour: Arc<LoadedBehaviour>,
    pub actor: ThingId,
    /// Where the actor was, in case it is gone by the time an effect applies.
    pub origin: Pos,
    pub hook: HookCode,
    /// Whether the behaviour belongs to a status of the actor's.
    pub is_of_status: bool,
    pub effects: Queue,
}

impl Batch {
    /// Whether it puts a question to the player.
    pub fn asks(&self) -> bool {
        self.effects.iter().any(|it| matches!(it, Ok((Effect::Ask { .. }, _))))
    }
}

/// A behaviour is not asked these about its own effects, which would seldom end.
const INTERCEPTIONS: [HookCode; 5] = [
    HookCode::BeforeDamage,
    HookCode::BeforeHealing,
    HookCode::BeforeStatus,
    HookCode::BeforeDeath,
    HookCode::BeforeAction,
];

/// What is left for the rules to do after some calls.
#[derive(Default)]
pub(crate) struct Aftermath {
    pub batches: Vec<Batch>,
    /// Whether an instance has changed its presence, its charges or a range.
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
        is_chosen: impl Fn(&Instance) -> bool,
    ) -> Aftermath {
        let (code, mut aftermath) = (consultation.hook().code(), Aftermath::default());
        for instance in self.instances.get_mut(id).into_iter().flatten() {
            let behaviour = &instance.behaviour;
            let is_applying = |(own, applied, hook): &(ThingId, Arc<LoadedBehaviour>, HookCode)| {
                (*own, *hook) == (id, code)
                    && Arc::ptr_eq(applied, behaviour)
                    && INTERCEPTIONS.contains(&code)
            };
            if !instance.hears(code)
                || !is_chosen(instance)
                || self.factory.faults.is_off(behaviour)
                || self.applying.iter().any(is_applying)
            {
                continue;
            }
            let Some(thing) = around.world.thing(id).filter(|_| !consultation.is_settled()) else {
                break;
            };
            if instance.is_suppressed_on(thing) {
                continue;
            }
            let untouched = run.as_deref().map(|it| (it.dice.clone(), it.next_id));
            let powers = run.as_deref_mut().map_or(Powers::Query, Powers::Play);
            let mut view = DungeonView::new(around, &mut self.paths, powers, behaviour);
            let (before, hook) = (instance.declared, consultation.hook());
            let call = Call { hook: &hook, me: Some(id), dungeon: Some(&mut view) };
            around.world.things.touch(thing);
            let runtime = self.factory.runtimes.of(behaviour);
            let answer = runtime.call(instance.handle, call, &mut instance.declared);
            if self.trace.is_on() && instance.hears(code) {
                let (name, behaviour) = (&thing.kind().name, &behaviour.spec.id);
                self.trace.add(|| match &answer {
                    Ok(Some(answer)) => {
                        format!("{name} {id}: {behaviour} hears {hook:?} -> {answer:?}")
                    }
                    Ok(None) => format!("{name} {id}: {behaviour} hears {hook:?}"),
                    Err(cause) => {
                        format!("{name} {id}: {behaviour} hears {hook:?} -> failed: {cause}")
                    }
                });
            }
            match answer {
                Ok(Some(answer)) => consultation.take(answer),
                Ok(None) => {}
                Err(cause) => {
                    self.factory.faults.switch_off(behaviour, &cause);
                    // How far an endless loop gets depends on the build, and the game must not.
                    if let Some((run, untouched)) = run.as_deref_mut().zip(untouched) {
                        (run.dice, run.next_id) = untouched;
                    }
                    continue;
                }
            }
            aftermath.has_redeclared |=
                before != Declared { unheard: before.unheard, ..instance.declared };
            if !view.effects.is_empty() {
                aftermath.batches.push(Batch {
                    behaviour: behaviour.clone(),
                    actor: id,
                    origin: around.world.place_of(id).unwrap_or_default(),
                    hook: code,
                    is_of_status: matches!(instance.attachment, Attachment::Status(_)),
                    effects: view.effects,
                });
            }
        }
        aftermath
    }

    /// Call this before a batch's effects apply, and [`end_effects`](Self::end_effects) after.
    pub fn begin_effects(&mut self, batch: &Batch) {
        self.applying.push((batch.actor, batch.behaviour.clone(), batch.hook));
    }

    pub fn end_effects(&mut self) {
        self.applying.pop();
    }

    /// Low rolls pass every chance but do the least damage, so a forecast tries both ends. One that rolls nothing is made once.
    pub fn at_both_ends<T: Copy>(&self, forecast: impl Fn(Rolls) -> T) -> [T; 2] {
        let had_rolled = self.forecast_has_rolled.replace(false);
        let lowest = forecast(Rolls::Lowest);
        let has_rolled = self.forecast_has_rolled.get();
        self.forecast_has_rolled.set(has_rolled || had_rolled);
        [lowest, if has_rolled { forecast(Rolls::Highest) } else { lowest }]
    }

    /// The legal effects that a thing's instances would queue on a hook.
    pub fn forecast_effects(
        &self,
        around: Surroundings,
        id: ThingId,
        hook: &Hook,
        rolls: Rolls,
    ) -> Vec<Effect> {
        let queued = self.try_out(around, id, &mut (hook, drop), Some(rolls), |_| true);
        queued.into_iter().flatten().map(|(effect, _)| effect).collect()
    }

    /// What a thing's instances would answer and queue. One that fails gives no answer, and stays
    /// switched on. Without `rolls`, they can queue nothing.
    pub fn try_out(
        &self,
        around: Surroundings,
        id: ThingId,
        consultation: &mut impl Consultation,
        rolls: Option<Rolls>,
        is_chosen: impl Fn(&Instance) -> bool,
    ) -> Queue {
        let (code, mut queued) = (consultation.hook().code(), Queue::new());
        for instance in of(&self.instances, id) {
            let behaviour = &instance.behaviour;
            if !instance.hears(code)
                || !is_chosen(instance)
                || consultation.is_settled()
                || around.world.thing(id).is_some_and(|it| instance.is_suppressed_on(it))
                || self.factory.faults.is_off(behaviour)
            {
                continue;
            }
            let (mut paths, hook) = (Paths::default(), consultation.hook());
            let powers = rolls.map_or(Powers::Query, Powers::Forecast);
            let mut view = DungeonView::new(around, &mut paths, powers, behaviour);
            let call = Call { hook: &hook, me: Some(id), dungeon: Some(&mut view) };
            let runtime = self.factory.runtimes.started(behaviour);
            let answer = runtime.forecast(instance.handle, call);
            self.forecast_has_rolled.update(|it| it | view.has_rolled);
            let Ok(answer) = answer else { continue };
            queued.append(&mut view.effects);
            if let Some(answer) = answer {
                consultation.take(answer);
            }
        }
        queued
    }
}
