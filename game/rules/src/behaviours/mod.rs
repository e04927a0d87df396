//! The instances behind a game's things, however each is run.

mod calling;
mod consultation;
mod factory;
mod faults;
mod instance;
mod profiles;
mod ranges;
mod saving;
mod trace;
mod verdict;
mod view;

use std::cell::Cell;
use std::sync::Arc;

pub(crate) use calling::Batch;
pub(crate) use consultation::{Consultation, FirstDecision};
use factory::Factory;
pub(crate) use factory::in_full;
pub(crate) use faults::Faults;
pub(crate) use instance::{Attachment, Instance};
use instance::{Instances, declared_by};
pub use profiles::Profiles;
use ranges::Ranges;
use rustc_hash::FxHashMap;
use trace::Trace;
pub(crate) use verdict::{Intercepted, Redirectable, Verdict};
pub(crate) use view::{Queued, Rolls, Surroundings, log};
use waydown_content::{Id, Kind, Reference, Status};
use waydown_plugin::ThingId;
use waydown_runtime::{Declared, HookCode, LoadedBehaviour, Registry};

use crate::by_id::ById;
use crate::paths::Paths;
use crate::world::Roster;
use crate::{Profile, Thing, World};

#[derive(Default)]
pub(crate) struct Behaviours {
    factory: Factory,
    /// Things with no instance are left out.
    instances: ById<Instances>,
    /// For each hook that has been sent to a whole level, the things that may still hear it.
    audiences: Vec<(HookCode, Roster)>,
    /// The last profile of each kind. A crowd shares one, and so stays in the processor's cache.
    profiles: FxHashMap<Id, Arc<Profile>>,
    pub paths: Paths,
    pub hearers_of_events: Ranges,
    pub auras: Ranges,
    /// Whose effects are being applied, and from which hook, outermost first.
    applying: Vec<(ThingId, Arc<LoadedBehaviour>, HookCode)>,
    forecast_has_rolled: Cell<bool>,
    pub trace: Trace,
}

impl Behaviours {
    pub fn faults(&mut self) -> &mut Faults {
        &mut self.factory.faults
    }

    /// Makes the instances of a thing's kind, in place of any but its statuses'. Once it is in the world,
    /// it needs [`enrol`](Self::enrol).
    pub fn attach_kind(
        &mut self,
        registry: &Registry,
        id: ThingId,
        reference: &Reference,
        kind: Arc<Kind>,
    ) -> Arc<Profile> {
        let mut instances = self.factory.for_kind(registry, &kind, reference.frame);
        let profile = self.factory.profile(&mut instances, registry, reference, kind);
        for old in self.instances.remove(id).into_iter().flatten() {
            match old.attachment {
                Attachment::Status(_) => instances.push(old),
                _ => self.factory.destroy([old]),
            }
        }
        if !instances.is_empty() {
            self.instances.insert(id, instances);
        }
        match self.profiles.get(&reference.id) {
            Some(last) if last.is_same(&profile) => last.clone(),
            _ => self
                .profiles
                .entry(reference.id.clone())
                .insert_entry(Arc::new(profile))
                .get()
                .clone(),
        }
    }

    pub fn attach_status(&mut self, registry: &Registry, thing: &Thing, status: &Status) {
        if !status.behaviours.is_empty() || !status.triggers.is_empty() {
            let mut instances = self.instances.remove(thing.id).unwrap_or_default();
            self.factory.add_status(&mut instances, registry, status);
            self.instances.insert(thing.id, instances);
            self.enrol(thing);
        }
    }

    /// Adds a thing that has gained instances to the audiences of whatever they hear.
    pub fn enrol(&mut self, thing: &Thing) {
        self.update_ranges(thing.id);
        for (hook, audience) in &mut self.audiences {
            if hears(&self.instances, thing.id, *hook) {
                audience.insert(thing);
            }
        }
    }

    /// Call this when a thing's instances have come or gone, or declared anything anew.
    pub fn update_ranges(&mut self, id: ThingId) {
        let Declared { hearing, aura, .. } = self.declared(id);
        self.hearers_of_events.set(id, hearing);
        self.auras.set(id, aura);
    }

    pub fn detach_status(&mut self, id: ThingId, status: &Id) {
        if let Some(instances) = self.instances.get_mut(id) {
            let (ended, kept): (Instances, _) =
                instances.drain(..).partition(|it| it.is_of_status(status));
            *instances = kept;
            self.factory.destroy(ended);
            self.update_ranges(id);
        }
    }

    pub fn detach_all(&mut self, id: ThingId) {
        self.factory.destroy(self.instances.remove(id).into_iter().flatten());
        self.update_ranges(id);
    }

    /// Frees the instances of whatever was left on the last level.
    pub fn begin_level(&mut self, world: &World) {
        let left_behind = self.instances.ids().filter(|id| world.things.get(id).is_none());
        for id in left_behind.collect::<Vec<_>>() {
            self.factory.destroy(self.instances.remove(id).into_iter().flatten());
        }
        self.audiences.clear();
        (self.hearers_of_events, self.auras) = Default::default();
        for thing in world.things() {
            self.update_ranges(thing.id);
        }
    }

    /// Whether any of a thing's instances may do something on a hook.
    #[inline]
    pub fn hears(&self, id: ThingId, hook: HookCode) -> bool {
        hears(&self.instances, id, hook)
    }

    /// Whether a thing has a behaviour that has not been switched off.
    pub fn has_working(&self, id: ThingId, behaviour: &Id) -> bool {
        let mut own = of(&self.instances, id).iter().map(|it| &it.behaviour);
        own.any(|it| it.spec.id == *behaviour && !self.factory.faults.is_off(it))
    }

    /// What a thing's instances declare together.
    pub fn declared(&self, id: ThingId) -> Declared {
        declared_by(of(&self.instances, id))
    }

    pub fn attached_as(
        &self,
        id: ThingId,
        attachment: &Attachment,
    ) -> Option<&Arc<LoadedBehaviour>> {
        let instance = of(&self.instances, id).iter().find(|it| it.attachment == *attachment);
        instance.map(|it| &it.behaviour)
    }

    /// The things that hear a hook, as far as is known, in order and each with its serial.
    pub fn hearers(&mut self, world: &World, hook: HookCode) -> Vec<(u64, ThingId)> {
        let is_hearer = |id| hears(&self.instances, id, hook);
        let index = self.audiences.iter().position(|(it, _)| *it == hook).unwrap_or_else(|| {
            let mut audience = Roster::default();
            for thing in world.things().filter(|thing| is_hearer(thing.id)) {
                audience.insert(thing);
            }
            self.audiences.push((hook, audience));
            self.audiences.len() - 1
        });
        self.audiences[index].1.remaining(is_hearer)
    }
}

fn of(instances: &ById<Instances>, id: ThingId) -> &[Instance] {
    instances.get(id).map_or(&[], Instances::as_slice)
}

fn hears(instances: &ById<Instances>, id: ThingId, hook: HookCode) -> bool {
    of(instances, id).iter().any(|instance| instance.hears(hook))
}
