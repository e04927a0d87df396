//! Creating, copying, renaming and deleting things, with everything that refers to them.

use std::sync::Arc;

use waydown_content::{
    Catalog, Category, FileType, Id, Kind, Schema, Shape, SheetKeys, Sprite, limits,
};

use super::blanks::{blank, blank_image};
use super::images::{free_image, image_path, own_image};
use super::names::folded;
use super::rename::StatusKind;
use super::requirements::require_what_is_used;
use super::{check_id, slug, sounds};
use crate::document::{Document, Draft, EditError, File, Yaml};
use waydown_content::edit::{full_id, in_full};

/// The id for a name, if no thing that the pack can see has it.
pub fn free_id(
    document: &Document,
    catalog: &Catalog,
    file_type: FileType,
    name: &str,
) -> Result<String, EditError> {
    let id = slug(name);
    let is_taken_here = document.paths().filter_map(FileType::of).any(|(other, stem)| {
        other.category() == file_type.category() && folded(stem) == folded(&id)
    });
    let schema = Schema { catalog, pack: document.pack_id() };
    let elsewhere = file_type
        .category()
        .and_then(|category| schema.resolve(category, &id))
        .filter(|it| it.pack() != document.pack_id());
    match elsewhere {
        _ if id.is_empty() => Err(EditError::Refused("A name needs a letter or a digit.".into())),
        _ if is_taken_here => Err(EditError::Refused(format!("This pack already has a `{id}`."))),
        Some(other) => Err(EditError::Refused(format!("`{other}` already has that name."))),
        None => check_id(&id).map(|()| id),
    }
}

/// An id like `wanted`, for a thing that is made without asking for a name.
pub fn unused_id(
    document: &Document,
    catalog: &Catalog,
    file_type: FileType,
    wanted: &str,
) -> Result<String, EditError> {
    const MOST_TRIES: usize = 1000;
    let numbered = (2..MOST_TRIES).map(|it| format!("my-{wanted}-{it}"));
    let mut names = [wanted.to_owned(), format!("my-{wanted}")].into_iter().chain(numbered);
    let free = names.find_map(|it| free_id(document, catalog, file_type, &it).ok());
    free.map_or_else(|| free_id(document, catalog, file_type, wanted), Ok)
}

/// Returns the new file's path. A sprite or a tileset is blank without `image`, which is a PNG.
pub fn create(
    document: &mut Document,
    catalog: &Catalog,
    file_type: FileType,
    name: &str,
    image: Option<Arc<File>>,
) -> Result<String, EditError> {
    let image = image.or_else(|| file_type.has_image().then(|| File::drawn(blank_image(), None)));
    let mut template = blank(file_type, name.trim());
    let schema = Schema { catalog, pack: Id::BASE };
    schema.visit_file(file_type, &mut template, &mut in_full(schema, document.pack_id()));
    // A strip of square frames, or one small picture, is sliced as such.
    let size = image
        .as_ref()
        .and_then(|it| it.image().ok())
        .map(|it| (it.width() as i32, it.height() as i32));
    if let Some((width, height)) = size.filter(|&(width, height)| {
        file_type == FileType::Sprite && (width % 16 != 0 || height % 16 != 0)
    }) {
        template = template.with(
            SheetKeys::FRAME_SIZE,
            Yaml::pair(if width % height == 0 { height } else { width }, height),
        );
    }
    add(document, catalog, file_type, name, &File::from_yaml(&template), image)
}

/// Copies a file of this or another pack. `image` takes the place of a sprite's or a tileset's own.
pub fn copy(
    document: &mut Document,
    catalog: &Catalog,
    (pack, path): (&str, &str),
    name: &str,
    image: Option<Arc<File>>,
) -> Result<String, EditError> {
    let unreadable = || EditError::Unreadable(path.to_owned());
    let (file_type, stem) = FileType::of(path).ok_or_else(unreadable)?;
    let file = read(document, catalog, pack, path).ok_or_else(unreadable)?;
    let mut value = file
        .yaml()
        .map_err(|_| unreadable())?
        .clone()
        .with(FileType::WAS, Yaml::Null)
        .with(FileType::REPLACES, Yaml::Null)
        .with(Sprite::IMPORTED, Yaml::Null);
    let image = image.or_else(|| read(document, catalog, pack, &image_path(file_type, &value)?));
    let theirs = Schema { catalog, pack };
    if file_type.has_own_sprite()
        && value.get(Kind::SPRITE).is_null()
        && theirs.resolve(Category::Sprite, stem).is_some()
    {
        value = value.with(Kind::SPRITE, Yaml::scalar(stem));
    }
    if !value.get(Kind::NAME).is_null() {
        value = value.with(Kind::NAME, Yaml::scalar(name.trim()));
    }
    theirs.visit_file(file_type, &mut value, &mut in_full(theirs, document.pack_id()));
    let copy = file.holding(&value).unwrap_or_else(|| File::from_yaml(&value));
    let path = add(document, catalog, file_type, name, &copy, image)?;
    require_what_is_used(document, catalog, &path)?;
    Ok(path)
}

