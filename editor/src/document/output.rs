//! Writing files so that a crash leaves either the old one or the new one.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use zip::write::{SimpleFileOptions, ZipWriter};

use super::error::{EditError, disk_error};

/// Writes a hidden copy beside `path`. Committing it replaces `path`, and dropping it removes it.
pub fn stage(path: &Path, bytes: &[u8]) -> io::Result<AtomicWriteFile> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    // Committing would overwrite a read-only file, and would fail on a folder only after the
    // other files of a save had been replaced.
    if path.metadata().is_ok_and(|it| it.is_dir() || it.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let mut staged = AtomicWriteFile::open(path)?;
    staged.write_all(bytes)?;
    // A full disk may only be reported here, and must be before any file is replaced.
    staged.sync_all()?;
    Ok(staged)
}

pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), EditError> {
    stage(path, bytes).and_then(AtomicWriteFile::commit).map_err(disk_error(path))
}

pub fn zipped<'a>(files: impl IntoIterator<Item = (String, &'a [u8])>) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(io::Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(path, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
