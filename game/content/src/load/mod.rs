//! Adding a pack to the catalog, in three steps: collect its files, merge them with the packs
//! before it, and read them into the model.

mod census;
mod collect;
mod lineage;
mod manifest;
mod merge;
mod needs;
mod overlay;
mod read;
mod strays;
mod totals;

use std::sync::Arc;

pub use collect::{Document, yaml_stem};
pub use lineage::Inherited;
pub(crate) use lineage::Lineages;
pub use merge::Merged;
pub use overlay::overlay;

use crate::read::{Images, Report};
use crate::{BehaviourSpec, Catalog, Holder, Manifest, Pack, PackFiles, Problem, Vocabulary, Word};

/// The catalog that comes back is only whole if no problem is an error.
pub fn pack(
    mut catalog: Catalog,
    manifest: Manifest,
    files: PackFiles,
    behaviours: Vec<BehaviourSpec>,
) -> (Catalog, Vec<Problem>) {
    let mut report = Report::default();
    let scope = manifest.scope(&catalog);
    let mut pack = Pack {
        scope,
        manifest,
        files,
        campaign: None,
        images: Default::default(),
        written: Default::default(),
    };

    let collected = collect::collect(&pack.files, &pack.manifest.id, &mut report.problems)
        .and_then(|it| totals::check_media(&pack.files, it.images()).map(|()| it));
    match collected {
        Ok(mut collected) => {
            needs::drop_unmet(&mut collected, &pack.manifest, &catalog, &mut report.problems);
            let merged = merge::merge(&mut catalog, collected, &pack.scope, &mut report.problems);
            let images = Images::new(&pack.files);
            pack.campaign =
                read::read(&mut catalog, &pack, &merged, &images, behaviours, &mut report);
            pack.images = images.all();
            report.problems.extend(strays::warnings(&pack.files));
            report.problems.extend(census::overfull(&catalog, &pack));
        }
        Err(past_limit) => report.problems.push(past_limit),
    }

    pack.written = std::mem::take(&mut report.written);
    for option in &pack.manifest.options {
        let (text, place) = (option.id.clone(), pack.manifest.place.clone());
        pack.written.words.push(Word { vocabulary: Vocabulary::Variable, text, place });
    }
    for old in &pack.manifest.was {
        catalog.names.declare_old_pack(old, &pack.manifest.id);
    }
    note_holders(&mut catalog, &pack);
    let unknown = catalog.kinds.values().filter(|it| it.unknown_as.is_some());
    catalog.unknown_kinds = unknown.map(|it| it.id.clone()).collect();
    let problems = report.finish(&catalog);
    catalog.packs.push(Arc::new(pack));
    (catalog, problems)
}

/// A variable is the run's, unless it is declared to be the hero's or a campaign's hero begins with it.
fn note_holders(catalog: &mut Catalog, pack: &Pack) {
    let heroes = pack.campaign.iter().flat_map(|it| it.all_heroes());
    let heroes: Vec<_> = heroes.filter_map(|it| catalog.kind(it)).collect();
    let holders = Arc::make_mut(&mut catalog.holders);
    for word in pack.written.words.iter().filter(|it| it.vocabulary == Vocabulary::Variable) {
        holders.entry(word.text.clone()).or_insert(Holder::Run);
    }
    for (name, variable) in &catalog.variables {
        let holder = holders.entry(name.clone()).or_insert(variable.holder);
        *holder = if variable.holder == Holder::Hero { Holder::Hero } else { *holder };
    }
    let hers = heroes.iter().flat_map(|it| it.variables.keys());
    holders.extend(hers.map(|name| (name.clone(), Holder::Hero)));
}
