//! Opening, saving and exporting, and noticing what others change.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use waydown_content::{FileError, Manifest, PackFiles, limits, yaml_stem};
use waydown_host::{Home, stamps};

use super::Yaml;
use super::edits::{Document, Files, assign};
use super::error::{EditError, disk_error};
use super::file::File;
use super::history::History;
use super::lock::PackLock;
use super::output::{replace, stage, zipped};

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
        replace(&root.join("pack.yaml"), &File::from_yaml(&manifest).bytes)?;
        Self::open(root, home)
    }

    pub fn open(root: &Path, home: &Home) -> Result<Self, EditError> {
        let root = root.canonicalize().map_err(disk_error(root))?;
        let names = PackFiles::folder(&root).and_then(|files| files.list("")).unwrap_or_default();
        if !names.iter().any(|name| yaml_stem(name) == Some(Manifest::STEM)) {
            return Err(EditError::Refused(format!(
                "{} is not a folder with a pack.yaml in it. Unpack a zip first.",
                root.display()
            )));
        }
        let lock = PackLock::new(&root, home);
        let mut document = Self {
            root,
            files: Files::new(),
            saved: Files::new(),
            stamps: Default::default(),
            conflicts: Vec::new(),
            left_out: Default::default(),
            history: History::default(),
            revision: 0,
            lock,
        };
        document.look_at_disk();
        Ok(document)
    }

    /// Reloads each file that changed outside. One that also has unsaved edits becomes a conflict.
    pub fn look_at_disk(&mut self) {
        let now = stamps(&self.root);
        let changed: BTreeSet<String> = now
            .keys()
            .chain(self.stamps.keys())
            .filter(|path| now.get(*path) != self.stamps.get(*path))
            .cloned()
            .collect();
        self.stamps = now;
        // Opened once, so that each folder is listed once.
        let mut folder = None;
        for path in changed {
            self.left_out.remove(&path);
            let opened = folder.take().map_or_else(|| PackFiles::folder(&self.root), Ok);
            let read = opened.and_then(|it| folder.insert(it).read(&path, limits::BINARY_BYTES));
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
            } else {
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
    pub fn settle(&mut self, path: &str, keep_mine: bool) -> Result<(), EditError> {
        self.conflicts.retain(|it| it != path);
        if keep_mine {
            Ok(())
        } else {
            self.change([(path.to_owned(), self.saved.get(path).cloned())])
        }
    }

    /// Stages every changed file before committing any, so that a failure to write replaces none.
    pub fn save(&mut self) -> Result<(), EditError> {
        self.look_at_disk();
        if let Some(path) = self.conflict() {
            return Err(EditError::Conflict(path.to_owned()));
        }
        let targets = self.unsaved().into_iter().map(|path| Ok((self.target(&path)?, path)));
        let mut staged = Vec::new();
        for (target, path) in targets.collect::<Result<Vec<_>, EditError>>()? {
            let copy = self.file(&path).map(|it| stage(&target, &it.bytes)).transpose();
            staged.push((copy.map_err(disk_error(&target))?, target, path));
        }
        // Deleting comes last, so that a renamed file is always on disk under one of its names.
        staged.sort_by_key(|(copy, ..)| copy.is_none());
        for (copy, target, path) in staged {
            let done = match copy {
                Some(copy) => copy.commit(),
                None => fs::remove_file(&target),
            };
            done.map_err(disk_error(&target))?;
            assign(&mut self.saved, &path, self.files.get(&path).cloned());
        }
        self.keep_recovery()
    }

    /// What saving a file writes or removes. A link stays a link, and the file that it leads to is
    /// written, but only within the pack.
    fn target(&self, path: &str) -> Result<PathBuf, EditError> {
        let mut resolved = self.root.clone();
        for part in Path::new(path) {
            let next = resolved.join(part);
            resolved = match next.canonicalize() {
                Ok(real) if real.starts_with(&self.root) => real,
                Err(_) if !next.is_symlink() => next,
                _ => return Err(EditError::LinkLeavesPack(next)),
            };
        }
        if let Some(cause) = self.left_out.get(path) {
            return Err(EditError::LeftOut { path: path.to_owned(), cause: cause.clone() });
        }
        Ok(if self.file(path).is_some() { resolved } else { self.root.join(path) })
    }

    /// Writes the pack as one zip, with its unsaved edits.
    pub fn write_zip(&self, path: &Path) -> Result<(), EditError> {
        let files = self
            .files
            .iter()
            .filter(|(name, _)| !name.ends_with(".zip"))
            .map(|(name, file)| (name.clone(), &file.bytes[..]));
        replace(path, &zipped(files).map_err(disk_error(path))?)
    }
}
