//! Creating, copying, reading and deleting the files of things.

use std::sync::Arc;

use waydown_content::edit::in_full;
use waydown_content::{Catalog, Category, FileType, Id, Kind, Schema, SheetKeys, Sprite, limits};

use super::blanks::{blank, blank_image};
use super::ids::{id_for_name, with_old_ids};
use super::images::{free_image, image_path, own_image};
use super::requirements::require_what_is_used;
use crate::document::{Document, Draft, EditError, File, Yaml};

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
    let copy = file.with_yaml_or_rewritten(&value);
    let path = add(document, catalog, file_type, name, &copy, image)?;
    require_what_is_used(document, catalog, &path)?;
    Ok(path)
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
    let id = id_for_name(document, catalog, file_type, name)?;
    let mut changes = Vec::new();
    for other in document.paths().filter(|it| {
        FileType::of(it).is_some_and(|(other, _)| other.category() == file_type.category())
    }) {
        if let Some(value) = document.yaml(other).filter(|it| !it.get(FileType::WAS).is_null()) {
            changes.push((
                other.to_owned(),
                Some(document.with_yaml(other, &with_old_ids(value.clone(), &id, None))?),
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
        file = file.with_yaml_or_rewritten(&value);
        changes.push((image_path, Some(image)));
    }
    changes.push((file_type.path(&id), Some(file)));
    document.change(changes)?;
    Ok(file_type.path(&id))
}
