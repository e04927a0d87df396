//! The open pack as one zip, for other people.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use waydown_content::edit::{full_id, in_full};
use waydown_content::{
    Catalog, Category, Cover, FileType, Kind, PackFiles, Problem, Schema, Sprite,
};
use waydown_host::{Home, Loaded, Loader};
use waydown_lab::{Progress, Release};
use waydown_scene::drawn_cover;

use super::checker::{Checked, Surroundings};
use crate::document::{Draft, EditError, File, Yaml, replace, zipped};

/// A pack that is loaded and ready to be compared and written.
pub struct Export<'a> {
    home: &'a Home,
    draft: &'a Draft,
    base: Loaded,
    loaded: Loaded,
}

impl<'a> Export<'a> {
    pub fn load(surroundings: &'a Surroundings, draft: &'a Draft) -> Self {
        let (home, base) = (&surroundings.home, surroundings.base());
        let loaded = load_alone(&base, draft.pack_files(), home);
        Self { home, draft, base, loaded }
    }

    /// What the pack as it now is would break for those who have its last export.
    pub fn breaks(&self) -> Vec<String> {
        self.compare_with_last().unwrap_or_default()
    }

    fn compare_with_last(&self) -> Option<Vec<String>> {
        let pack = self.draft.pack_id();
        // A pack with errors is not compared, since `write` refuses it and says which.
        self.loaded.reports.iter().find(|it| it.named && it.id() == Some(pack) && it.loaded())?;
        let new = Release::of(&self.loaded.registry, pack)?;
        let manifest = &new.pack.manifest;
        let exported =
            |id| Some((id, PackFiles::all_in_zip(&last_export(self.home, id)?).ok()?.pop()?));
        let (id, files) = [&manifest.id]
            .into_iter()
            .chain(manifest.was.iter().rev())
            .find_map(|it| exported(it.as_str()))?;
        let old = load_alone(&self.base, files, self.home);
        Some(Release::of(&old.registry, id)?.breaks_of(new))
    }

    /// Checks the pack and runs its scenarios first, and writes nothing if that finds an error.
    /// Returns how many scenarios passed.
    pub fn write(self, path: &Path, progress: &Progress) -> Result<usize, EditError> {
        let Self { home, draft, loaded, .. } = self;
        let Checked { mut problems, built, registry, .. } =
            Checked::of(loaded, draft.plain_root(), progress);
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
        let zip = zipped(&files(draft, catalog))
            .map_err(|cause| EditError::Disk { path: path.to_owned(), cause })?;
        progress.go_on()?;
        replace(path, &zip)?;
        if let Some(copy) = last_export(home, pack) {
            // Without the copy, the next export only goes uncompared.
            _ = replace(&copy, &zip);
        }
        Ok(catalog.scenarios.keys().filter(|it| it.pack() == pack).count())
    }
}

/// Takes only the installed packs that this one needs, as `waydown check` does, so that no other
/// changes the result.
fn load_alone(base: &Loaded, files: PackFiles, home: &Home) -> Loaded {
    Loader::after(base).draft(files, home).installed_if_required(home).load()
}

/// Where a copy of a pack's last export is kept.
fn last_export(home: &Home, pack: &str) -> Option<PathBuf> {
    home.path(&format!("editor/exports/{pack}.zip"))
}

/// What goes in the zip. A cover is drawn if the pack has none that can be used.
fn files(draft: &Draft, catalog: &Catalog) -> Vec<(String, Arc<File>)> {
    let cover = draft.file(Cover::PATH).filter(|it| Cover::decode(it.bytes()).is_ok()).cloned();
    let cover = cover.unwrap_or_else(|| File::drawn(drawn_cover(catalog, draft.pack_id()), None));
    let kept = draft.paths().filter(|it| !it.ends_with(".zip") && *it != Cover::PATH);
    kept.filter_map(|path| Some((path.to_owned(), exported(draft, catalog, path)?)))
        .chain([(Cover::PATH.to_owned(), cover)])
        .collect()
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
    Some(file.with_yaml_or_rewritten(&value))
}
