//! Noticing that a game died while a library's code was running, and whose it was.

use std::cell::{Cell, RefCell};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{process, ptr};

use memmap2::MmapMut;
use tempfile::NamedTempFile;
use waydown_content::read_file;
use waydown_runtime::native::{Witness, set_witness};

use crate::Home;

const FOLDER: &str = "running";
/// A record is one byte, which is `INSIDE` during a call, and then a library's path up to a zero.
const RECORD_BYTES: usize = 4096;
const INSIDE: u8 = 1;

/// Keeps a locked file saying which library this thread is in. However the game then dies, the
/// file is left unlocked and still true.
pub struct CrashGuard {
    _file: NamedTempFile,
}

/// The file is mapped, so that a call costs two writes to memory and no system call.
struct Record {
    bytes: RefCell<MmapMut>,
    named: Cell<&'static str>,
}

impl Witness for Record {
    fn enter(&self, library: &'static str) {
        let bytes = &mut self.bytes.borrow_mut()[..];
        if !ptr::eq(self.named.replace(library), library) {
            let length = library.len().min(RECORD_BYTES - 2);
            bytes[1..=length].copy_from_slice(&library.as_bytes()[..length]);
            bytes[length + 1] = 0;
        }
        bytes[0] = INSIDE;
    }

    fn leave(&self) {
        self.bytes.borrow_mut()[0] = 0;
    }
}

impl CrashGuard {
    /// `None` if there is nowhere to write: this is only a convenience.
    pub fn set(home: &Home) -> Option<Self> {
        let folder = home.path(FOLDER)?;
        fs::create_dir_all(&folder).ok()?;
        let mut file = NamedTempFile::with_prefix_in(format!("{}-", process::id()), folder).ok()?;
        file.as_file().lock().ok()?;
        file.write_all(&[0; RECORD_BYTES]).ok()?;
        // SAFETY: the file is new and locked, and no other game changes a locked one.
        let bytes = unsafe { MmapMut::map_mut(file.as_file()) }.ok()?;
        set_witness(Some(Box::leak(Box::new(Record { bytes: bytes.into(), named: "".into() }))));
        Some(Self { _file: file })
    }

    /// The libraries in which games have died. Each is told once.
    pub fn take_crashed(home: &Home) -> Vec<PathBuf> {
        let records = home.path(FOLDER).into_iter().flat_map(fs::read_dir).flatten().flatten();
        let mut libraries: Vec<PathBuf> = records.filter_map(|it| take(&it.path())).collect();
        libraries.sort();
        libraries.dedup();
        libraries
    }
}

fn take(record: &Path) -> Option<PathBuf> {
    let bytes = read_file(record, RECORD_BYTES as u64).ok()?;
    File::open(record).ok()?.try_lock().ok()?;
    fs::remove_file(record).ok()?;
    let name = bytes.strip_prefix(&[INSIDE])?.split(|&it| it == 0).next()?;
    Some(String::from_utf8_lossy(name).into_owned().into())
}

impl Drop for CrashGuard {
    fn drop(&mut self) {
        set_witness(None);
    }
}
