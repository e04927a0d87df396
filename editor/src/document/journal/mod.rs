//! Changing several files as one.
//!
//! A journal in the pack lists the files, and each is staged beside its place. A last line in the
//! journal then commits the save, and only after that is any file replaced. So whoever finds a
//! journal can finish its save or, without that line, clear it away.

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};
use waydown_content::{limits, read_file};
use waydown_host::journal::{COMMITTED, NAME};
use xxhash_rust::xxh3::xxh3_64;

use super::error::{EditError, disk_error};
use super::output::{check_replaceable, remove_if_there, stage, staged_path, sync_folder};

/// What becomes of one file. It is still to be done while its staged file is there, so a deletion
/// stages an empty one.
#[derive(Serialize, Deserialize)]
struct Entry {
    /// From the pack's folder.
    path: PathBuf,
    is_deleted: bool,
    /// The hash of the file that was there.
    old: Option<u64>,
}

struct Journal<'a> {
    root: &'a Path,
    /// Locked, so that no other program takes a save under way for one that was cut short.
    file: fs::File,
    entries: Vec<Entry>,
}

/// Writes each file or, for `None`, deletes it. The paths are as [`place_of`] gives them.
pub fn save(root: &Path, changes: &BTreeMap<PathBuf, Option<&[u8]>>) -> Result<(), EditError> {
    let mut journal = Journal::begin(root, changes)?;
    if let Err(error) = journal.stage(changes).and_then(|()| journal.commit()) {
        // Emptied first, in case its last line was written after all.
        let _ = journal.file.set_len(0);
        let _ = journal.clear();
        return Err(error);
    }
    for entry in &journal.entries {
        journal.carry_out(entry)?;
    }
    journal.clear()
}

/// Finishes a save that was cut short, or clears it away if it had not been committed. A file that
/// has been changed since stays as it is.
pub fn finish(root: &Path) -> Result<(), EditError> {
    let path = root.join(NAME);
    if !path.symlink_metadata().is_ok_and(|it| it.is_file()) {
        return Ok(());
    }
    let (mut file, mut bytes) = (fs::File::open(&path).map_err(disk_error(&path))?, Vec::new());
    if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
        return Ok(());
    }
    (&mut file).take(limits::BINARY_BYTES).read_to_end(&mut bytes).map_err(disk_error(&path))?;
    let list = bytes.split(|&it| it == b'\n').next().unwrap_or_default();
    // A list that is not whole was cut short before anything was staged.
    let mut entries: Vec<Entry> = serde_json::from_slice(list).unwrap_or_default();
    // The journal may have come with a stranger's pack.
    entries.retain(|it| place_of(root, &it.path, false).is_ok_and(|real| real == it.path));
    let journal = Journal { root, file, entries };
    if bytes.ends_with(COMMITTED.as_bytes()) {
        for entry in &journal.entries {
            let target = root.join(&entry.path);
            let is_untouched = || hash_of(&target).is_none_or(|now| Some(now) == entry.old);
            if staged_path(&target).is_file() && is_untouched() {
                journal.carry_out(entry)?;
            }
        }
    }
    journal.clear()
}

/// Where a path leads, from the pack's folder, once links to folders are followed. With
/// `follows_last`, so is a link to a file. No link may lead out of the pack.
pub fn place_of(root: &Path, path: &Path, follows_last: bool) -> Result<PathBuf, EditError> {
    let (mut place, mut parts) = (PathBuf::new(), path.components().peekable());
    while let Some(part) = parts.next() {
        place.push(part);
        let next = root.join(&place);
        if !matches!(part, Component::Normal(_)) {
            return Err(EditError::Refused(format!("{} is not in the pack.", path.display())));
        }
        if next.is_symlink() && (follows_last || parts.peek().is_some()) {
            let real = next.canonicalize().ok();
            let inside = real.as_ref().and_then(|it| it.strip_prefix(root).ok());
            place = inside.ok_or(EditError::LinkLeavesPack(next))?.to_owned();
        }
    }
    Ok(place)
}

fn hash_of(path: &Path) -> Option<u64> {
    path.exists().then(|| read_file(path, limits::BINARY_BYTES).map_or(0, |it| xxh3_64(&it)))
}

impl<'a> Journal<'a> {
    fn begin(
        root: &'a Path,
        changes: &BTreeMap<PathBuf, Option<&[u8]>>,
    ) -> Result<Self, EditError> {
        let entry = |(path, bytes): (&PathBuf, &Option<_>)| Entry {
            path: path.clone(),
            is_deleted: bytes.is_none(),
            old: hash_of(&root.join(path)),
        };
        let mut entries: Vec<Entry> = changes.iter().map(entry).collect();
        // Deleting comes first, since on a disk that ignores case a new file may have a deleted
        // one's name. New files are next, since the others may refer to them.
        entries.sort_by_key(|it| (!it.is_deleted, it.old.is_some()));
        let path = root.join(NAME);
        let file = fs::File::create_new(&path).map_err(disk_error(&path))?;
        // Some disks have no locks.
        let _ = file.try_lock();
        Ok(Self { root, file, entries })
    }

    fn stage(&mut self, changes: &BTreeMap<PathBuf, Option<&[u8]>>) -> Result<(), EditError> {
        let list = serde_json::to_vec(&self.entries).map_err(io::Error::from);
        self.append(&list.map_err(disk_error(self.root))?)?;
        for (path, bytes) in changes {
            let target = self.root.join(path);
            bytes
                .map_or(Ok(()), |_| check_replaceable(&target))
                .and_then(|()| stage(&target, bytes.unwrap_or_default()))
                .map_err(disk_error(&target))?;
        }
        self.sync_folders();
        Ok(())
    }

    fn commit(&mut self) -> Result<(), EditError> {
        self.append(COMMITTED.as_bytes())
    }

    fn carry_out(&self, entry: &Entry) -> Result<(), EditError> {
        let target = self.root.join(&entry.path);
        let done = if entry.is_deleted {
            remove_if_there(&target).and_then(|()| fs::remove_file(staged_path(&target)))
        } else {
            fs::rename(staged_path(&target), &target)
        };
        done.map_err(disk_error(&target))
    }

    /// Removes whatever is still staged, and then the journal.
    fn clear(&self) -> Result<(), EditError> {
        for entry in &self.entries {
            let staged = staged_path(&self.root.join(&entry.path));
            if staged.is_file() {
                fs::remove_file(&staged).map_err(disk_error(&staged))?;
            }
        }
        self.sync_folders();
        let path = self.root.join(NAME);
        remove_if_there(&path).map_err(disk_error(&path))
    }

    fn append(&mut self, bytes: &[u8]) -> Result<(), EditError> {
        let written = self.file.write_all(bytes).and_then(|()| self.file.sync_all());
        written.map_err(disk_error(&self.root.join(NAME)))
    }

    fn sync_folders(&self) {
        let folders = self.entries.iter().flat_map(|it| it.path.ancestors().skip(1));
        for folder in folders.collect::<BTreeSet<_>>() {
            sync_folder(&self.root.join(folder));
        }
    }
}

impl Drop for Journal<'_> {
    fn drop(&mut self) {
        // A child process that is just starting shares the open file, and with it the lock.
        let _ = self.file.unlock();
    }
}
