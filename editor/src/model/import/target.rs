//! The files that an import writes.

use waydown_content::{FileType, SheetKeys};

use crate::document::{Draft, Yaml};
use crate::model::images;
use crate::model::names::folded;

/// The path of the file that has this id or will have it, and what that file holds.
pub fn target(draft: &Draft, file_type: FileType, id: &str) -> (String, Yaml) {
    let is_it = |path: &&str| {
        FileType::of(path).is_some_and(|(own, stem)| own == file_type && folded(stem) == folded(id))
    };
    let exact_first = |path: &&str| FileType::of(path) != Some((file_type, id));
    let path = draft
        .paths()
        .filter(is_it)
        .min_by_key(exact_first)
        .map_or_else(|| file_type.path(id), str::to_owned);
    let old = draft.yaml(&path).filter(|it| !it.entries().is_empty()).cloned();
    (path, old.unwrap_or_default())
}

/// The PNG's name in a table, and its path. No image but the table's own is ever overwritten.
pub fn image(draft: &Draft, file_type: FileType, table: &str, id: &str) -> (String, String) {
    let name = draft.yaml(table).and_then(|it| it.get(SheetKeys::IMAGE).text());
    let own = name.map(str::to_owned).zip(images::own_image(draft, table));
    own.unwrap_or_else(|| images::free_image(draft, file_type, id))
}
