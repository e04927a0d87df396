//! Kinds of damage, slots, tags and variables, which are any word and match only when spelt alike.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use waydown_content::limits::HINTS;
use waydown_content::{
    Catalog, Category, LevelMap, Pack, Problem, Value, Vocabulary, When, Word, did_you_mean,
};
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

/// The words of one vocabulary, and how well established each is.
#[derive(Default)]
struct Usage<'a> {
    weights: BTreeMap<&'a str, usize>,
    /// The best established, best first. Only so many, or judging each word would cost as much as there are words.
    likely: OnceCell<Vec<&'a str>>,
}

impl<'a> Usage<'a> {
    fn add(&mut self, word: &'a str, weight: usize) {
        *self.weights.entry(word).or_default() += weight;
    }

    fn has(&self, word: &str) -> bool {
        self.weights.contains_key(word)
    }

    fn words(&self) -> impl Iterator<Item = &'a str> {
        self.weights.keys().copied()
    }

    /// A better established word that this one looks like a slip for.
    fn meant(&self, text: &str) -> Option<&'a str> {
        let likely = self.likely.get_or_init(|| {
            let mut words: Vec<&str> = self.words().collect();
            words.sort_by_key(|word| Reverse(self.weights[word]));
            words.truncate(HINTS);
            words
        });
        let own = self.weights.get(text).copied().unwrap_or(0);
        likely
            .iter()
            .copied()
            .take_while(|word| self.weights[word] > own)
            .find(|word| is_slip(text, word))
    }
}

