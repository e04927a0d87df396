//! Behaviours that have failed, which are switched off wherever they are used.

use std::collections::BTreeSet;

use waydown_content::{Category, Id};
use waydown_runtime::LoadedBehaviour;

use crate::snapshot::SavedTrait;

const TRAITS: [(SavedTrait, Category); 3] = [
    (SavedTrait::Object, Category::ObjectBehaviour),
    (SavedTrait::Monster, Category::MonsterBehaviour),
    (SavedTrait::Strategy, Category::Strategy),
];

#[derive(Default)]
pub(crate) struct Faults {
    switched_off: BTreeSet<(Category, Id)>,
    /// Warnings that have not been shown yet.
    pub unreported: Vec<String>,
}

fn key(behaviour: &LoadedBehaviour) -> (Category, Id) {
    (behaviour.spec.category, behaviour.spec.id.clone())
}

impl Faults {
    pub(super) fn switch_off(&mut self, behaviour: &LoadedBehaviour, cause: &str) {
        if self.switched_off.insert(key(behaviour)) {
            self.unreported.push(format!("the {behaviour} is switched off: {cause}"));
        }
    }

    #[inline]
    pub(super) fn is_off(&self, behaviour: &LoadedBehaviour) -> bool {
        !self.switched_off.is_empty() && self.switched_off.contains(&key(behaviour))
    }

    pub fn saved(&self) -> Vec<(SavedTrait, Id)> {
        let saved = |(category, id): &(Category, Id)| {
            Some((TRAITS.iter().find(|(_, it)| it == category)?.0, id.clone()))
        };
        self.switched_off.iter().filter_map(saved).collect()
    }

    pub fn restored(saved: Vec<(SavedTrait, Id)>) -> Self {
        let restored = |(saved, id)| Some((TRAITS.iter().find(|(it, _)| *it == saved)?.1, id));
        Self { switched_off: saved.into_iter().filter_map(restored).collect(), ..Self::default() }
    }
}
