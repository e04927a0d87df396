//! Asking behaviours what they are for.

use std::collections::BTreeMap;
use std::sync::Arc;

use waydown_content::{Category, Id, Kind, Reference};
use waydown_host::Registry;
use waydown_plugin::Role;

use super::{Failure, Mind, Seat};
use crate::Profile;

const OBJECT_Z: i32 = 5;
const MONSTER_Z: i32 = 9;

/// Tells what a reference would make, without a game.
pub struct Profiles<'a> {
    pub registry: &'a Registry,
    plain: BTreeMap<Id, Arc<Profile>>,
}

impl<'a> Profiles<'a> {
    pub fn new(registry: &'a Registry) -> Self {
        Self { registry, plain: BTreeMap::new() }
    }

    /// A behaviour that fails declares nothing here, and is reported when the thing is really made.
    pub fn of(&mut self, reference: &Reference) -> Option<Arc<Profile>> {
        let is_plain = reference.is_plain() && reference.frame.is_none();
        if let Some(known) = self.plain.get(&reference.id).filter(|_| is_plain) {
            return Some(known.clone());
        }
        let kind = self.registry.catalog.kind(reference)?;
        let mut mind = Mind::new(self.registry, &kind, reference.frame, &mut Vec::new());
        let profile = Arc::new(mind.describe(self.registry, reference, kind, &mut Vec::new()));
        if is_plain {
            self.plain.insert(reference.id.clone(), profile.clone());
        }
        Some(profile)
    }
}

impl Mind {
    pub fn describe(
        &mut self,
        registry: &Registry,
        reference: &Reference,
        kind: Arc<Kind>,
        failures: &mut Vec<Failure>,
    ) -> Profile {
        let (mut z, mut roles) = (kind.z, Vec::new());
        for part in self.parts.iter_mut().filter(|part| part.seat == Seat::Behaviour) {
            let code = part.instance.code().clone();
            match part.instance.describe() {
                Ok(answer) => {
                    let (own_z, own_roles) = answer.description();
                    z.get_or_insert(own_z);
                    roles.extend(
                        own_roles
                            .into_iter()
                            .map(|role| in_full(role, registry, code.spec.id.pack())),
                    );
                }
                Err(cause) => failures.push((code, cause)),
            }
        }
        let z = z.unwrap_or(if kind.is_monster { MONSTER_Z } else { OBJECT_Z });
        Profile { reference: reference.clone(), kind, z, presence: self.presence(), roles }
    }
}

/// Spells out the ids in a role, so that its readers need not know whose it was. A key becomes its kind.
fn in_full(role: Role, registry: &Registry, pack: &str) -> Role {
    let read = |text: &str| registry.catalog.reference(text, pack).ok();
    let full = match &role {
        Role::OpenedBy(key) => read(key.as_ref()).map(|it| Role::OpenedBy(it.id.as_str().into())),
        Role::Holds(thing) => {
            read(thing.as_ref()).map(|it| Role::Holds(it.to_text().as_str().into()))
        }
        Role::Cures(status) => registry
            .catalog
            .find(Category::Status, status.as_ref(), pack)
            .map(|it| Role::Cures(it.as_str().into())),
        _ => None,
    };
    full.unwrap_or(role)
}
