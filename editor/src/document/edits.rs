//! The files of an open pack, and the edits to them that can be undone.

use std::collections::BTreeMap;
use std::ops::Deref;
use std::sync::Arc;
use std::thread::JoinHandle;

use waydown_host::Stamp;

use super::Yaml;
use super::draft::{Draft, Files};
use super::error::EditError;
use super::file::File;
use super::history::{History, Versions};
use super::lock::PackLock;

pub struct Document {
    pub(super) draft: Draft,
    /// As on disk when it was last looked at.
    pub(super) saved: Files,
    pub(super) stamps: Arc<BTreeMap<String, Stamp>>,
    /// Files that changed on disk while they had unsaved edits.
    pub(super) conflicts: Vec<String>,
    /// Files that could not be read, each with why.
    pub(super) left_out: BTreeMap<String, String>,
    pub(super) history: History,
    pub(super) revision: u64,
    pub(super) lock: PackLock,
    /// Is writing the copy of the unsaved edits.
    pub(super) copier: Option<JoinHandle<Result<(), EditError>>>,
}

impl Deref for Document {
    type Target = Draft;

    fn deref(&self) -> &Draft {
        &self.draft
    }
}

impl Document {
    pub fn draft(&self) -> Draft {
        self.draft.clone()
    }

    /// Goes up with every change.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_read_only(&self) -> bool {
        self.lock.is_locked_out
    }

    pub fn is_on_disk(&self, path: &str) -> bool {
        self.saved.contains_key(path)
    }

    pub fn is_unsaved(&self, path: &str) -> bool {
        self.files.get(path) != self.saved.get(path)
    }

    /// The paths that saving would write or delete.
    pub fn unsaved(&self) -> Vec<String> {
        let deleted = self.saved.keys().filter(|path| !self.files.contains_key(*path));
        self.files.keys().chain(deleted).filter(|path| self.is_unsaved(path)).cloned().collect()
    }

    /// Makes a YAML file hold `value`, keeping its comments and whatever has not changed.
    pub fn set(&mut self, path: &str, value: &Yaml) -> Result<(), EditError> {
        self.change([(path.to_owned(), Some(self.with_yaml(path, value)?))])
    }

    /// Adds, replaces or, for `None`, deletes files.
    pub fn change(
        &mut self,
        changes: impl IntoIterator<Item = (String, Option<Arc<File>>)>,
    ) -> Result<(), EditError> {
        if self.is_read_only() {
            return Err(EditError::ReadOnly);
        }
        for (path, file) in changes {
            if self.files.get(&path) != file.as_ref() {
                let before = self.put(&path, file);
                self.history.record(&path, before);
            }
        }
        Ok(())
    }

    /// Until this is called, all edits belong to one step.
    pub fn end_undo_step(&mut self) {
        self.history.is_open = false;
    }

    pub fn can_undo(&self) -> bool {
        !self.history.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.history.undone.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(step) = self.history.done.pop_back() {
            let reverse = self.swap(step);
            self.history.undone.push(reverse);
        }
    }

    pub fn redo(&mut self) {
        if let Some(step) = self.history.undone.pop() {
            let reverse = self.swap(step);
            self.history.done.push_back(reverse);
        }
    }

    fn swap(&mut self, step: Versions) -> Versions {
        self.end_undo_step();
        step.into_iter().map(|(path, file)| (path.clone(), self.put(&path, file))).collect()
    }

    /// Returns what was there.
    pub(super) fn put(&mut self, path: &str, file: Option<Arc<File>>) -> Option<Arc<File>> {
        self.revision += 1;
        assign(Arc::make_mut(&mut self.draft.files), path, file)
    }
}

pub(super) fn assign(files: &mut Files, path: &str, file: Option<Arc<File>>) -> Option<Arc<File>> {
    match file {
        Some(file) => files.insert(path.to_owned(), file),
        None => files.remove(path),
    }
}
