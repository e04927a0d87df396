//! The open pack as one zip, for other people.

use std::path::Path;
use std::sync::Arc;

use waydown_content::edit::{full_id, in_full};
use waydown_content::{Catalog, Category, Cover, FileType, Kind, Problem, Schema, Sprite};
use waydown_lab::Progress;
use waydown_scene::drawn_cover;

use super::checker::{Checked, Surroundings};
use crate::document::{Draft, EditError, File, Yaml, write_zip};

/// Checks the pack and runs its scenarios first, and writes nothing if that finds an error. Returns
/// how many scenarios passed.
pub fn export(
    surroundings: &Surroundings,
    draft: &Draft,
    path: &Path,
    progress: &Progress,
) -> Result<usize, EditError> {
    let Checked { mut problems, built, registry, .. } =
        surroundings.check_on(&surroundings.base(), draft.pack_files(), progress);
    if let Some(library) = built {
        return Err(EditError::Refused(format!(
            "A zip would lack this pack's library. Save, run `cargo build`, and hand over {}, which has the pack inside.",
            library.display()
        )));
    }
    let (catalog, pack) = (&registry.catalog, draft.pack_id());
    problems.extend(catalog.pack(pack).into_iter().flat_map(|it| it.broken_images()));
    if let Some(problem) = problems.into_iter().find(Problem::is_error) {
        return Err(EditError::Refused(format!(
            "Nothing was exported, because the pack has errors. The first is: {problem}"
        )));
    }
    let cover = draft.file(Cover::PATH).filter(|it| Cover::decode(it.bytes()).is_ok()).cloned();
    let cover = cover.unwrap_or_else(|| File::drawn(drawn_cover(catalog, pack), None));
    let kept = draft.paths().filter(|it| !it.ends_with(".zip") && *it != Cover::PATH);
    let mut files: Vec<_> =
        kept.filter_map(|path| Some((path.to_owned(), exported(draft, catalog, path)?))).collect();
    files.push((Cover::PATH.to_owned(), cover));
    progress.go_on()?;
    write_zip(path, &files)?;
    Ok(catalog.scenarios.keys().filter(|it| it.pack() == pack).count())
}

/// With other packs' ids in full, and without the paths of the designer's own files.
fn exported(draft: &Draft, catalog: &Catalog, path: &str) -> Option<Arc<File>> {
    let file = draft.file(path)?;
    let Some((file_type, stem)) = FileType::of(path) else { return Some(file.clone()) };
    let Ok(old) = file.yaml() else { return Some(file.clone()) };
    let (schema, mut value) = (Schema { catalog, pack: draft.pack_id() }, old.clone());
    if file_type.key(Sprite::IMPORTED).is_some() {
        value = value.with(Sprite::IMPORTED, Yaml::Null);
    }
    // A monster, an object or a terrain has the sprite with its own id, unless it names another.
    if file_type.has_own_sprite()
        && value.get(Kind::SPRITE).or(value.get(FileType::EXTENDS)).is_null()
        && let Some(sprite) = full_id(schema, schema.pack, Category::Sprite, stem)
    {
        value = value.with(Kind::SPRITE, Yaml::scalar(sprite));
    }
    schema.visit_file(file_type, &mut value, &mut in_full(schema, schema.pack));
    Some(file.holding(&value).unwrap_or_else(|| File::from_yaml(&value)))
}
