//! From an id as it is written to the thing that it means.

use std::collections::{BTreeMap, HashMap};

use unicode_normalization::UnicodeNormalization;

use crate::limits::HINTS;
use crate::{Category, Id, did_you_mean};

/// The one form (NFC) in which names are kept and compared. macOS writes an accent in a file's name
/// as a separate character, where a text editor writes one letter.
pub(crate) fn composed(name: &str) -> String {
    if name.is_ascii() { name.to_owned() } else { name.nfc().collect() }
}

/// Every id that is loaded, old ones from `was` included, and the id that each stands for.
#[derive(Clone, Default)]
pub(crate) struct Names(BTreeMap<Category, HashMap<Id, Id>>);

impl Names {
    pub fn declare(&mut self, category: Category, written: Id, meant: Id) {
        self.0.entry(category).or_default().insert(written, meant);
    }

    /// Makes each id of a pack mean the same under an id that the pack had before.
    pub fn declare_old_pack(&mut self, old: &str, pack: &str) {
        for ids in self.0.values_mut() {
            let own = ids.iter().filter(|(written, _)| written.pack() == pack);
            let aliases: Vec<_> =
                own.map(|(written, meant)| (Id::new(old, written.name()), meant.clone())).collect();
            ids.extend(aliases);
        }
    }

    pub fn get(&self, category: Category, id: &Id) -> Option<&Id> {
        self.0.get(&category)?.get(id)
    }

    /// In order, each id that `is_wanted` accepts, with the one that it stands for.
    pub fn sorted(
        &self,
        category: Category,
        is_wanted: impl Fn(&Id, &Id) -> bool,
    ) -> Vec<(&Id, &Id)> {
        let all = self.0.get(&category).into_iter().flatten();
        let mut wanted: Vec<_> = all.filter(|(written, meant)| is_wanted(written, meant)).collect();
        wanted.sort_unstable();
        wanted
    }

    /// The pack of each id, in no order.
    pub fn packs(&self) -> impl Iterator<Item = &str> {
        self.0.values().flat_map(HashMap::keys).map(Id::pack)
    }

    /// The other names that stand for `id`.
    pub fn others(&self, category: Category, id: &Id) -> impl Iterator<Item = &Id> {
        let others = self.sorted(category, |written, meant| meant == id && written != meant);
        others.into_iter().map(|(it, _)| it)
    }

    /// Looks a bare id up in each of `packs` in turn. A full id must be in one of them.
    pub fn find(&self, category: Category, written: &str, packs: &[String]) -> Option<&Id> {
        match written.split_once(':') {
            Some((pack, _)) => {
                self.find_full(category, written).filter(|_| packs.iter().any(|it| it == pack))
            }
            None => packs
                .iter()
                .find_map(|pack| self.find_full(category, &[pack, ":", written].concat())),
        }
    }

    pub fn find_full(&self, category: Category, written: &str) -> Option<&Id> {
        let ids = self.0.get(&category)?;
        if written.is_ascii() { ids.get(written) } else { ids.get(&*composed(written)) }
    }

    /// As [`find`](Self::find), but it says why it found nothing.
    pub fn resolve(
        &self,
        category: Category,
        written: &str,
        packs: &[String],
    ) -> Result<Id, String> {
        let found = self.find(category, written, packs).cloned();
        found.ok_or_else(|| self.explain(category, written, packs))
    }

    /// A warning if a bare id means different things in two of `packs`.
    pub fn ambiguity(&self, category: Category, written: &str, packs: &[String]) -> Option<String> {
        if packs.len() < 2 || written.contains(':') {
            return None;
        }
        let mut found = packs.iter().filter_map(|pack| {
            let id = Id::new(pack, written);
            Some((self.get(category, &id)?, id))
        });
        let (meant, first) = found.next()?;
        let others = found.filter(|(other, _)| *other != meant).map(|(_, id)| format!("`{id}`"));
        let others = others.reduce(|list, next| format!("{list} or {next}"))?;
        Some(format!(
            "`{written}` could mean `{first}` or {others}, and is taken as the first; write the one that you mean in full"
        ))
    }

    /// As [`explain`](Self::explain), which looks at every name, but with no hint once a pack has
    /// many problems.
    pub fn explain_after(
        &self,
        problems: usize,
        category: Category,
        written: &str,
        packs: &[String],
    ) -> String {
        if problems < HINTS {
            self.explain(category, written, packs)
        } else {
            no_such(category, written)
        }
    }

    /// Says why [`find`](Self::find) found nothing.
    fn explain(&self, category: Category, written: &str, packs: &[String]) -> String {
        if written.is_empty() {
            return format!("this names no {} yet", category.noun());
        }
        let all = self.sorted(category, |_, _| true);
        let ids = || all.iter().map(|(written, _)| *written);
        let is_reachable = |id: &&Id| packs.iter().any(|pack| pack == id.pack());
        let named = written
            .split_once(':')
            .map(|(pack, _)| pack)
            .filter(|pack| !packs.iter().any(|it| it == pack));
        if let Some(pack) = named.or_else(|| Some(ids().find(|id| id.name() == written)?.pack())) {
            return format!(
                "`{written}` belongs to the pack `{pack}`; add that to `requires` in pack.yaml, or if it is optional, to this file's `needs`"
            );
        }
        let spellings = ids()
            .filter(is_reachable)
            .map(|id| if written.contains(':') { id.as_str() } else { id.name() });
        no_such(category, written) + &did_you_mean(written, spellings)
    }
}

pub(crate) fn no_such(category: Category, written: &str) -> String {
    format!("there is no {} `{written}`", category.noun())
}
