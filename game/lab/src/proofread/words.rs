//! Kinds of damage and slots, which are any word and match only when spelt alike.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use waydown_content::limits::HINTS;
use waydown_content::{Catalog, Category, Pack, Problem, Value, Vocabulary, Word, did_you_mean};
use waydown_plugin::Role;
use waydown_rules::{Profile, Profiles};

use super::foreign_code::ForeignCode;
use super::spelling::is_slip;

pub fn warnings(profiles: &mut Profiles, pack: &Pack, code: ForeignCode) -> Vec<Problem> {
    let catalog = &profiles.registry.catalog;
    let objects = catalog.kinds.values().filter(|it| !it.is_monster && !it.behaviours.is_empty());
    let objects: Vec<_> = objects.filter_map(|it| profiles.of(&it.id.clone().into())).collect();
    let lexicon = Lexicon::new(catalog, pack, code, &objects);
    // Each word is judged once, however often it is written.
    let mut verdicts: BTreeMap<(Vocabulary, &str), Option<String>> = BTreeMap::new();
    let mut warnings = Vec::new();
    for word @ Word { vocabulary, text, place } in &pack.written.words {
        let verdict = verdicts.entry((*vocabulary, text)).or_insert_with(|| lexicon.judge(word));
        warnings.extend(verdict.as_ref().map(|cause| place.warning(cause)));
        if warnings.len() == HINTS {
            break;
        }
    }
    warnings
}

/// The words of all the loaded packs.
struct Lexicon<'a> {
    catalog: &'a Catalog,
    pack: &'a Pack,
    code: ForeignCode,
    /// Each kind of damage or status that something has, and how well established it is.
    kinds: BTreeMap<&'a str, usize>,
    slots: BTreeMap<&'a str, usize>,
    /// The best established of each, best first.
    likely_kinds: Vec<&'a str>,
    likely_slots: Vec<&'a str>,
    immunities: BTreeSet<&'a str>,
    /// Other text that behaviours are given.
    parameters: BTreeSet<&'a str>,
}

/// What a use in another pack, or as a default, counts for. A use in this pack counts 1.
const ESTABLISHED: usize = 2;

impl<'a> Lexicon<'a> {
    fn new(
        catalog: &'a Catalog,
        pack: &'a Pack,
        code: ForeignCode,
        objects: &'a [Arc<Profile>],
    ) -> Self {
        let mut lexicon = Self {
            catalog,
            pack,
            code,
            kinds: BTreeMap::new(),
            slots: BTreeMap::new(),
            likely_kinds: Vec::new(),
            likely_slots: Vec::new(),
            immunities: BTreeSet::new(),
            parameters: BTreeSet::new(),
        };
        for loaded in &catalog.packs {
            let weight = if loaded.manifest.id == pack.manifest.id { 1 } else { ESTABLISHED };
            for word in &loaded.written.words {
                lexicon.add(word.vocabulary, &word.text, weight);
            }
        }
        for param in catalog.behaviours.values().flat_map(|spec| &spec.params) {
            if let Some(Value::Text(text)) = &param.default {
                lexicon.add(param.vocabulary(), text, ESTABLISHED);
            }
        }
        // Those that no file writes: a monster's default, a status's id, and what a role declares.
        let roles = objects.iter().flat_map(|it| &it.roles);
        let dealt =
            roles.filter_map(|it| if let Role::Deals(kind) = it { Some(kind) } else { None });
        let blows = catalog.kinds.values().filter(|it| it.is_monster).map(|it| &it.damage_kind);
        for kind in blows.chain(catalog.statuses.values().map(|it| &it.kind)).chain(dealt) {
            lexicon.kinds.entry(kind).or_insert(ESTABLISHED);
        }
        Self {
            likely_kinds: likely(&lexicon.kinds),
            likely_slots: likely(&lexicon.slots),
            ..lexicon
        }
    }

    fn add(&mut self, vocabulary: Vocabulary, text: &'a str, weight: usize) {
        match vocabulary {
            Vocabulary::DamageKind => *self.kinds.entry(text).or_default() += weight,
            Vocabulary::Slot => *self.slots.entry(text).or_default() += weight,
            Vocabulary::Immunity => _ = self.immunities.insert(text),
            Vocabulary::Parameter => _ = self.parameters.insert(text),
            Vocabulary::Signal => {}
        }
    }

    fn judge(&self, Word { vocabulary, text, .. }: &Word) -> Option<String> {
        match vocabulary {
            Vocabulary::Immunity => self.judge_immunity(text),
            Vocabulary::DamageKind if self.immunities.contains(text.as_str()) => None,
            // A library's code may look for it.
            Vocabulary::DamageKind if self.code == ForeignCode::Required => None,
            Vocabulary::DamageKind => meant(text, &self.kinds, &self.likely_kinds).map(|meant| {
                format!("nothing is immune to the kind `{text}`; did you mean `{meant}`?")
            }),
            Vocabulary::Slot if text.contains(',') => {
                Some(format!("`{text}` is read as one slot, since an item is worn in one place"))
            }
            Vocabulary::Slot => meant(text, &self.slots, &self.likely_slots).map(|meant| {
                format!("`{text}` is a slot of its own, so this is worn as well as whatever is in `{meant}`; did you mean `{meant}`?")
            }),
            Vocabulary::Signal | Vocabulary::Parameter => None,
        }
    }

    fn judge_immunity(&self, text: &str) -> Option<String> {
        if self.kinds.contains_key(text) || self.parameters.contains(text) {
            return None;
        }
        let parts: Vec<&str> =
            text.split([',', ';', '/', ' ']).filter(|it| !it.is_empty()).collect();
        let is_list = text.contains(',')
            || (parts.len() > 1 && parts.iter().all(|it| self.kinds.contains_key(it)));
        let status =
            self.catalog.find(Category::Status, &text.to_lowercase(), &self.pack.manifest.id);
        let hint = match status.and_then(|id| self.catalog.statuses.get(id)) {
            _ if is_list => format!("; write a list, as `[{}]`", parts.join(", ")),
            _ if self.code == ForeignCode::Required => return None,
            Some(status) => {
                format!("; the status `{}` is of the kind `{}`", status.id.name(), status.kind)
            }
            None if self.code == ForeignCode::Unrelated => {
                let meant = meant(text, &self.kinds, &self.likely_kinds)?;
                format!("; did you mean `{meant}`?")
            }
            None => Some(did_you_mean(text, self.kinds.keys().copied()))
                .filter(|hint| !hint.is_empty())
                .unwrap_or_else(|| {
                    let kinds: Vec<&str> = self.kinds.keys().copied().take(40).collect();
                    format!("; the kinds include {}", kinds.join(", "))
                }),
        };
        Some(format!(
            "no damage or status is of the kind `{text}`, so this immunity does nothing{hint}"
        ))
    }
}

/// Only so many, or judging each word would cost as much as there are words.
fn likely<'a>(known: &BTreeMap<&'a str, usize>) -> Vec<&'a str> {
    let mut words: Vec<&str> = known.keys().copied().collect();
    words.sort_by_key(|word| Reverse(known[word]));
    words.truncate(HINTS);
    words
}

/// A better established word that this one looks like a slip for.
fn meant<'a>(text: &str, known: &BTreeMap<&str, usize>, likely: &[&'a str]) -> Option<&'a str> {
    let own = known.get(text).copied().unwrap_or(0);
    likely.iter().copied().take_while(|word| known[word] > own).find(|word| is_slip(text, word))
}
