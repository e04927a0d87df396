//! A private copy of a library: overwriting a mapped one crashes, and reopening a path can give the
//! old code.

use std::env::{self, consts::DLL_SUFFIX};
use std::path::{self, Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use tempfile::TempDir;

use super::Code;
use crate::Home;

const FOLDER: &str = "cache/libraries";
const PREFIX: &str = "waydown-library-";
/// By then a copy has been opened, or never will be.
const STALE: Duration = Duration::from_secs(600);

/// It has a folder to itself, so that `$ORIGIN` holds what the library needs and nothing else.
pub struct PrivateCopy {
    pub library: PathBuf,
    pub folder: TempDir,
}

impl PrivateCopy {
    /// In the home folder. If that is read-only or forbids running code, in the temporary one.
    pub fn of(code: &Code, home: Option<&Home>) -> io::Result<Self> {
        let at_home = home.and_then(|it| Self::within(&it.path(FOLDER)?, code).ok());
        at_home.map_or_else(|| Self::within(&env::temp_dir(), code), Ok)
    }

    fn within(parent: &Path, code: &Code) -> io::Result<Self> {
        fs::create_dir_all(parent)?;
        remove_stale(parent);
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix(PREFIX).tempdir_in(path::absolute(parent)?)?;
        let own = folder.path().join("in/".repeat(code.folders_up));
        let library = own.join(format!("waydown-{:032x}{DLL_SUFFIX}", code.hash));
        for (name, bytes) in &code.files {
            let path = if name.is_empty() { library.clone() } else { own.join(name) };
            fs::create_dir_all(path.parent().unwrap_or(&own))?;
            fs::write(path, bytes)?;
        }
        #[cfg(target_os = "linux")]
        // SAFETY: nothing is read through the map. Making it fails on a `noexec` mount.
        unsafe { memmap2::MmapOptions::new().map_exec(&fs::File::open(&library)?) }?;
        Ok(Self { library, folder })
    }
}

/// Windows keeps a copy until the game that loaded it has ended, so a later game removes it.
fn remove_stale(parent: &Path) {
    let entries = fs::read_dir(parent).into_iter().flatten().flatten();
    for copy in entries.filter(|it| it.file_name().to_string_lossy().starts_with(PREFIX)) {
        let age =
            copy.metadata().and_then(|it| it.modified()).ok().and_then(|it| it.elapsed().ok());
        if age.is_some_and(|it| it > STALE) {
            // One that is still in use stays for another time.
            let _ = fs::remove_dir_all(copy.path());
        }
    }
}
