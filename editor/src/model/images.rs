//! The PNG that a sprite or a tileset names.

use std::collections::BTreeSet;
use std::path::Path;

use waydown_content::{FileType, PackFiles, SheetKeys};

use crate::document::{Draft, Yaml};

pub fn is_png(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("png"))
}

pub fn image_path(file_type: FileType, file: &Yaml) -> Option<String> {
    PackFiles::join(
        file_type.folder(),
        file.get(SheetKeys::IMAGE).text().filter(|_| file_type.has_image())?,
    )
    .ok()
}

/// The path of a sprite's or a tileset's PNG, if the pack has it and no other file uses it.
pub fn own_image(draft: &Draft, path: &str) -> Option<String> {
    let image_of = |path: &str| image_path(FileType::of(path)?.0, draft.yaml(path)?);
    image_of(path).filter(|image| {
        image.to_lowercase().ends_with(".png")
            && draft.file(image).is_some()
            && draft.paths().all(|other| other == path || image_of(other).as_ref() != Some(image))
    })
}

/// A name for a new PNG, and its path. It ignores case, as some disks do.
pub fn free_image(draft: &Draft, file_type: FileType, id: &str) -> (String, String) {
    let taken: BTreeSet<String> = draft.paths().map(str::to_lowercase).collect();
    let numbered = (2..).map(|number| format!("{id}-{number}.png"));
    let names = [format!("{id}.png")].into_iter().chain(numbered);
    names
        .map(|name| (name.clone(), format!("{}/{name}", file_type.folder())))
        .find(|(_, path)| !taken.contains(&path.to_lowercase()))
        .unwrap_or_default()
}
