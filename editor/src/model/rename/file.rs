//! A new id for a thing that has a file.

use waydown_content::edit::full_id;
use waydown_content::{Catalog, Category, FileType, Id, Kind, Schema, Shape};

use super::status_kind::StatusKind;
use crate::document::{Document, EditError, Yaml};
use crate::model::ids::{id_for_name, with_old_ids};
use crate::model::{slug, sounds};

/// Returns the new path. Either every reference is updated, or nothing is.
pub fn file(
    document: &mut Document,
    catalog: &Catalog,
    path: &str,
    name: &str,
) -> Result<String, EditError> {
    let unreadable = || EditError::Unreadable(path.to_owned());
    let (file_type, old) = FileType::of(path).ok_or_else(unreadable)?;
    let category = file_type.category().ok_or_else(unreadable)?;
    let (new, pack) =
        (id_for_name(document, catalog, file_type, name)?, document.pack_id().to_owned());
    let schema = Schema { catalog, pack: &pack };
    let status_kind = StatusKind::of(document, schema, path, &new);
    let mut changes = vec![(path.to_owned(), None)];
    for (other, (other_type, stem)) in
        document.paths().filter_map(|it| Some((it, FileType::of(it)?)))
    {
        // An unreadable file cannot be updated, but its references still resolve through `was`.
        let Some(mut value) = document.yaml(other).cloned() else {
            if other == path {
                return Err(unreadable());
            }
            continue;
        };
        if let Some(kind) = &status_kind {
            kind.update(other_type, &mut value, other == path);
        }
        schema.visit_file(other_type, &mut value, &mut |shape, written| {
            let own_id =
                |text: &str| Id::new(&pack, text.strip_prefix(&format!("{pack}:")).unwrap_or(text));
            if *shape == Shape::Id(category)
                && written.text().map(own_id) == Some(Id::new(&pack, old))
            {
                *written = Yaml::scalar(&new);
            }
        });
        // A monster, an object or a terrain has the sprite with its own id, unless it names another.
        if other_type.has_own_sprite() && stem == old && value.get(Kind::SPRITE).is_null() {
            if file_type == FileType::Sprite {
                value = value.with(Kind::SPRITE, Yaml::scalar(&new));
            } else if other == path && schema.resolve(Category::Sprite, old).is_some() {
                let sprite = full_id(schema, &pack, Category::Sprite, old);
                value =
                    value.with(Kind::SPRITE, Yaml::scalar(sprite.as_ref().map_or(old, Id::as_str)));
            }
        }
        if other_type.category() == file_type.category() {
            // An id that was never saved needs no `was`, since nothing outside can refer to it.
            let given_up = (other == path && document.is_on_disk(path)).then_some(old);
            value = with_old_ids(value, &new, given_up);
        }
        if other == path && value.get(Kind::NAME).text().is_some_and(|it| slug(it) == old) {
            value = value.with(Kind::NAME, Yaml::scalar(name.trim()));
        }
        changes.push((
            if other == path { file_type.path(&new) } else { other.to_owned() },
            Some(document.with_yaml(other, &value)?),
        ));
    }
    changes.extend(sounds::renamed(document, category, (old, &new)));
    document.change(changes)?;
    Ok(file_type.path(&new))
}
