//! A copy of the unsaved edits, kept outside the pack so that a crash loses none.

use std::fs;
use std::io::{self, Read};
use std::path::Path;
use std::thread::{self, JoinHandle};

use zip::ZipArchive;

use super::edits::Document;
use super::error::{EditError, disk_error};
use super::file::File;
use super::history::Versions;
use super::output::{replace, staged_path, zipped};

/// The copy is a zip with a folder for each: the edited files, the files that they were made from,
/// and an empty entry for each deleted one.
const EDITED: &str = "edited/";
const ORIGINAL: &str = "original/";
const DELETED: &str = "deleted/";

impl Document {
    /// Whether an editor that did not close left edits behind.
    pub fn can_recover(&self) -> bool {
        self.lock.is_undecided
    }

    /// Brings those edits back, as one step. A file that has changed since becomes a conflict.
    pub fn recover(&mut self) -> Result<(), EditError> {
        let Some(copy) = self.lock.copy.clone() else { return Ok(()) };
        let (edits, originals) = read_copy(&copy).map_err(disk_error(&copy))?;
        for (path, edit) in &edits {
            let on_disk = self.saved.get(path);
            if on_disk != edit.as_ref() && on_disk != originals.get(path).and_then(Option::as_ref) {
                self.conflicts.push(path.clone());
            }
        }
        self.lock.is_undecided = false;
        self.change(edits)
    }

    /// Forgets a copy that was only half written, or whose edits have all reached the disk.
    pub(super) fn discard_needless_recovery(&mut self) {
        let Some(copy) = &self.lock.copy else { return };
        // If either cannot be removed, it is only in the way.
        let _ = fs::remove_file(staged_path(copy));
        let is_saved = |(path, edit): (&String, &Option<_>)| self.saved.get(path) == edit.as_ref();
        if read_copy(copy).is_ok_and(|(edits, _)| edits.iter().all(is_saved)) {
            let _ = self.discard_recovery();
        }
    }

    /// Copies the unsaved edits, and returns whether leaving now would lose none.
    pub fn prepare_to_stop(&mut self) -> bool {
        let has_copy = self.lock.copy.is_some() && !self.lock.is_undecided;
        (self.keep_recovery().is_ok() && has_copy) || self.unsaved().is_empty()
    }

    /// Forgets the copy: on closing without saving, or when the user does not want it.
    pub fn discard_recovery(&mut self) -> Result<(), EditError> {
        self.lock.is_undecided = false;
        // Whatever went wrong with the copy no longer matters.
        let _ = self.wait_for_copier();
        self.lock
            .copy
            .iter()
            .filter(|it| it.exists())
            .try_for_each(|it| fs::remove_file(it).map_err(disk_error(it)))
    }

    /// Makes the copy match the unsaved edits.
    pub fn keep_recovery(&mut self) -> Result<(), EditError> {
        // A new copy is made whether or not the last one could be.
        let _ = self.wait_for_copier();
        self.begin_recovery_copy()?;
        self.wait_for_copier()
    }

    /// As [`keep_recovery`](Self::keep_recovery), in the background. No other copy may be under way.
    pub fn begin_recovery_copy(&mut self) -> Result<(), EditError> {
        let Some(copy) = self.lock.copy.clone().filter(|_| !self.lock.is_undecided) else {
            return Ok(());
        };
        let mut entries = Vec::new();
        for path in self.unsaved() {
            entries
                .extend(self.saved.get(&path).map(|it| (format!("{ORIGINAL}{path}"), it.clone())));
            entries.push(match self.file(&path) {
                Some(file) => (format!("{EDITED}{path}"), file.clone()),
                None => (format!("{DELETED}{path}"), File::new([])),
            });
        }
        if entries.is_empty() {
            return self.discard_recovery();
        }
        self.copier = Some(thread::spawn(move || {
            replace(&copy, &zipped(&entries).map_err(disk_error(&copy))?)
        }));
        Ok(())
    }

    /// `None` while a copy is under way, and then how that went.
    pub fn recovery_copied(&mut self) -> Option<Result<(), EditError>> {
        self.copier.as_ref().is_none_or(JoinHandle::is_finished).then(|| self.wait_for_copier())
    }

    fn wait_for_copier(&mut self) -> Result<(), EditError> {
        self.copier.take().map_or(Ok(()), |it| it.join().unwrap_or(Err(EditError::Crashed)))
    }
}

/// The copy must be whole before another editor can have the lock.
impl Drop for Document {
    fn drop(&mut self) {
        let _ = self.wait_for_copier();
    }
}

/// Returns the edited files, and the files that they were made from.
fn read_copy(path: &Path) -> io::Result<(Versions, Versions)> {
    let mut zip = ZipArchive::new(fs::File::open(path)?)?;
    let (mut edits, mut originals) = (Versions::new(), Versions::new());
    for index in 0..zip.len() {
        let (mut entry, mut bytes) = (zip.by_index(index)?, Vec::new());
        entry.read_to_end(&mut bytes)?;
        let (folder, path) = entry.name().split_at(entry.name().find('/').map_or(0, |it| it + 1));
        let versions = if folder == ORIGINAL { &mut originals } else { &mut edits };
        versions.insert(path.to_owned(), (folder != DELETED).then(|| File::new(bytes)));
    }
    Ok((edits, originals))
}
