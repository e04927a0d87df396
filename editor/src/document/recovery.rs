//! What is kept outside the pack while it is open: a lock, and a copy of the unsaved edits.

use std::fs::{self, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use waydown_host::Home;
use xxhash_rust::xxh3::xxh3_64;
use zip::ZipArchive;

use super::disk::{disk_error, replace, zipped};
use super::{Document, EditError, File, Versions};

/// The copy is a zip with a folder for each: the edited files, the files that they were made from,
/// and an empty entry for each deleted one.
const EDITED: &str = "edited/";
const ORIGINAL: &str = "original/";
const DELETED: &str = "deleted/";

pub struct Keeper {
    /// The system lets go of it when the process ends, however that happens.
    lock: Option<fs::File>,
    pub is_locked_out: bool,
    copy: Option<PathBuf>,
    /// An earlier editor's copy is never overwritten until the user has decided about it.
    is_undecided: bool,
}

impl Keeper {
    pub fn new(root: &Path, home: &Home) -> Self {
        let stem = home
            .path("editor")
            .filter(|it| fs::create_dir_all(it).is_ok())
            .map(|it| it.join(format!("{:016x}", xxh3_64(root.as_os_str().as_encoded_bytes()))));
        let lock = stem.as_ref().and_then(|it| fs::File::create(it.with_extension("lock")).ok());
        let is_locked_out =
            lock.as_ref().is_some_and(|it| matches!(it.try_lock(), Err(TryLockError::WouldBlock)));
        let copy = stem.filter(|_| !is_locked_out).map(|it| it.with_extension("unsaved.zip"));
        Self {
            lock,
            is_locked_out,
            is_undecided: copy.as_ref().is_some_and(|it| it.exists()),
            copy,
        }
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        // Closing is not enough while a child that is just starting shares the file.
        let _ = self.lock.as_ref().map(fs::File::unlock);
    }
}

impl Document {
    /// Whether an editor that did not close left edits behind.
    pub fn can_recover(&self) -> bool {
        self.keeper.is_undecided
    }

    /// Brings those edits back, as one step. A file that has changed since becomes a conflict.
    pub fn recover(&mut self) -> Result<(), EditError> {
        let Some(copy) = self.keeper.copy.clone() else { return Ok(()) };
        let (edits, originals) = read_copy(&copy).map_err(disk_error(&copy))?;
        self.conflicts.extend(
            edits
                .keys()
                .filter(|path| {
                    originals.get(*path).and_then(Option::as_ref) != self.saved.get(*path)
                })
                .cloned(),
        );
        self.keeper.is_undecided = false;
        self.change(edits)
    }

    /// Forgets the copy: on closing without saving, or when the user does not want it.
    pub fn discard_recovery(&mut self) -> Result<(), EditError> {
        self.keeper.is_undecided = false;
        self.keeper
            .copy
            .iter()
            .filter(|it| it.exists())
            .try_for_each(|it| fs::remove_file(it).map_err(disk_error(it)))
    }

    /// Makes the copy match the unsaved edits.
    pub fn keep_recovery(&mut self) -> Result<(), EditError> {
        let (unsaved, Some(copy)) =
            (self.unsaved(), self.keeper.copy.as_ref().filter(|_| !self.keeper.is_undecided))
        else {
            return Ok(());
        };
        if unsaved.is_empty() {
            return self.discard_recovery();
        }
        let entries = unsaved.iter().flat_map(|path| {
            let edit = self.file(path).map_or((format!("{DELETED}{path}"), &[][..]), |file| {
                (format!("{EDITED}{path}"), &file.bytes[..])
            });
            self.saved
                .get(path)
                .map(|file| (format!("{ORIGINAL}{path}"), &file.bytes[..]))
                .into_iter()
                .chain([edit])
        });
        replace(copy, &zipped(entries).map_err(disk_error(copy))?)
    }
}

/// The edits, and the originals.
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
