//! From an id as it is written to the thing that it means.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

use crate::Id;

/// The one form (NFC) in which names are kept and compared. macOS writes an accent in a file's name
/// as a separate character, where a text editor writes one letter.
pub(crate) fn composed(name: &str) -> String {
    if name.is_ascii() { name.to_owned() } else { name.nfc().collect() }
}

/// A namespace of ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Category {
    /// Monsters and objects.
    Thing,
    Status,
    Terrain,
    Room,
    Level,
    Sprite,
    Tileset,
    Scenario,
    Generator,
    Strategy,
    MonsterBehaviour,
    ObjectBehaviour,
    /// One trigger of a thing, which nothing refers to.
    Trigger,
}

impl Category {
    /// The behaviours that a monster, or else an object, can list.
    pub fn behaviours_of(is_monster: bool) -> Self {
        if is_monster { Self::MonsterBehaviour } else { Self::ObjectBehaviour }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Thing => "monster or object",
            Self::Status => "status",
            Self::Terrain => "terrain",
            Self::Room => "room",
            Self::Level => "level",
            Self::Sprite => "sprite",
            Self::Tileset => "tileset",
            Self::Scenario => "scenario",
            Self::Generator => "generator",
            Self::Strategy => "strategy",
            Self::MonsterBehaviour => "monster behaviour",
            Self::ObjectBehaviour => "object behaviour",
            Self::Trigger => "trigger",
        }
    }
}

/// Every id that is loaded, old ones from `was` included, and the id that each stands for.
#[derive(Clone, Default)]
pub(crate) struct Names(BTreeMap<Category, BTreeMap<Id, Id>>);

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

    pub fn all(&self, category: Category) -> impl Iterator<Item = (&Id, &Id)> {
        self.0.get(&category).into_iter().flatten()
    }

    /// The pack of each id.
    pub fn packs(&self) -> impl Iterator<Item = &str> {
        self.0.values().flat_map(BTreeMap::keys).map(Id::pack)
    }

    /// The other names that stand for `id`.
    pub fn others(&self, category: Category, id: &Id) -> impl Iterator<Item = &Id> {
        let all = self.0.get(&category).into_iter().flatten();
        let id = id.clone();
        all.filter(move |(written, meant)| **meant == id && written != meant).map(|(it, _)| it)
    }

    /// Looks a bare id up in each of `packs` in turn. A full id must be in one of them.
    pub fn find(&self, category: Category, written: &str, packs: &[String]) -> Option<&Id> {
        match written.split_once(':') {
            Some((pack, name)) => self
                .get(category, &Id::new(pack, name))
                .filter(|_| packs.iter().any(|it| it == pack)),
            None => packs.iter().find_map(|pack| self.get(category, &Id::new(pack, written))),
        }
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

    /// Says why [`find`](Self::find) found nothing.
    pub fn explain(&self, category: Category, written: &str, packs: &[String]) -> String {
        if written.is_empty() {
            return format!("this names no {} yet", category.noun());
        }
        let ids = || self.0.get(&category).into_iter().flat_map(BTreeMap::keys);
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
        format!("there is no {} `{written}`{}", category.noun(), did_you_mean(written, spellings))
    }
}

/// What people write, and the word that the game has for it.
const SYNONYMS: [(&str, &str); 4] =
    [("then", "do"), ("else", "otherwise"), ("player", "hero"), ("self", "me")];

/// "; did you mean `x`?" for the nearest of `known`, or nothing if none is near.
pub fn did_you_mean<'a>(written: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    // Nobody misspells a name into this many bytes, and comparing costs its length for each candidate.
    if written.len() > 200 {
        return String::new();
    }
    let written = written.to_lowercase();
    let scored = known.into_iter().filter(|it| !it.is_empty()).map(|name| {
        if SYNONYMS.contains(&(&written, name)) {
            return (1.0, name);
        }
        let lower = name.to_lowercase();
        let is_part = written.len() >= 4
            && lower.len() >= 4
            && (lower.contains(&written) || written.contains(&lower));
        (
            strsim::normalized_damerau_levenshtein(&written, &lower).max(if is_part {
                0.5
            } else {
                0.0
            }),
            name,
        )
    });
    let nearest = scored
        .filter(|(score, _)| *score >= 0.5)
        .reduce(|best, next| if next.0 > best.0 { next } else { best });
    nearest.map(|(_, name)| format!("; did you mean `{name}`?")).unwrap_or_default()
}
