//! Finding what a pack says that has no effect.

mod foreign_code;
mod items;
mod signal_ends;
mod signals;
mod spelling;
mod triggers;
mod words;

use std::collections::{BTreeMap, BTreeSet};

use waydown_content::limits::HINTS;
use waydown_content::{Catalog, Cue, Id, Pack, Place, Problem, Sound};
use waydown_rules::Profiles;
use waydown_runtime::Registry;

use self::foreign_code::ForeignCode;

/// A warning for each word, behaviour or file of a pack that does nothing.
pub fn proofread(registry: &Registry, pack: &str) -> Vec<Problem> {
    let catalog = &registry.catalog;
    let Some(pack) = catalog.pack(pack) else { return Vec::new() };
    let (mut profiles, code) = (Profiles::new(registry), ForeignCode::of(catalog, pack));
    let mut problems: Vec<Problem> = [
        words::warnings(&mut profiles, pack, code),
        signals::warnings(&mut profiles, pack, code),
        items::warnings(&mut profiles, pack),
        triggers::warnings(catalog, pack),
        empty_files(pack),
        unplayed_sounds(catalog, pack),
        idle_joins(catalog, pack),
        waydown_language::proofread(catalog, pack),
    ]
    .concat();
    problems.sort();
    problems.dedup();
    problems
}

fn empty_files(pack: &Pack) -> Vec<Problem> {
    let mut warnings = Vec::new();
    for (place, file_type) in pack.written.empty_files.iter().take(HINTS) {
        warnings.push(place.warning(format!(
            "this file is empty, so the {} has only defaults; if that is meant, write `{{}}` in it",
            file_type.noun()
        )));
    }
    warnings
}

/// A sound may be for a thing of a pack that is not loaded, so only a near miss counts.
fn unplayed_sounds(catalog: &Catalog, pack: &Pack) -> Vec<Problem> {
    let mut names = BTreeMap::new();
    let warning = |file: &String| {
        let (subject, cue) = Sound::stem(file)?.rsplit_once('.')?;
        let cause = match Cue::named(cue)?.subject() {
            None => {
                format!("the cue `{cue}` is of no one thing, so take `{subject}.` off its name")
            }
            Some(category) => {
                let names: &BTreeSet<String> = names.entry(category).or_insert_with(|| {
                    catalog.ids(category).iter().map(|id| id.name().to_owned()).collect()
                });
                if names.contains(subject) {
                    return None;
                }
                // A file that replaces another pack's thing has that thing's id.
                let replaced = catalog.find(category, subject, &pack.manifest.id).map(Id::name);
                let names = || names.iter().map(String::as_str);
                let meant =
                    replaced.or_else(|| names().find(|it| spelling::is_slip(subject, it)))?;
                format!("no {} has the id `{subject}`; did you mean `{meant}`?", category.noun())
            }
        };
        let place = Place::start_of(pack.files.label_of(&format!("{}/{file}", Sound::FOLDER)));
        Some(place.warning(format!("this sound is never played: {cause}")))
    };
    let files = pack.files.list(Sound::FOLDER).unwrap_or_default();
    files.iter().filter_map(warning).take(HINTS).collect()
}

/// A pack that is not loaded may be installed elsewhere, so only a near miss counts.
fn idle_joins(catalog: &Catalog, pack: &Pack) -> Vec<Problem> {
    let campaigns =
        || catalog.packs.iter().filter_map(|it| Some(it.campaign.as_ref()?.pack.as_str()));
    let warning = |(id, place): &(String, Place)| {
        let cause = match catalog.pack(id) {
            Some(joined) if joined.campaign.is_some() => return None,
            Some(_) => format!("the pack `{id}` has no campaign to join"),
            None => {
                let meant = campaigns().find(|known| spelling::is_slip(id, known))?;
                format!("no pack called `{id}` is loaded; did you mean `{meant}`?")
            }
        };
        Some(place.warning(cause))
    };
    pack.manifest.joins.iter().flatten().filter_map(warning).take(HINTS).collect()
}
