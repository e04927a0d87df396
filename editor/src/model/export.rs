//! The open pack as one zip, for other people.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use waydown_content::edit::{full_id, in_full};
use waydown_content::{
    Catalog, Category, Cover, FileType, Kind, PackFiles, Problem, Schema, Sprite,
};
use waydown_host::Loader;
use waydown_lab::{Progress, Release};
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
    if let Some(copy) = last_export(surroundings, pack) {
        // Without the copy, the next export only goes uncompared.
        _ = copy.parent().map(fs::create_dir_all);
        _ = write_zip(&copy, &files);
    }
    Ok(catalog.scenarios.keys().filter(|it| it.pack() == pack).count())
}

/// Where a copy of a pack's last export is kept.
fn last_export(surroundings: &Surroundings, pack: &str) -> Option<PathBuf> {
    surroundings.home.path(&format!("editor/exports/{pack}.zip"))
}

/// What the pack as it now is would break for those who have its last export.
pub fn breaks_since_last_export(surroundings: &Surroundings, draft: &Draft) -> Vec<String> {
    let base = surroundings.base();
    let load = |files| {
        Loader::after(&base)
            .draft(files, &surroundings.home)
            .installed_if_required(&surroundings.home)
            .load()
    };
    let compare = || {
        let now = load(draft.pack_files());
        // Export refuses a pack with errors, and says which.
        now.reports
            .iter()
            .find(|it| it.named && it.id() == Some(draft.pack_id()) && it.loaded())?;
        let new = Release::of(&now.registry, draft.pack_id())?;
        let manifest = &new.pack.manifest;
        let exported =
            |id| Some((id, PackFiles::all_in_zip(&last_export(surroundings, id)?).ok()?.pop()?));
        let (id, files) = [&manifest.id]
            .into_iter()
            .chain(manifest.was.iter().rev())
            .find_map(|it| exported(it.as_str()))?;
        Some(Release::of(&load(files).registry, id)?.breaks_of(new))
    };
    compare().unwrap_or_default()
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
