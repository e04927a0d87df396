//! The other packs that the open one requires.

use std::collections::BTreeMap;

use waydown_content::{Catalog, FileType, Id, Manifest, Schema, Shape};

use crate::document::{Document, EditError, Yaml};

/// The loaded packs whose things `value` names, and which the open pack does not require.
pub fn unrequired<'a>(
    document: &Document,
    catalog: &'a Catalog,
    (shape, value): (&Shape, &Yaml),
) -> BTreeMap<&'a str, &'a Manifest> {
    let schema = Schema { catalog, pack: document.pack_id() };
    unrequired_in(document, catalog, |visit| schema.visit(shape, &mut value.clone(), visit))
}

fn unrequired_in<'a>(
    document: &Document,
    catalog: &'a Catalog,
    walk: impl FnOnce(&mut dyn FnMut(&Shape, &mut Yaml)),
) -> BTreeMap<&'a str, &'a Manifest> {
    let manifest = document.yaml(document.manifest_path());
    let requires = manifest.map(|it| requirements(it.get(Manifest::REQUIRES))).unwrap_or_default();
    let optional = manifest.map(|it| requirements(it.get(Manifest::OPTIONAL))).unwrap_or_default();
    let mut packs = BTreeMap::new();
    walk(&mut |shape, written| {
        if let (Shape::Id(_), Some((id, _))) =
            (shape, written.text().and_then(|it| it.split_once(':')))
            && let Some(pack) = catalog.pack(id)
            && ![document.pack_id(), Id::BASE].contains(&id)
            && requires.get(id).or(optional.get(id)).is_null()
        {
            packs.insert(pack.manifest.id.as_str(), &pack.manifest);
        }
    });
    packs
}

/// Adds to `requires` each pack whose things a file names.
pub fn require_what_is_used(
    document: &mut Document,
    catalog: &Catalog,
    path: &str,
) -> Result<(), EditError> {
    let manifest_path = document.manifest_path().to_owned();
    let (Some((file_type, _)), Some(value), Some(manifest)) =
        (FileType::of(path), document.yaml(path), document.yaml(&manifest_path))
    else {
        return Ok(());
    };
    let schema = Schema { catalog, pack: document.pack_id() };
    let packs = unrequired_in(document, catalog, |visit| {
        schema.visit_file(file_type, &mut value.clone(), visit)
    });
    if packs.is_empty() {
        return Ok(());
    }
    let mut requires = requirements(manifest.get(Manifest::REQUIRES));
    for (id, other) in packs {
        requires = requires.with(id, Yaml::scalar(format!(">={}", other.version)));
    }
    document.set(&manifest_path, &manifest.clone().with(Manifest::REQUIRES, requires))
}

/// `requires` as a map, however it was written.
pub fn requirements(written: &Yaml) -> Yaml {
    let any = Yaml::scalar("*");
    let entries = |item: &Yaml| {
        item.text().map_or_else(
            || {
                item.entries()
                    .iter()
                    .map(|(id, range)| (id.clone(), range.or(&any).clone()))
                    .collect()
            },
            |id| vec![(id.to_owned(), any.clone())],
        )
    };
    Yaml::Map(written.items().iter().flat_map(entries).collect())
}
