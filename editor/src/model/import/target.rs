//! The file that an import writes.

use waydown_content::FileType;

use crate::document::{Document, Yaml};
use crate::model::names::folded;

/// The path of the file that has this id or will have it, and what that file holds.
pub fn target(document: &Document, file_type: FileType, id: &str) -> (String, Yaml) {
    let is_it = |path: &&str| {
        FileType::of(path).is_some_and(|(own, stem)| own == file_type && folded(stem) == folded(id))
    };
    let exact_first = |path: &&str| FileType::of(path) != Some((file_type, id));
    let path = document
        .paths()
        .filter(is_it)
        .min_by_key(exact_first)
        .map_or_else(|| file_type.path(id), str::to_owned);
    let old = document.yaml(&path).filter(|it| !it.entries().is_empty()).cloned();
    (path, old.unwrap_or_default())
}
