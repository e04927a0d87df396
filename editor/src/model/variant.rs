//! Making variants and patches.

use waydown_content::{Catalog, FileType, Id, Kind, Schema};

use super::requirements::require_what_is_used;
use super::thing_files::add;
use crate::document::{Document, EditError, File, Yaml};

/// Returns the path of a new variant of a file of this or another pack.
pub fn create(
    document: &mut Document,
    catalog: &Catalog,
    (pack, path): (&str, &str),
    name: &str,
) -> Result<String, EditError> {
    let (file_type, stem) =
        FileType::of(path).ok_or_else(|| EditError::Unreadable(path.to_owned()))?;
    let parent =
        if pack == document.pack_id() { stem.to_owned() } else { Id::new(pack, stem).to_string() };
    let shown = file_type.key(Kind::NAME).map_or(Yaml::Null, |_| Yaml::scalar(name.trim()));
    let value = Yaml::Null.with(FileType::EXTENDS, Yaml::Scalar(parent)).with(Kind::NAME, shown);
    let path = add(document, catalog, file_type, name, &File::from_yaml(&value), None)?;
    require_what_is_used(document, catalog, &path)?;
    Ok(path)
}

/// Returns the path of the open pack's patch to another pack's file, which is made if there is none.
pub fn patch(
    document: &mut Document,
    catalog: &Catalog,
    (pack, path): (&str, &str),
) -> Result<String, EditError> {
    let (file_type, stem) =
        FileType::of(path).ok_or_else(|| EditError::Unreadable(path.to_owned()))?;
    let (id, schema) = (Id::new(pack, stem), Schema { catalog, pack: document.pack_id() });
    let siblings = || {
        let all = document.paths().filter_map(|it| Some((it, FileType::of(it)?)));
        all.filter(|(_, (other, _))| other.category() == file_type.category())
    };
    let meant = |written: &str| schema.resolve(file_type.category()?, written);
    let replaces_it = |path: &str| {
        let written = document.yaml(path).and_then(|it| it.get(FileType::REPLACES).text());
        written.is_some_and(|it| meant(it) == meant(id.as_str()))
    };
    if let Some((path, _)) = siblings().find(|(path, _)| replaces_it(path)) {
        return Ok(path.to_owned());
    }
    let mut name = stem.to_owned();
    while siblings().any(|(_, (_, other))| other == name) {
        name += "-patch";
    }
    let value = Yaml::Null
        .with(FileType::EXTENDS, Yaml::scalar(&id))
        .with(FileType::REPLACES, Yaml::scalar(&id));
    let path = file_type.path(&name);
    document.change([(path.clone(), Some(File::from_yaml(&value)))])?;
    require_what_is_used(document, catalog, &path)?;
    Ok(path)
}
