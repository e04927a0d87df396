//! A pack's files as they are at one moment, unsaved edits included. A copy costs nothing, so work
//! in the background takes one.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use waydown_content::{FileType, Manifest, PackFiles};

use super::{EditError, File, Yaml};

pub(super) type Files = BTreeMap<String, Arc<File>>;

#[derive(Clone)]
pub struct Draft {
    pub root: PathBuf,
    pub(super) files: Arc<Files>,
}

impl Draft {
    pub fn file(&self, path: &str) -> Option<&Arc<File>> {
        self.files.get(path)
    }

    pub fn yaml(&self, path: &str) -> Option<&Yaml> {
        self.file(path)?.yaml().ok()
    }

    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    pub fn manifest_path(&self) -> &str {
        let onwards = self.files.range(Manifest::STEM.to_owned()..).map(|(path, _)| path.as_str());
        let mut alike = onwards.take_while(|it| it.starts_with(Manifest::STEM));
        alike.find(|it| FileType::of(it).is_some()).unwrap_or("pack.yaml")
    }

    pub fn pack_id(&self) -> &str {
        self.yaml(self.manifest_path()).map_or("", |manifest| manifest.id())
    }

    /// The pack's folder as a user writes it, without the `\\?\` that it has on Windows.
    pub fn plain_root(&self) -> &Path {
        dunce::simplified(&self.root)
    }

    pub fn pack_files(&self) -> PackFiles {
        let files = self.files.iter().map(|(path, file)| (path.clone(), file.bytes().clone()));
        PackFiles::memory(self.plain_root(), files)
    }

    /// A YAML file with `value` in it, keeping its comments and whatever has not changed.
    pub fn with_yaml(&self, path: &str, value: &Yaml) -> Result<Arc<File>, EditError> {
        match self.file(path) {
            None => Ok(File::from_yaml(value)),
            Some(file) if file.yaml().is_err() => Err(EditError::Unreadable(path.to_owned())),
            Some(file) => {
                file.with_yaml(value).ok_or_else(|| EditError::Unpatchable(path.to_owned()))
            }
        }
    }
}
