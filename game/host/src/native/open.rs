//! Mapping a library into this process.

use std::error::Error;
use std::path::Path;

use waydown_plugin::abi::{WD_ENTRY, WdEntry};

use crate::{Library, LibraryError};

/// `original` is the file that `path` is a copy of.
pub fn open(path: &Path, original: &Path) -> Result<Library, LibraryError> {
    let library = map(path).map_err(|error| {
        let cause = error.source().map_or(error.to_string(), ToString::to_string);
        // The private copy's name would only confuse.
        LibraryError::Unloadable(cause.replace(&format!("{}: ", path.display()), ""))
    })?;
    // Never unloaded: its code may have left thread-local destructors behind.
    let library = Box::leak(Box::new(library));
    // SAFETY: the user chose to trust this library, and the ABI gives the entry this type.
    unsafe {
        let entry = library.get::<WdEntry>(WD_ENTRY).map_err(|_| LibraryError::NoEntry)?;
        Library::read(entry(), Some(&original.to_string_lossy()))
    }
}

#[cfg(unix)]
fn map(path: &Path) -> Result<libloading::Library, libloading::Error> {
    use libloading::os::unix::{Library, RTLD_LOCAL, RTLD_NOW};
    // SAFETY: the user chose to trust this library. `RTLD_NOW` finds a missing symbol here, not in play.
    unsafe { Library::open(Some(path), RTLD_NOW | RTLD_LOCAL) }.map(Into::into)
}

#[cfg(windows)]
fn map(path: &Path) -> Result<libloading::Library, libloading::Error> {
    use libloading::os::windows::{LOAD_WITH_ALTERED_SEARCH_PATH, Library};
    // SAFETY: the user chose to trust this library. The flag finds what it needs in its own folder.
    unsafe { Library::load_with_flags(path, LOAD_WITH_ALTERED_SEARCH_PATH) }.map(Into::into)
}
