//! A new id for the open pack.

use waydown_content::{Campaign, Catalog, FileType, Id, LayoutKeys, Manifest};

use crate::document::{Document, EditError, Yaml};
use crate::model::check_id;
use crate::model::lists::list_or_null;

pub fn pack(document: &mut Document, catalog: &Catalog, new: &str) -> Result<(), EditError> {
    let old = document.pack_id().to_owned();
    check_id(new)?;
    if new != old
        && (new == Manifest::GAME || catalog.pack(new).is_some_and(|it| it.manifest.id != old))
    {
        return Err(EditError::Refused(format!("The id `{new}` is taken.")));
    }
    let mut changes = Vec::new();
    for path in document.paths() {
        let Some((file_type, _)) = FileType::of(path) else { continue };
        let Some(mut value) = document.yaml(path).cloned() else {
            // A pack's own files cannot name it by an id that it had before.
            if document.file(path).is_some_and(|it| it.text().contains(&format!("{old}:"))) {
                return Err(EditError::Unreadable(path.to_owned()));
            }
            continue;
        };
        rename_in_ids(&mut value, (&old, new));
        if file_type == FileType::Manifest {
            let rename_in = |packs: Option<&mut Yaml>| {
                for pack in packs.into_iter().flat_map(Yaml::items_mut) {
                    if pack.text() == Some(&old) {
                        *pack = Yaml::scalar(new);
                    }
                }
            };
            rename_in(value.get_mut(Manifest::CAMPAIGN).and_then(|it| it.get_mut(Campaign::PACKS)));
            rename_in(value.get_mut(Manifest::JOINS));

            let mut was = value.get(Manifest::WAS).items().to_vec();
            was.push(Yaml::scalar(&old));
            was.retain(|it| it.text() != Some(new));
            value = value.with(Manifest::WAS, list_or_null(was));
            value = value.with(Manifest::ID, Yaml::scalar(new));
        }
        changes.push((path.to_owned(), Some(document.with_yaml(path, &value)?)));
    }
    document.change(changes)
}

/// A full id is known by its form, so this also reaches the parameters of a plugin that has not
/// been loaded.
fn rename_in_ids(value: &mut Yaml, (old, new): (&str, &str)) {
    match value {
        Yaml::Scalar(text) => {
            if let Some((pack, name)) = text.split_once(':')
                && pack == old
                && Id::is_valid_part(name)
            {
                *text = format!("{new}:{name}");
            }
        }
        Yaml::List(items) => items.iter_mut().for_each(|it| rename_in_ids(it, (old, new))),
        Yaml::Map(entries) => {
            for (_, inner) in entries.iter_mut().filter(|(key, _)| key != LayoutKeys::LAYOUT) {
                rename_in_ids(inner, (old, new));
            }
        }
        Yaml::Null => {}
    }
}
