//! What is wrong with a pack's translations, missing from them, or stale.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::{FluentArgs, FluentBundle};
use waydown_content::limits::PROBLEMS_PER_FILE;
use waydown_content::{Catalog, Pack, Problem};

use crate::{NAME_MESSAGE, Phrase, Translation, phrases_of};

/// Of one pack's missing messages, so many are named.
const MISSING_NAMED: usize = 10;
/// Each gap is tried with these, which between them reach the usual forms of the plural.
const COUNTS: [i32; 6] = [0, 1, 2, 3, 5, 11];

/// A pack's translations are of itself, and of the packs whose things it may name.
pub fn proofread(catalog: &Catalog, pack: &Pack) -> Vec<Problem> {
    let (translations, mut problems) = Translation::all_in(pack, None);
    if translations.is_empty() {
        return problems;
    }
    // A word that several packs share counts as this pack's, or else as the first one's to load.
    let others = catalog.packs.iter().filter(|it| pack.scope[1..].contains(&it.manifest.id));
    let in_scope = [pack].into_iter().chain(others.map(AsRef::as_ref));
    let mut phrases: BTreeMap<String, (Phrase, &str)> = BTreeMap::new();
    for source in in_scope {
        for phrase in phrases_of(catalog, source) {
            phrases.entry(phrase.id()).or_insert((phrase, &source.manifest.id));
        }
    }
    // Messages for an optional pack that is not here cannot be told from stale ones.
    let knows_all = pack.manifest.optional.iter().all(|it| catalog.pack(&it.pack).is_some());
    let languages: BTreeSet<_> = translations.iter().map(|it| &it.language).collect();
    for language in languages {
        let files: Vec<&Translation> =
            translations.iter().filter(|it| it.language == *language).collect();
        let mut bundle = FluentBundle::new(vec![language.clone()]);
        for file in &files {
            bundle.add_resource_overriding(file.resource.clone());
        }
        let mut done = BTreeSet::new();
        for file in &files {
            let fault = |id: &str, is_repeated: bool| match phrases.get(id) {
                _ if is_repeated => {
                    Some(format!("`{id}` is there twice, and only the last counts"))
                }
                None if id == NAME_MESSAGE || !knows_all => None,
                None => Some(format!("`{id}` is stale: no English text has that id any more")),
                Some((phrase, _)) => COUNTS.into_iter().find_map(|count| {
                    let arguments: FluentArgs =
                        phrase.gaps.iter().map(|it| (it.as_str(), count)).collect();
                    let mut errors = Vec::new();
                    bundle.format_pattern(
                        bundle.get_message(id)?.value()?,
                        Some(&arguments),
                        &mut errors,
                    );
                    Some(format!(
                        "`{id}` shows in English, as it cannot be said: {}",
                        errors.first()?
                    ))
                }),
            };
            let faults: Vec<_> =
                file.ids().filter_map(|id| Some((id, fault(id, !done.insert(id))?))).collect();
            problems.extend(
                faults
                    .into_iter()
                    .take(PROBLEMS_PER_FILE)
                    .map(|(id, cause)| file.place_of(id).warning(cause)),
            );
        }
        for source in &pack.scope {
            let own = phrases.iter().filter(|(_, (_, of))| of == source).map(|(id, _)| id.as_str());
            let (there, missing): (Vec<_>, Vec<_>) = own.partition(|it| done.contains(it));
            // A pack that it has not begun on is not one that it translates.
            if !missing.is_empty() && !there.is_empty() {
                let more = if missing.len() > MISSING_NAMED { " and more" } else { "" };
                problems.push(files[0].start.warning(format!(
                    "of the {} texts of `{source}`, {} are missing in `{language}`: {}{more}; `waydown strings {source} --missing {language}` prints them",
                    there.len() + missing.len(), missing.len(), missing[..missing.len().min(MISSING_NAMED)].join(", ")
                )));
            }
        }
    }
    problems
}
