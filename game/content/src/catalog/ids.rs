//! Listing the ids that are loaded, and looking one up as it is written.

use std::borrow::Cow;

use crate::{Catalog, Category, FileType, Id};

impl Catalog {
    /// Every id in a namespace, without old ones.
    pub fn ids(&self, category: Category) -> Vec<Id> {
        if let Some(file_type) = FileType::all().find(|it| it.category() == Some(category)) {
            return file_type.ids(self);
        }
        let behaviours = self.behaviours.keys().filter(|(own, _)| *own == category);
        behaviours.map(|(_, id)| id.clone()).collect()
    }

    /// Looks up an id as `pack` means it. A full id may be in any pack.
    pub fn find(&self, category: Category, written: &str, pack: &str) -> Option<&Id> {
        if written.contains(':') {
            return self.names.find_full(category, written);
        }
        self.names.find(category, written, &self.scope(written, pack))
    }

    /// As [`find`](Self::find), but it says why it found nothing.
    pub fn resolve(&self, category: Category, written: &str, pack: &str) -> Result<Id, String> {
        self.names.resolve(category, written, &self.scope(written, pack))
    }

    fn scope(&self, written: &str, pack: &str) -> Cow<'_, [String]> {
        match (written.split_once(':'), self.pack(pack)) {
            (None, Some(pack)) => Cow::from(&pack.scope),
            (named, _) => vec![named.map_or(Id::BASE, |(other, _)| other).to_owned()].into(),
        }
    }

    /// Looks up an id that the user typed. A bare one means the last pack to load that has it.
    pub fn resolve_anywhere(&self, category: Category, written: &str) -> Result<Id, String> {
        let loaded = self.packs.iter().rev().map(|pack| pack.manifest.id.clone());
        let scope: Vec<String> =
            loaded.chain(written.split_once(':').map(|(pack, _)| pack.to_owned())).collect();
        self.names.resolve(category, written, &scope)
    }

    /// Each id in a pack's namespace, old ones too, with the id that it stands for.
    pub fn names_in<'a>(
        &'a self,
        category: Category,
        pack: &'a str,
    ) -> impl Iterator<Item = (&'a Id, &'a Id)> {
        self.names.sorted(category, |written, _| written.pack() == pack).into_iter()
    }

    /// The ids that a file's `was` lists, or that stand for it in any other way.
    pub fn old_ids(&self, category: Category, id: &Id) -> Vec<&Id> {
        self.names.others(category, id).collect()
    }
}
