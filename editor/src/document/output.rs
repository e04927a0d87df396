//! Writing a file so that a crash leaves either the old one or the new one.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use xxhash_rust::xxh3::xxh3_64;
use zip::write::{SimpleFileOptions, ZipWriter};

use super::File;
use super::error::{EditError, disk_error};

/// The hidden file beside `target` that is written first. Its name is always the same, so that one
/// that a crash left can be found.
pub fn staged_path(target: &Path) -> PathBuf {
    let name = target.file_name().unwrap_or_default().as_encoded_bytes();
    target.with_file_name(format!(".waydown-{:016x}", xxh3_64(name)))
}

/// Writes and closes the file at [`staged_path`], with the mode and owner of the file at `target`.
pub fn stage(target: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(folder) = target.parent() {
        fs::create_dir_all(folder)?;
    }
    remove_if_there(&staged_path(target))?;
    let mut staged = fs::File::create_new(staged_path(target))?;
    if let Some(old) = target.symlink_metadata().ok().filter(fs::Metadata::is_file) {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may give a file away.
            let _ = fchown(&staged, Some(old.uid()), Some(old.gid()));
        }
        staged.set_permissions(old.permissions())?;
    }
    staged.write_all(bytes)?;
    // A full disk may only be reported here, and must be before any file is replaced.
    staged.sync_all()
}

/// Renaming would overwrite a read-only file, and would fail on a folder only after the other files
/// of a save had been replaced.
pub fn check_replaceable(target: &Path) -> io::Result<()> {
    if target.metadata().is_ok_and(|it| it.is_dir() || it.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    Ok(())
}

pub fn remove_if_there(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
        .or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}

/// Makes the names in a folder outlast a power cut. Some systems, Windows among them, cannot.
pub fn sync_folder(folder: &Path) {
    let _ = fs::File::open(folder).and_then(|it| it.sync_all());
}

/// A link at `path` is replaced, and what it led to stays as it was.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), EditError> {
    check_replaceable(path)
        .and_then(|()| stage(path, bytes))
        .and_then(|()| fs::rename(staged_path(path), path))
        .inspect_err(|_| _ = fs::remove_file(staged_path(path)))
        .map_err(disk_error(path))?;
    sync_folder(path.parent().unwrap_or(path));
    Ok(())
}

pub fn zipped(files: &[(String, Arc<File>)]) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(io::Cursor::new(Vec::new()));
    for (path, file) in files {
        zip.start_file(path, SimpleFileOptions::default())?;
        zip.write_all(file.bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}