/// The words of all the loaded packs.
struct Lexicon<'a> {
    catalog: &'a Catalog,
    pack: &'a Pack,
    code: ForeignCode,
    /// Each kind of damage or status that something has.
    kinds: Usage<'a>,
    slots: Usage<'a>,
    tags: Usage<'a>,
    variables: Usage<'a>,
    /// Those that something gives a value.
    set_variables: BTreeSet<&'a str>,
    /// The kinds that something is immune to, or reacts to.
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
            kinds: Usage::default(),
            slots: Usage::default(),
            tags: Usage::default(),
            variables: Usage::default(),
            set_variables: BTreeSet::new(),
            immunities: BTreeSet::new(),
            parameters: BTreeSet::new(),
        };
        for loaded in &catalog.packs {
            let weight = if loaded.manifest.id == pack.manifest.id { 1 } else { ESTABLISHED };
            for word in &loaded.written.words {
                lexicon.add(word.vocabulary, &word.text, weight);
            }
        }
        // A pack's code may set those that it declares.
        let coded: BTreeSet<&str> = catalog.behaviours.keys().map(|(_, id)| id.pack()).collect();
        let words = catalog
            .packs
            .iter()
            .filter(|it| coded.contains(&*it.manifest.id))
            .flat_map(|it| &it.written.words);
        lexicon.set_variables.extend(
            words.filter(|it| it.vocabulary == Vocabulary::NamedVariable).map(|it| &*it.text),
        );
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
        for kind in blows
            .chain(catalog.statuses.values().map(|it| &it.kind))
            .chain(dealt)
            .chain(catalog.terrains.values().filter(|it| it.is_harmful()).map(|it| &it.kind))
        {
            lexicon.kinds.weights.entry(kind).or_insert(ESTABLISHED);
        }
        // Things may react to a harmless terrain too.
        lexicon.parameters.extend(catalog.terrains.values().map(|it| it.kind.as_str()));
        lexicon
    }

    fn add(&mut self, vocabulary: Vocabulary, text: &'a str, weight: usize) {
        match vocabulary {
            Vocabulary::DamageKind => self.kinds.add(text, weight),
            Vocabulary::Slot => self.slots.add(text, weight),
            Vocabulary::Tag => self.tags.add(text, weight),
            Vocabulary::Variable => {
                self.variables.add(text, weight);
                self.set_variables.insert(text);
            }
            Vocabulary::NamedVariable => self.variables.add(text, weight),
            Vocabulary::Immunity | Vocabulary::Reaction => _ = self.immunities.insert(text),
            Vocabulary::Parameter => _ = self.parameters.insert(text),
            Vocabulary::Signal
            | Vocabulary::TestedVariable
            | Vocabulary::TestedKind
            | Vocabulary::Region
            | Vocabulary::Look => {}
        }
    }

    fn judge(&self, Word { vocabulary, text, .. }: &Word) -> Option<String> {
        match vocabulary {
            Vocabulary::Immunity => self.judge_immunity(text, "immunity"),
            Vocabulary::Reaction => self.judge_immunity(text, "reaction"),
            Vocabulary::DamageKind if self.immunities.contains(text.as_str()) => None,
            // A library's code may look for it.
            Vocabulary::DamageKind if self.code == ForeignCode::Required => None,
            Vocabulary::DamageKind => self.kinds.meant(text).map(|meant| {
                format!("nothing is immune to the kind `{text}`; did you mean `{meant}`?")
            }),
            Vocabulary::Slot if text.contains(',') => {
                Some(format!("`{text}` is read as one slot, since an item is worn in one place"))
            }
            Vocabulary::Slot => self.slots.meant(text).map(|meant| {
                format!("`{text}` is a slot of its own, so this is worn as well as whatever is in `{meant}`; did you mean `{meant}`?")
            }),
            Vocabulary::Tag if text.contains(',') => {
                Some(format!("`{text}` is read as one tag; write a list, as `[{text}]`"))
            }
            // A library's code may use just this word.
            Vocabulary::Tag
            | Vocabulary::Variable
            | Vocabulary::NamedVariable
            | Vocabulary::TestedVariable
                if self.code == ForeignCode::Required => None,
            Vocabulary::TestedVariable => self.judge_unset(text, "it is always 0"),
            Vocabulary::NamedVariable if self.is_quest(text) => {
                self.judge_unset(text, "its quest never begins")
            }
            Vocabulary::Tag => self.tags.meant(text).map(|meant| {
                format!("`{text}` is a tag of its own; did you mean `{meant}`?")
            }),
            Vocabulary::Variable | Vocabulary::NamedVariable => self.variables.meant(text).map(|meant| {
                format!("`{text}` is a variable of its own; did you mean `{meant}`?")
            }),
            Vocabulary::TestedKind => self.judge_tested_kind(text),
            Vocabulary::Region => self.judge_region(text),
            Vocabulary::Look => self.judge_look(text),
            Vocabulary::Signal | Vocabulary::Parameter => None,
        }
    }

    fn judge_tested_kind(&self, text: &str) -> Option<String> {
        let is_id = |category| self.catalog.find(category, text, &self.pack.manifest.id).is_some();
        let is_known = self.kinds.has(text)
            || self.parameters.contains(text)
            || When::ACTIONS.contains(&text)
            || [Category::Status, Category::Terrain, Category::Thing].into_iter().any(is_id);
        (!is_known && self.code != ForeignCode::Required).then(|| {
            let hint = did_you_mean(text, self.kinds.words().chain(When::ACTIONS));
            let sorts = "damage, status, terrain, item or action";
            format!("no {sorts} is of the kind `{text}`, so this never holds{hint}")
        })
    }

    fn judge_region(&self, text: &str) -> Option<String> {
        let regions = self.catalog.levels.values().filter_map(|it| match &it.map {
            LevelMap::Generated(recipe) => Some(recipe.region.as_str()),
            LevelMap::Drawn(_) => None,
        });
        if !regions.clone().any(|it| it == text) {
            return Some(format!(
                "no recipe has the region `{text}`{}",
                did_you_mean(text, regions)
            ));
        }
        let kinds = self.catalog.kinds.values().flat_map(|it| &it.regions);
        let listed =
            kinds.chain(self.catalog.rooms.values().flat_map(|it| &it.regions)).map(String::as_str);
        let hint = did_you_mean(text, listed.clone());
        (!hint.is_empty() && !listed.clone().any(|it| it == text))
            .then(|| format!("nothing lists the region `{text}`{hint}"))
    }

    fn judge_look(&self, text: &str) -> Option<String> {
        self.catalog.looks(text).next().is_none().then(|| {
            let hint = did_you_mean(text, self.tags.words());
            format!("no object has the tag `{text}`, so this is never unknown{hint}")
        })
    }

    fn is_quest(&self, name: &str) -> bool {
        self.catalog.variables.get(name).is_some_and(|it| !it.goals.is_empty())
    }

    fn judge_unset(&self, name: &str, result: &str) -> Option<String> {
        let hint = || did_you_mean(name, self.set_variables.iter().copied());
        (!self.set_variables.contains(name))
            .then(|| format!("nothing sets the variable `{name}`, so {result}{}", hint()))
    }

    /// Or a reaction, as `noun` says.
    fn judge_immunity(&self, text: &str, noun: &str) -> Option<String> {
        if self.kinds.has(text) || self.parameters.contains(text) {
            return None;
        }
        let parts: Vec<&str> =
            text.split([',', ';', '/', ' ']).filter(|it| !it.is_empty()).collect();
        let is_list =
            text.contains(',') || (parts.len() > 1 && parts.iter().all(|it| self.kinds.has(it)));
        let status =
            self.catalog.find(Category::Status, &text.to_lowercase(), &self.pack.manifest.id);
        let hint = match status.and_then(|id| self.catalog.statuses.get(id)) {
            _ if is_list => format!("; write a list, as `[{}]`", parts.join(", ")),
            _ if self.code == ForeignCode::Required => return None,
            Some(status) => {
                format!("; the status `{}` is of the kind `{}`", status.id.name(), status.kind)
            }
            None if self.code == ForeignCode::Unrelated => {
                let meant = self.kinds.meant(text)?;
                format!("; did you mean `{meant}`?")
            }
            None => Some(did_you_mean(text, self.kinds.words()))
                .filter(|hint| !hint.is_empty())
                .unwrap_or_else(|| {
                    let kinds: Vec<&str> = self.kinds.words().take(40).collect();
                    format!("; the kinds include {}", kinds.join(", "))
                }),
        };
        Some(format!(
            "no damage or status is of the kind `{text}`, so this {noun} does nothing{hint}"
        ))
    }
}
