//! The lock that lets only one editor change a pack, and that editor's place for unsaved edits.

use std::fs::{self, TryLockError};
use std::path::{Path, PathBuf};

use waydown_host::Home;
use xxhash_rust::xxh3::xxh3_64;

pub struct PackLock {
    /// The system releases the lock when the process ends, even in a crash.
    file: Option<fs::File>,
    pub is_locked_out: bool,
    /// Where unsaved edits are copied to. `None` while another editor has the lock.
    pub copy: Option<PathBuf>,
    /// An earlier editor's copy is never overwritten until the user has decided about it.
    pub is_undecided: bool,
}

impl PackLock {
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
            file: lock,
            is_locked_out,
            is_undecided: copy.as_ref().is_some_and(|it| it.exists()),
            copy,
        }
    }
}

impl Drop for PackLock {
    fn drop(&mut self) {
        // A child process that is just starting shares the open file, so closing alone would keep
        // the lock.
        let _ = self.file.as_ref().map(fs::File::unlock);
    }
}
