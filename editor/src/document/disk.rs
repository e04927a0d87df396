//! Opening, saving and exporting, and noticing what others change.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use waydown_content::{FileError, Manifest, PackFiles, limits, yaml_stem};
use waydown_host::{Home, stamps};

use super::Yaml;
use super::draft::{Draft, Files};
use super::edits::{Document, assign};
use super::error::{EditError, disk_error};
use super::file::File;
use super::history::History;
use super::journal;
use super::lock::PackLock;
use super::output::replace;

impl Document {
    /// Writes a new pack's manifest into a folder that is new or empty, and opens it.
    pub fn create(root: &Path, id: &str, name: &str, home: &Home) -> Result<Self, EditError> {
        if !stamps(root).is_empty() {
            return Err(EditError::Refused(format!(
                "{} is already in use. Choose another name or folder.",
                root.display()
            )));
        }
        let manifest = Yaml::Null
            .with(Manifest::FORMAT, Yaml::scalar(Manifest::NEWEST_FORMAT))
            .with(Manifest::ID, Yaml::scalar(id))
            .with(Manifest::NAME, Yaml::scalar(name))
            .with(Manifest::VERSION, Yaml::scalar("0.1.0"));
        replace(&root.join("pack.yaml"), File::from_yaml(&manifest).bytes())?;
        Self::open(root, home)
    }

    pub fn open(root: &Path, home: &Home) -> Result<Self, EditError> {
        let root = root.canonicalize().map_err(disk_error(root))?;
        journal::finish(&root)?;
        let names = PackFiles::folder(&root).and_then(|files| files.list("")).unwrap_or_default();
        if !names.iter().any(|name| yaml_stem(name) == Some(Manifest::STEM)) {
            return Err(EditError::Refused(format!(
                "{} is not a folder with a pack.yaml in it. Unpack a zip first.",
                dunce::simplified(&root).display()
            )));
        }
        let lock = PackLock::new(&root, home);
        let mut document = Self {
            draft: Draft { root, files: Arc::default() },
            saved: Files::new(),
            stamps: Default::default(),
            conflicts: Vec::new(),
            left_out: Default::default(),
            history: History::default(),
            revision: 0,
            lock,
            copier: None,
        };
        document.reload_changed_files();
        document.discard_needless_recovery();
        Ok(document)
    }

    /// Reloads each file that changed outside. One that also has unsaved edits becomes a conflict.
    pub fn reload_changed_files(&mut self) {
        let now = stamps(&self.root);
        let changed: BTreeSet<String> = now
            .keys()
            .chain(self.stamps.keys())
            .filter(|path| now.get(*path) != self.stamps.get(*path))
            .cloned()
            .collect();
        self.stamps = now.into();
        // Opened once, so that each folder is listed once.
        let mut folder = None;
        for path in changed {
            self.left_out.remove(&path);
            // On a disk that ignores case, reading a file that has gone could find another.
            let read = if self.stamps.contains_key(&path) {
                let opened = folder.take().map_or_else(|| PackFiles::folder(&self.root), Ok);
                opened.and_then(|it| folder.insert(it).read(&path, limits::BINARY_BYTES))
            } else {
                Err(FileError::Missing)
            };
            let theirs = match read {
                Ok(bytes) => Some(File::new(bytes)),
                Err(FileError::Missing) => None,
                Err(cause) => {
                    self.left_out.insert(path, cause.to_string());
                    continue;
                }
            };
            let had_edits = self.is_unsaved(&path);
            if assign(&mut self.saved, &path, theirs.clone()) == theirs {
                continue;
            }
            self.conflicts.retain(|it| *it != path);
            if had_edits && self.is_unsaved(&path) {
                self.conflicts.push(path);
            } else if self.is_unsaved(&path) {
                self.put(&path, theirs);
                self.history.forget(&path);
            }
        }
    }

    /// The files on disk that cannot be read, each with why. Saving never touches them.
    pub fn left_out(&self) -> impl Iterator<Item = (&str, &str)> {
        self.left_out.iter().map(|(path, cause)| (path.as_str(), cause.as_str()))
    }

    /// The first file that has changed both here and on disk.
    pub fn conflict(&self) -> Option<&str> {
        self.conflicts.first().map(String::as_str)
    }

    /// Taking the disk's version is an edit, which can be undone.
    pub fn resolve_conflict(&mut self, path: &str, keep_mine: bool) -> Result<(), EditError> {
        self.conflicts.retain(|it| it != path);
        if keep_mine {
            Ok(())
        } else {
            self.change([(path.to_owned(), self.saved.get(path).cloned())])
        }
    }

    /// Writes every changed file or none, even if the editor is killed on the way.
    pub fn save(&mut self) -> Result<(), EditError> {
        journal::finish(&self.root)?;
        self.reload_changed_files();
        if let Some(path) = self.conflict() {
            return Err(EditError::Conflict(path.to_owned()));
        }
        let unsaved = self.unsaved();
        if !unsaved.is_empty() {
            // For a kill before the save is committed. A home that is full must not stop a save.
            let _ = self.keep_recovery();
            let mut changes = BTreeMap::new();
            for path in &unsaved {
                // Through a link, two paths can be one file, and then writing it wins.
                let change: &mut Option<&[u8]> = changes.entry(self.target(path)?).or_default();
                *change = self.file(path).map(|it| &it.bytes()[..]).or(*change);
            }
            journal::save(&self.root, &changes)?;
            self.saved = Files::clone(&self.files);
        }
        self.keep_recovery()
    }

    /// What saving a file writes or removes, from the pack's folder. A link stays a link, and the
    /// file that it leads to is written, but only within the pack.
    fn target(&self, path: &str) -> Result<PathBuf, EditError> {
        let place = journal::place_of(&self.root, Path::new(path), self.file(path).is_some())?;
        if let Some(cause) = self.left_out.get(path) {
            return Err(EditError::LeftOut { path: path.to_owned(), cause: cause.clone() });
        }
        let is_twin = |other: &&str| *other != path && other.to_lowercase() == path.to_lowercase();
        if !self.is_on_disk(path)
            && self.root.join(path).exists()
            && let Some(twin) = self.paths().find(is_twin)
        {
            return Err(EditError::Refused(format!(
                "This disk ignores case, so {path} would overwrite {twin}. Rename one of them."
            )));
        }
        Ok(place)
    }

    /// A test of whether [`reload_changed_files`](Self::reload_changed_files) would find anything,
    /// for another thread.
    pub fn disk_watcher(&self) -> impl FnOnce() -> bool + Send + use<> {
        let (root, known) = (self.root.clone(), self.stamps.clone());
        move || stamps(&root) != *known
    }
}
