//! Instances to their saved form, and back with packs that may have changed since.

use waydown_content::Id;
use waydown_plugin::ThingId;
use waydown_runtime::Registry;

use super::{Behaviours, Instances, of};
use crate::Thing;
use crate::snapshot::{InstanceState, SavedInstance, SavedInstances, SavedTrait};

impl Behaviours {
    #[inline]
    pub fn saved_instances(&self, id: ThingId) -> SavedInstances {
        of(&self.instances, id).iter().map(|it| it.save(&self.factory.runtimes)).collect()
    }

    pub fn note_revival(&mut self, id: ThingId) {
        for instance in of(&self.instances, id).iter().filter(|it| it.behaviour.is_trigger()) {
            self.factory.runtimes.triggers.note_revival(instance.handle);
        }
    }

    pub fn saved_faults(&self) -> Vec<(SavedTrait, Id)> {
        self.factory.faults.saved()
    }

    /// Makes a living thing's instances, and warns of whatever state they cannot take.
    pub fn restore(
        &mut self,
        registry: &Registry,
        thing: &Thing,
        mut saved: SavedInstances,
        mut warn: impl FnMut(String),
    ) {
        let mut instances = self.fresh_instances(registry, thing);
        for (index, instance) in instances.iter_mut().enumerate() {
            let id = instance.behaviour.spec.id.clone();
            let is_own = |it: &SavedInstance| {
                it.behaviour == id && it.nesting == instance.attachment.nesting()
            };
            match saved.iter().position(is_own).map(|index| saved.remove(index).state) {
                Some(InstanceState::Saved(state)) => {
                    let runtime = self.factory.runtimes.of(&instance.behaviour);
                    if let Err(cause) = runtime.restore(instance.handle, &state) {
                        warn(format!("`{id}` starts afresh, as its state no longer fits: {cause}"));
                        // The failed one may hold half of the old state.
                        let mut spares = self.fresh_instances(registry, thing);
                        if let Some(fresh) = spares.get_mut(index) {
                            std::mem::swap(instance, fresh);
                        }
                        self.factory.destroy(spares);
                    }
                }
                Some(InstanceState::Lost(cause)) => {
                    warn(format!("`{id}` starts afresh, as its state could not be saved: {cause}"));
                }
                None => {}
            }
            self.factory.describe(instance, thing.kind());
        }
        if instances.is_empty() {
            return;
        }
        // A trigger that has been taken out of a file is no loss, nor is an inner strategy that has been rearranged.
        let is_loss =
            |it: &SavedInstance| !it.behaviour.name().contains('/') && it.nesting.unwrap_or(0) == 0;
        for SavedInstance { behaviour, .. } in saved.into_iter().filter(is_loss) {
            warn(format!(
                "`{}` no longer has `{behaviour}`, whose state is dropped",
                thing.kind().id
            ));
        }
        self.instances.insert(thing.id, instances);
        self.enrol(thing);
    }

    fn fresh_instances(&mut self, registry: &Registry, thing: &Thing) -> Instances {
        let mut instances =
            self.factory.for_kind(registry, &thing.profile.kind, thing.profile.reference.frame);
        for status in
            thing.statuses.iter().filter_map(|it| registry.catalog.statuses.get(&it.status))
        {
            self.factory.add_status(&mut instances, registry, status);
        }
        instances
    }
}
