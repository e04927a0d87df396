//! Files that apply only when an optional pack is there.

use super::collect::{Collected, Document};
use crate::yaml::Node;
use crate::{Catalog, FileType, Manifest, Problem, did_you_mean};

fn needs(document: &Document) -> &[Node] {
    document.root.get(FileType::NEEDS).map_or(&[], Node::items)
}

/// Takes out each file that needs a pack which is not loaded.
pub fn drop_unmet(
    collected: &mut Collected,
    manifest: &Manifest,
    catalog: &Catalog,
    problems: &mut Vec<Problem>,
) {
    let declared = || manifest.optional.iter().chain(&manifest.requires).map(|it| it.pack.as_str());
    let mut is_met = |node: &Node| {
        let pack = node.text().unwrap_or_default();
        if !declared().any(|it| it == pack) {
            let hint = did_you_mean(pack, declared());
            problems.push(node.place.error(format!(
                "`needs` lists packs from `optional` in pack.yaml, and `{pack}` is not there{hint}"
            )));
        }
        catalog.pack(pack).is_some()
    };
    let is_unmet =
        |document: &mut Document| needs(document).iter().filter(|it| !is_met(it)).count() > 0;
    for document in collected.documents.extract_if(.., is_unmet) {
        if let Some(category) = document.file_type.category() {
            collected.paths.remove(&(category, document.id));
        }
    }
}

/// A file may name an optional pack's things only if it needs that pack, or it would break without it.
pub fn scope_of(
    document: &Document,
    manifest: &Manifest,
    catalog: &Catalog,
    scope: &[String],
) -> Vec<String> {
    let is_needed = |pack: &str| {
        needs(document).iter().any(|it| it.text() == Some(pack))
            || manifest.requires.iter().any(|it| it.pack == pack)
    };
    let unneeded = manifest.optional.iter().filter(|it| !is_needed(&it.pack));
    let hidden: Vec<&str> = unneeded.flat_map(|it| catalog.names_of_pack(&it.pack)).collect();
    scope.iter().filter(|it| !hidden.contains(&it.as_str())).cloned().collect()
}
