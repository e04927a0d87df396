//! What a reference would make, without a game.

use std::collections::BTreeMap;
use std::sync::Arc;

use waydown_content::{Body, Id, Kind, Reference, Terrain};
use waydown_plugin::{Presence, Role, Whom};
use waydown_runtime::Registry;

use super::factory::{Factory, usual_z};
use crate::{Footing, Profile};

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
        if reference.is_terrain {
            return Some(Arc::new(Profile::of_terrain(
                reference,
                &*self.registry.catalog.terrain(reference)?,
            )));
        }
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
    /// One tile of a terrain, as the object that would do the same.
    fn of_terrain(reference: &Reference, terrain: &Terrain) -> Self {
        let whom = |wanted: fn(Footing) -> bool| {
            let sorts = [(Body::Walker, Whom::HERO | Whom::WALKERS), (Body::Flier, Whom::FLIERS)];
            let met = sorts.into_iter().filter(|it| wanted(Footing::of(terrain, it.0, false)));
            met.fold(Whom::NOBODY, |all, it| all | it.1)
        };
        let blocked = if terrain.lasts.is_none() { whom(Footing::bars) } else { Whom::NOBODY };
        let wounds = terrain.damage.high > 0;
        let roles = [
            wounds.then_some(Role::Hurts(terrain.damage.low)),
            wounds.then(|| Role::Deals(terrain.kind.clone())),
            terrain.status.as_ref().map(|it| Role::Afflicts(it.as_str().into())),
            terrain.lasts.map(|_| Role::Lapses),
            (!terrain.airborne).then_some(Role::Underfoot),
        ];
        let Terrain { name, description, sprite, .. } = terrain.clone();
        let kind = Kind { name, description, sprite, ..Kind::new(terrain.id.clone(), false) };
        Self {
            presence: Presence::NONE
                .blocking(blocked)
                .harming(whom(|it| it == Footing::Harmful))
                .hiding(terrain.opaque),
            roles: roles.into_iter().flatten().collect(),
            ..Self::inert(reference, kind)
        }
    }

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
