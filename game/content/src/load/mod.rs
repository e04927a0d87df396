//! Adding a pack to the catalog, in three steps: collect its files, merge them with the packs
//! before it, and read them into the model.

mod collect;
mod manifest;
mod merge;
mod read;

use std::sync::Arc;

pub use collect::{Document, yaml_stem};
pub use merge::Merged;

use crate::read::Report;
use crate::{BehaviourSpec, Catalog, Manifest, Pack, PackFiles, Problem};

/// The catalog that comes back is only whole if no problem is an error.
pub fn pack(
    mut catalog: Catalog,
    manifest: Manifest,
    files: PackFiles,
    behaviours: Vec<BehaviourSpec>,
) -> (Catalog, Vec<Problem>) {
    let mut report = Report::default();
    let mut pack = Pack { scope: manifest.scope(), manifest, files, campaign: None };

    let collected = collect::collect(&pack.files, &pack.manifest.id, &mut report.problems);
    let merged = merge::merge(&mut catalog, collected, &pack.scope, &mut report.problems);
    pack.campaign = read::read(&mut catalog, &pack, &merged, behaviours, &mut report);

    let problems = report.finish(&catalog);
    catalog.packs.push(Arc::new(pack));
    (catalog, problems)
}
