//! The instances behind a game's things, however each is run.

mod calling;
mod consultation;
mod factory;
mod faults;
mod instance;
mod profiles;
mod saving;
mod view;

use std::sync::Arc;

pub(crate) use calling::Batch;
pub(crate) use consultation::Consultation;
use factory::Factory;
pub(crate) use faults::Faults;
pub(crate) use instance::Attachment;
use instance::{Instance, Instances, declared_by};
pub use profiles::Profiles;
use rustc_hash::FxHashMap;
pub(crate) use view::{Rolls, Surroundings, log};
use waydown_content::{Id, Kind, Reference, Status};
use waydown_plugin::ThingId;
use waydown_runtime::{Declared, HookCode, LoadedBehaviour, Registry};

use crate::paths::Paths;
use crate::world::Roster;
use crate::{Profile, Thing, World};

#[derive(Default)]
pub(crate) struct Behaviours {
    factory: Factory,
    /// Things with no instance are left out.
    instances: FxHashMap<ThingId, Instances>,
    /// For each hook that has been sent to a whole level, the things that may still hear it.
    audiences: Vec<(HookCode, Roster)>,
    /// The last profile of each kind. A crowd shares one, and so stays in the processor's cache.
    profiles: FxHashMap<Id, Arc<Profile>>,
    paths: Paths,
}

impl Behaviours {
    pub fn faults(&mut self) -> &mut Faults {
        &mut self.factory.faults
    }

    /// Makes the instances of a new thing. Once it is in the world, it needs [`enrol`](Self::enrol).
    pub fn attach_kind(
        &mut self,
        registry: &Registry,
        id: ThingId,
        reference: &Reference,
        kind: Arc<Kind>,
    ) -> Arc<Profile> {
        let mut instances = self.factory.for_kind(registry, &kind, reference.frame);
        let profile = self.factory.profile(&mut instances, registry, reference, kind);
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
        if !status.behaviours.is_empty() {
            self.factory.add_status(self.instances.entry(thing.id).or_default(), registry, status);
            self.enrol(thing);
        }
    }

    /// Adds a thing that has gained instances to the audiences of the hooks that they hear.
    pub fn enrol(&mut self, thing: &Thing) {
        for (hook, audience) in &mut self.audiences {
            if hears(&self.instances, thing.id, *hook) {
                audience.insert(thing);
            }
        }
    }

    pub fn detach_status(&mut self, id: ThingId, status: &Id) {
        if let Some(instances) = self.instances.get_mut(&id) {
            let is_its =
                |it: &Instance| matches!(&it.attachment, Attachment::Status(own) if own == status);
            let (ended, kept): (Instances, _) = instances.drain(..).partition(is_its);
            *instances = kept;
            self.factory.destroy(ended);
        }
    }

    pub fn detach_all(&mut self, id: ThingId) {
        self.factory.destroy(self.instances.remove(&id).into_iter().flatten());
    }

    /// Frees the instances of whatever was left on the last level.
    pub fn begin_level(&mut self, world: &World) {
        let left_behind = self.instances.extract_if(|id, _| world.things.get(id).is_none());
        self.factory.destroy(left_behind.flat_map(|(_, instances)| instances));
        self.audiences.clear();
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

fn of(instances: &FxHashMap<ThingId, Instances>, id: ThingId) -> &[Instance] {
    instances.get(&id).map_or(&[], Instances::as_slice)
}

fn hears(instances: &FxHashMap<ThingId, Instances>, id: ThingId, hook: HookCode) -> bool {
    of(instances, id).iter().any(|instance| instance.hears(hook))
}