/// Returns the new path. Either every reference is updated, or nothing is.
pub fn rename(
    document: &mut Document,
    catalog: &Catalog,
    path: &str,
    name: &str,
) -> Result<String, EditError> {
    let unreadable = || EditError::Unreadable(path.to_owned());
    let (file_type, old) = FileType::of(path).ok_or_else(unreadable)?;
    let category = file_type.category().ok_or_else(unreadable)?;
    let (new, pack) = (free_id(document, catalog, file_type, name)?, document.pack_id().to_owned());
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
            } else {
                continue;
            }
        };
        if let Some(kind) = &status_kind {
            kind.update(other_type, &mut value, other == path);
        }
        schema.visit_file(other_type, &mut value, &mut |shape, written| match written
            .text()
            .map(|it| Id::new(&pack, it.strip_prefix(&format!("{pack}:")).unwrap_or(it)))
        {
            Some(id) if *shape == Shape::Id(category) && id == Id::new(&pack, old) => {
                *written = Yaml::scalar(&new)
            }
            _ => {}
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
            Some(document.holding(other, &value)?),
        ));
    }
    changes.extend(sounds::renamed(document, category, (old, &new)));
    document.change(changes)?;
    Ok(file_type.path(&new))
}

/// Deletes a file, and its image unless another file uses that.
pub fn delete(document: &mut Document, path: &str) -> Result<(), EditError> {
    let image = own_image(document, path);
    document.change([path.to_owned()].into_iter().chain(image).map(|it| (it, None)))
}

/// A file of the open pack, or of any other that is loaded.
pub fn read(draft: &Draft, catalog: &Catalog, pack: &str, path: &str) -> Option<Arc<File>> {
    if pack == draft.pack_id() {
        return draft.file(path).cloned();
    }
    catalog.pack(pack)?.files.read(path, limits::BINARY_BYTES).ok().map(File::new)
}

pub(super) fn add(
    document: &mut Document,
    catalog: &Catalog,
    file_type: FileType,
    name: &str,
    file: &Arc<File>,
    image: Option<Arc<File>>,
) -> Result<String, EditError> {
    let id = free_id(document, catalog, file_type, name)?;
    let mut changes = Vec::new();
    for other in document.paths().filter(|it| {
        FileType::of(it).is_some_and(|(other, _)| other.category() == file_type.category())
    }) {
        if let Some(value) = document.yaml(other).filter(|it| !it.get(FileType::WAS).is_null()) {
            changes.push((
                other.to_owned(),
                Some(document.holding(other, &with_old_ids(value.clone(), &id, None))?),
            ));
        }
    }
    let mut file = file.clone();
    if let Some(image) = image.filter(|_| file_type.has_image()) {
        let (image_name, image_path) = free_image(document, file_type, &id);
        let value = file
            .yaml()
            .cloned()
            .unwrap_or_default()
            .with(SheetKeys::IMAGE, Yaml::scalar(&image_name));
        file = file.holding(&value).unwrap_or_else(|| File::from_yaml(&value));
        changes.push((image_path, Some(image)));
    }
    changes.push((file_type.path(&id), Some(file)));
    document.change(changes)?;
    Ok(file_type.path(&id))
}

/// Takes `reused` out of a file's `was`, since another file is about to have it, and adds `given_up`.
fn with_old_ids(file: Yaml, reused: &str, given_up: Option<&str>) -> Yaml {
    let kept =
        file.get(FileType::WAS).items().iter().filter(|it| it.text() != Some(reused)).cloned();
    match kept.chain(given_up.map(Yaml::scalar)).collect::<Vec<_>>() {
        same if same == file.get(FileType::WAS).items() => file,
        none if none.is_empty() => file.with(FileType::WAS, Yaml::Null),
        ids => file.with(FileType::WAS, Yaml::List(ids)),
    }
}
