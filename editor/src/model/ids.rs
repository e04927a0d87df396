//! Finding an id for a new file, and keeping the old ids in `was` from clashing with it.

use waydown_content::{Catalog, FileType, Schema};

use super::lists::list_or_null;
use super::names::{check_id, folded, slug};
use crate::document::{Document, EditError, Yaml};

/// The id for a name, if no thing that the pack can see has it.
pub fn id_for_name(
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
    let free = names.find_map(|it| id_for_name(document, catalog, file_type, &it).ok());
    free.map_or_else(|| id_for_name(document, catalog, file_type, wanted), Ok)
}

/// Takes `reused` out of a file's `was`, since another file is about to have it, and adds `given_up`.
pub fn with_old_ids(file: Yaml, reused: &str, given_up: Option<&str>) -> Yaml {
    let kept =
        file.get(FileType::WAS).items().iter().filter(|it| it.text() != Some(reused)).cloned();
    match kept.chain(given_up.map(Yaml::scalar)).collect::<Vec<_>>() {
        same if same == file.get(FileType::WAS).items() => file,
        ids => file.with(FileType::WAS, list_or_null(ids)),
    }
}
