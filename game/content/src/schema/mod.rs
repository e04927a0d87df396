//! The declared keys as one pack sees them, with its ids and its behaviours' parameters.

mod json;
mod visit;
mod writer;

use std::collections::BTreeSet;

pub use writer::Writer;

use crate::keys::Keyed;
use crate::yaml::Yaml;
use crate::{Catalog, Category, FileType, Id, Key, Kind, Override, Reference, Shape, Terrain};

#[derive(Clone, Copy)]
pub struct Schema<'a> {
    pub catalog: &'a Catalog,
    pub pack: &'a str,
}

impl Schema<'_> {
    pub fn resolve(self, category: Category, written: &str) -> Option<Id> {
        self.catalog.find(category, written, self.pack).cloned()
    }

    /// Bare if it is this pack's own. Any other is in full, so that no update of a pack that this
    /// one requires can change what it means.
    pub fn spell(self, category: Category, id: &Id) -> String {
        if id.pack() == self.pack && self.resolve(category, id.name()).as_ref() == Some(id) {
            id.name().to_owned()
        } else {
            id.to_string()
        }
    }

    /// Everything that is loaded, this pack's first.
    pub fn ids(self, category: Category) -> Vec<Id> {
        let mut ids = self.catalog.ids(category);
        ids.sort_by_key(|id| id.pack() != self.pack);
        ids
    }

    /// The keys that `with` takes for a monster or object, each with the kind's own value as its
    /// default.
    pub fn overrides(self, id: &Id) -> Vec<Key> {
        let Some(kind) = self.catalog.kinds.get(id) else { return Vec::new() };
        let own = Writer::new(self).file(kind.file_type(), id).unwrap_or_default();
        let with_own_value = |key: &Key| Key { default: own.get(&key.name).clone(), ..key.clone() };
        override_keys(kind.file_type()).map(with_own_value).collect()
    }

    /// The terrain that is written where a thing could be, if it is one.
    pub fn terrain(self, reference: &Yaml) -> Option<Id> {
        match reference.id() {
            "" => self.resolve(Category::Terrain, reference.get(Reference::TERRAIN).text()?),
            id if self.resolve(Category::Thing, id).is_some() => None,
            id => self.resolve(Category::Terrain, id),
        }
    }

    /// What a reference may set. A behaviour that is not installed declares nothing.
    pub fn params(self, category: Category, reference: &Yaml) -> Vec<Key> {
        if let Some(id) = self.terrain(reference).filter(|_| category == Category::Thing) {
            let (writer, own) = (Writer::new(self), Writer::new(self).file(FileType::Terrain, &id));
            let default = |name| own.as_ref().map(|it| it.get(name).clone()).unwrap_or_default();
            let params = Terrain::params().iter();
            return params
                .map(|it| Key { default: default(&it.name), ..it.key(writer, None) })
                .collect();
        }
        let Some(id) = self.resolve(category, reference.id()) else { return Vec::new() };
        let Some(kind) = self.catalog.kinds.get(&id).filter(|_| category == Category::Thing) else {
            return self.params_of(category, &id.into());
        };
        let mut keys = Vec::new();
        for (key, category, own) in [
            (Kind::BEHAVIOURS, kind.behaviour_category(), &kind.behaviours[..]),
            (Kind::STRATEGY, Category::Strategy, kind.strategy.as_slice()),
        ] {
            match reference.get(Reference::WITH).get(key) {
                Yaml::Null => keys.extend(own.iter().flat_map(|it| self.params_of(category, it))),
                // An override holds its own parameters, so only those that are set here count.
                instead => {
                    let all = instead.items().iter().flat_map(|it| self.params(category, it));
                    keys.extend(all.filter(|it| !reference.get(&it.name).is_null()));
                }
            }
        }
        let mut names = BTreeSet::new();
        keys.retain(|it| names.insert(it.name.clone()));
        keys.push(with_key(id));
        keys
    }

    /// A behaviour's parameters, with what `used` sets as their defaults.
    fn params_of(self, category: Category, used: &Reference) -> Vec<Key> {
        let spec = self.catalog.behaviour(category, &used.id);
        let params = spec.into_iter().flat_map(|spec| &spec.params);
        params.map(|param| param.key(Writer::new(self), used.params.get(&param.name))).collect()
    }
}

const WITH_HELP: &str = "Changes its own fields, for this one only.";

fn with_key(thing: Id) -> Key {
    Key { may_be_blank: true, ..Key::new(Reference::WITH, Shape::Overrides(thing), WITH_HELP) }
}

fn override_keys(file_type: FileType) -> impl Iterator<Item = &'static Key> {
    Override::keys().iter().filter(move |key| key.is_in(file_type))
}
