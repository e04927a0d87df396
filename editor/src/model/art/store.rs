//! Putting a drawing into the pack.

use std::sync::Arc;

use waydown_content::{Catalog, FileType, Kind, Level, SheetKeys};

use crate::document::{Document, EditError, File, Yaml};
use crate::model::address::Address;
use crate::model::ids::unused_id;
use crate::model::images::free_image;
use crate::model::thing_files;

pub struct Drawn {
    /// The sprite or the tileset.
    pub address: Address,
    pub png: Arc<File>,
    /// Where its image is, if that is in the open pack.
    pub image_path: Option<String>,
    /// What its file is to hold, if that changes too.
    pub table: Option<Yaml>,
}

/// Another pack's art is copied first, and the copy goes to the thing in the file `wearer`. Returns
/// the path of the sprite or the tileset that has the drawing.
pub fn store(
    document: &mut Document,
    catalog: &Catalog,
    Drawn { address, png, image_path, mut table }: Drawn,
    wearer: Option<&str>,
) -> Result<String, EditError> {
    let path = address.path;
    let (file_type, stem) =
        FileType::of(&path).ok_or_else(|| EditError::Unreadable(path.clone()))?;
    if let Some(pack) = address.pack {
        let id = unused_id(document, catalog, file_type, stem)?;
        let copy = thing_files::copy(document, catalog, (&pack, &path), &id, Some(png))?;
        if let Some(wearer) = wearer {
            assign_art(document, wearer, &copy)?;
        }
        return Ok(copy);
    }
    // A variant of another pack's art gets an image of its own.
    let image_path = image_path.unwrap_or_else(|| {
        let (name, new) = free_image(document, file_type, stem);
        let old = table.take().or_else(|| document.yaml(&path).cloned()).unwrap_or_default();
        table = Some(old.with(SheetKeys::IMAGE, Yaml::Scalar(name)));
        new
    });
    let table = table.map(|it| document.with_yaml(&path, &it)).transpose()?;
    let files = [(image_path, png)].into_iter().chain(table.map(|it| (path.clone(), it)));
    document.change(files.map(|(path, file)| (path, Some(file))))?;
    Ok(path)
}

/// Makes the sprite or the tileset at `art` that of the thing in the file `wearer`, if that is still there.
pub fn assign_art(document: &mut Document, wearer: &str, art: &str) -> Result<(), EditError> {
    let Some((value, (file_type, id))) = document.yaml(wearer).zip(FileType::of(art)) else {
        return Ok(());
    };
    let key = if file_type == FileType::Tileset { Level::TILESET } else { Kind::SPRITE };
    document.set(wearer, &value.clone().with(key, Yaml::scalar(id)))
}
