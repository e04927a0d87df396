//! The other packs that the open one requires.

use waydown_content::{Catalog, FileType, Id, Manifest, Schema, Shape};

use crate::document::{Document, EditError, Yaml};

/// Adds to `requires` each pack whose things a file names.
pub fn require_what_is_used(
    document: &mut Document,
    catalog: &Catalog,
    path: &str,
) -> Result<(), EditError> {
    let (Some((file_type, _)), Some(mut value)) =
        (FileType::of(path), document.yaml(path).cloned())
    else {
        return Ok(());
    };
    let (manifest_path, own) = (document.manifest_path().to_owned(), document.pack_id().to_owned());
    let Some(manifest) = document.yaml(&manifest_path).cloned() else { return Ok(()) };
    let mut requires = requirements(manifest.get(Manifest::REQUIRES));
    let before = requires.entries().len();
    Schema { catalog, pack: &own }.visit_file(file_type, &mut value, &mut |shape, written| {
        let named = written
            .text()
            .filter(|_| matches!(shape, Shape::Id(_)))
            .and_then(|it| catalog.pack(it.split_once(':')?.0));
        if let Some(other) = named
            .map(|it| &it.manifest)
            .filter(|it| it.id != own && it.id != Id::BASE && requires.get(&it.id).is_null())
        {
            requires = std::mem::take(&mut requires)
                .with(&other.id, Yaml::scalar(format!(">={}", other.version)));
        }
    });
    if requires.entries().len() == before {
        Ok(())
    } else {
        document.set(&manifest_path, &manifest.with(Manifest::REQUIRES, requires))
    }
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
