//! What a reference would make, without a game.

use std::collections::BTreeMap;
use std::sync::Arc;

use waydown_content::{Id, Kind, Reference};
use waydown_plugin::Presence;
use waydown_runtime::Registry;

use super::factory::{Factory, usual_z};
use crate::Profile;

pub struct Profiles<'a> {
    pub registry: &'a Registry,
    factory: Factory,
    plain: BTreeMap<Id, Arc<Profile>>,
}

impl<'a> Profiles<'a> {
    pub fn new(registry: &'a Registry) -> Self {
        Self { registry, factory: Factory::default(), plain: BTreeMap::new() }
    }

    /// A behaviour that fails declares nothing here, and is reported when the thing is really made.
    pub fn of(&mut self, reference: &Reference) -> Option<Arc<Profile>> {
        let is_plain = reference.is_plain() && reference.frame.is_none();
        if let Some(known) = self.plain.get(&reference.id).filter(|_| is_plain) {
            return Some(known.clone());
        }
        let kind = self.registry.catalog.kind(reference)?;
        let mut instances = self.factory.for_kind(self.registry, &kind, reference.frame);
        let profile =
            Arc::new(self.factory.profile(&mut instances, self.registry, reference, kind));
        self.factory.destroy(instances);
        if is_plain {
            self.plain.insert(reference.id.clone(), profile.clone());
        }
        Some(profile)
    }
}

impl Profile {
    /// Stands in for a kind that is no longer in the packs.
    pub(crate) fn inert(reference: &Reference, kind: Kind) -> Self {
        Self {
            reference: Arc::new(reference.clone()),
            z: usual_z(&kind),
            kind: Arc::new(kind),
            presence: Presence::NONE,
            roles: Vec::new(),
        }
    }
}
