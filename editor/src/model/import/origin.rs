//! Where an import came from, and noticing when that changes.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use waydown_content::{FileType, Imported, Sprite, read_file};
use waydown_import::limits::SOURCE_BYTES;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use crate::document::{Draft, Yaml};
use crate::model::lists::list_or_null;

#[derive(Clone)]
pub struct Origin {
    /// From the pack's folder, so that they still hold when both are moved or shared.
    files: Vec<String>,
    hash: String,
}

impl Origin {
    pub fn new(draft: &Draft, file: &Path, parts: &[PathBuf]) -> Self {
        let all = [file].into_iter().chain(parts.iter().map(PathBuf::as_path));
        let mut paths: Vec<PathBuf> = all.filter_map(|it| dunce::canonicalize(it).ok()).collect();
        paths.dedup();
        let written = |path: &PathBuf| {
            let relative = pathdiff::diff_paths(path, draft.plain_root()).unwrap_or(path.clone());
            relative.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
        };
        let hash = Sources::default().hash(&paths).unwrap_or_default();
        Self { files: paths.iter().map(written).collect(), hash }
    }

    pub fn noted(&self, tiles: Vec<Yaml>) -> Yaml {
        Yaml::Null
            .with(Imported::FILES, Yaml::List(self.files.iter().map(Yaml::scalar).collect()))
            .with(Imported::HASH, Yaml::scalar(&self.hash))
            .with(Imported::TILES, list_or_null(tiles))
    }
}

/// The file that the pack's file at `path` was imported from, and then those that it needs.
fn files_of(draft: &Draft, path: &str) -> Option<Vec<PathBuf>> {
    FileType::of(path)?.0.key(Sprite::IMPORTED)?;
    let written = draft.yaml(path)?.get(Sprite::IMPORTED).get(Imported::FILES).items();
    // The pack may be a stranger's, and on Windows a path like this would reach another machine.
    let is_local = |text: &&str| !text.starts_with(['/', '\\']);
    written.iter().map(|it| Some(draft.plain_root().join(it.text().filter(is_local)?))).collect()
}

pub fn source_of(draft: &Draft, path: &str) -> Option<PathBuf> {
    files_of(draft, path)?.into_iter().next()
}

/// A file of the pack whose source is no longer what it was imported from.
#[derive(Clone, Debug, PartialEq)]
pub struct Changed {
    pub path: String,
    pub source: PathBuf,
    /// Of the source as it now is.
    pub hash: String,
}

/// Each source's hash, with the size and the time that it then had, so that it is read only on a change.
#[derive(Default)]
pub struct Sources(BTreeMap<PathBuf, ((u64, Option<SystemTime>), u64)>);

impl Sources {
    /// A source that is not there has not changed, as it may be on someone else's machine.
    pub fn changed(&mut self, draft: &Draft) -> Vec<Changed> {
        let changed = |path: &str| {
            let files = files_of(draft, path)?;
            let (source, hash) = (files.first()?.clone(), self.hash(&files)?);
            let noted = draft.yaml(path)?.get(Sprite::IMPORTED).get(Imported::HASH).text();
            (noted != Some(&hash)).then(|| Changed { path: path.to_owned(), source, hash })
        };
        draft.paths().filter_map(changed).collect()
    }

    fn hash(&mut self, files: &[PathBuf]) -> Option<String> {
        let mut sum = 0;
        for (index, path) in files.iter().enumerate() {
            // A part that has gone may no longer be needed.
            let own = self.hash_of(path).or((index > 0).then_some(0))?;
            sum = xxh3_64_with_seed(&own.to_le_bytes(), sum);
        }
        Some(format!("{sum:016x}"))
    }

    fn hash_of(&mut self, path: &Path) -> Option<u64> {
        let stamp = path.metadata().map(|it| (it.len(), it.modified().ok())).ok()?;
        if let Some((_, hash)) = self.0.get(path).filter(|(known, _)| *known == stamp) {
            return Some(*hash);
        }
        let hash = xxh3_64(&read_file(path, SOURCE_BYTES).ok()?);
        self.0.insert(path.to_owned(), (stamp, hash));
        Some(hash)
    }
}
