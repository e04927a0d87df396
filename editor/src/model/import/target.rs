//! The file that an import writes.

use crate::document::{Document, Yaml};
use crate::model::Sort;
use crate::model::names::folded;

/// The path of the file that has this id or will have it, and what that file holds.
pub fn target(document: &Document, sort: Sort, id: &str) -> (String, Yaml) {
    let is_it = |path: &&str| {
        Sort::of(path).is_some_and(|(own, stem)| own == sort && folded(stem) == folded(id))
    };
    let exact_first = |path: &&str| Sort::of(path) != Some((sort, id));
    let path = document
        .paths()
        .filter(is_it)
        .min_by_key(exact_first)
        .map_or_else(|| sort.path(id), str::to_owned);
    let old = document.yaml(&path).filter(|it| !it.entries().is_empty()).cloned();
    (path, old.unwrap_or_default())
}
