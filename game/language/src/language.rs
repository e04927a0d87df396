//! The language that the player reads.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;
use waydown_content::Catalog;

use crate::phrasebook::{Parse, Phrasebook};
use crate::{Translation, phrases_of};

/// Texts are translated again once so many have been kept.
const MOST_KEPT: usize = 4096;

/// The default is English.
#[derive(Default)]
pub struct Language {
    bundle: Option<FluentBundle<Arc<FluentResource>>>,
    phrasebook: Phrasebook,
    kept: Mutex<HashMap<String, String>>,
}

impl Language {
    pub fn english() -> &'static Self {
        static ENGLISH: LazyLock<Language> = LazyLock::new(Language::default);
        &ENGLISH
    }

    /// The tag and the name of each language that a pack has.
    pub fn all_in(catalog: &Catalog) -> BTreeMap<String, String> {
        let mut all = BTreeMap::new();
        for translation in catalog.packs.iter().flat_map(|it| Translation::all_in(it, None).0) {
            let tag = translation.language.to_string();
            let name = all.entry(tag.clone()).or_insert(tag);
            if let Some(own) = translation.name() {
                *name = own.to_owned();
            }
        }
        all
    }

    /// From every pack's files for this tag. Of two messages for one phrase, the later pack's counts.
    /// What a tag such as `pt-BR` lacks comes from the files for `pt`.
    pub fn load(tag: &str, catalogs: &[&Catalog]) -> Self {
        let Ok(language) = tag.parse::<LanguageIdentifier>() else { return Self::default() };
        let mut seen = BTreeSet::new();
        let packs =
            catalogs.iter().flat_map(|catalog| catalog.packs.iter().map(move |it| (*catalog, it)));
        let packs: Vec<_> =
            packs.filter(|(_, it)| seen.insert((&it.manifest.id, &it.manifest.version))).collect();
        let general = LanguageIdentifier::from_parts(language.language, None, None, &[]);
        let mut files = Vec::new();
        for tag in [&general].into_iter().filter(|it| **it != language).chain([&language]) {
            files.extend(packs.iter().flat_map(|(_, it)| Translation::all_in(it, Some(tag)).0));
        }
        if files.is_empty() {
            return Self::default();
        }
        let mut bundle = FluentBundle::new_concurrent(vec![language]);
        // The game sets text from left to right alone, and its font would draw these marks.
        bundle.set_use_isolating(false);
        for file in files {
            bundle.add_resource_overriding(file.resource);
        }
        let phrases: BTreeSet<_> =
            packs.iter().flat_map(|(catalog, pack)| phrases_of(catalog, pack)).collect();
        // Two packs may have one phrase, with other names for its gaps.
        let (translated, others): (Vec<_>, Vec<_>) =
            phrases.into_iter().partition(|it| bundle.has_message(&it.id()));
        Self {
            bundle: Some(bundle),
            phrasebook: Phrasebook::new(translated.into_iter().chain(others)),
            kept: Mutex::default(),
        }
    }

    /// Whatever has no translation stays English.
    pub fn translate<'a>(&self, english: &'a str) -> Cow<'a, str> {
        if self.bundle.is_none() {
            return english.into();
        }
        let mut kept = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = kept.get(english) {
            return known.clone().into();
        }
        if kept.len() >= MOST_KEPT {
            kept.clear();
        }
        let said = self.say(&self.phrasebook.parse(english).parse);
        kept.insert(english.to_owned(), said.clone());
        said.into()
    }

    fn say(&self, parse: &Parse) -> String {
        match parse {
            Parse::AsItIs(text) => (*text).to_owned(),
            Parse::Row(parts) => parts.iter().map(|it| self.say(&it.parse)).collect(),
            Parse::Whole(id, english) => {
                self.format(id, [].into_iter()).unwrap_or_else(|| (*english).to_owned())
            }
            Parse::Gapped((phrase, id), gaps) => {
                let values: Vec<String> = gaps.iter().map(|it| self.say(&it.parse)).collect();
                self.format(id, phrase.gaps.iter().zip(&values))
                    .unwrap_or_else(|| phrase.filled(&values))
            }
        }
    }

    fn format<'a>(
        &self,
        id: &str,
        values: impl Iterator<Item = (&'a String, &'a String)>,
    ) -> Option<String> {
        let (bundle, mut errors) = (self.bundle.as_ref()?, Vec::new());
        let value = |text: &'a String| match text.parse::<i32>() {
            Ok(number) if number.to_string() == *text => FluentValue::from(number),
            _ => FluentValue::from(text.as_str()),
        };
        let arguments: FluentArgs = values.map(|(gap, text)| (gap.as_str(), value(text))).collect();
        let said =
            bundle.format_pattern(bundle.get_message(id)?.value()?, Some(&arguments), &mut errors);
        errors.is_empty().then(|| said.into_owned())
    }
}

#[cfg(test)]
mod tests {
    use waydown_content::{Manifest, PackFiles};

    use super::*;
    use crate::{LINES_FILE, Phrase};

    #[test]
    fn a_regional_language_falls_back_on_the_general_one() {
        let [rat, train] = ["Rat", "Train"].map(|it| Phrase::parse(it).unwrap().id());
        let files = [
            ("pack.yaml", "{format: 1, id: it, name: It, version: 1.0.0}".to_owned()),
            (LINES_FILE, "Rat\nTrain\n".to_owned()),
            ("languages/pt.ftl", format!("{rat} = Rato\n{train} = Comboio\n")),
            ("languages/pt-BR.ftl", format!("{train} = Trem\n")),
        ];
        let files = PackFiles::memory("it", files.map(|(path, text)| (path, text.into_bytes())));
        let manifest = Manifest::read(&files).0.unwrap();
        let (catalog, _) = Catalog::default().with_pack(manifest, files, Vec::new());
        let said = |tag| {
            let language = Language::load(tag, &[&catalog]);
            ["Rat", "Train"].map(|it| language.translate(it))
        };
        assert_eq!(said("pt-BR"), ["Rato", "Trem"]);
        assert_eq!(said("pt"), ["Rato", "Comboio"]);
        assert_eq!(said("de"), ["Rat", "Train"]);
    }
}
