//! Loading a dynamic library, after a child process has tried it.

mod child;
mod diagnosis;
mod open;

use std::collections::BTreeMap;
use std::env::{self, consts::DLL_SUFFIX};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::{Mutex, PoisonError};

use xxhash_rust::xxh3::xxh3_128;

use crate::{Home, Library, LibraryError};

/// Tries each library in a child process, since a damaged one can kill whoever opens it.
#[derive(Clone)]
pub struct Vetter {
    /// A program whose `main` calls [`Vetter::serve`] first.
    pub program: PathBuf,
    /// Where verdicts are kept.
    home: Option<Home>,
    recalls: bool,
}

impl Vetter {
    pub fn new(program: impl Into<PathBuf>) -> Self {
        Self { program: program.into(), home: None, recalls: true }
    }

    pub fn this_program() -> Self {
        Self::new(
            env::current_exe().unwrap_or_else(|_| env::args_os().next().unwrap_or_default().into()),
        )
    }

    /// Keeps verdicts by content, so that no later start waits for the same library.
    pub fn remembering_in(self, home: &Home) -> Self {
        Self { home: Some(home.clone()), ..self }
    }

    /// Tries every library again, and keeps the new verdicts.
    pub fn afresh(self) -> Self {
        Self { recalls: false, ..self }
    }

    /// If this process was started to vet a library, does that and gives the code to exit with.
    pub fn serve() -> Option<ExitCode> {
        child::serve()
    }

    /// Loads a private copy under a new name: overwriting a mapped library crashes, and reopening a
    /// path can give the old code.
    pub fn load(&self, bytes: &[u8]) -> Result<Library, LibraryError> {
        // Packs are loaded again after each edit, and a library is never unloaded.
        static LOADED: Mutex<BTreeMap<u128, Library>> = Mutex::new(BTreeMap::new());
        let loaded = || LOADED.lock().unwrap_or_else(PoisonError::into_inner);
        let hash = xxh3_128(bytes);
        if let Some(library) = loaded().get(&hash) {
            return Ok(library.clone());
        }
        if let Some(fault) = diagnosis::fault_in(bytes) {
            return Err(fault);
        }
        let mut copy = tempfile::Builder::new().prefix("waydown-").suffix(DLL_SUFFIX).tempfile()?;
        copy.write_all(bytes)?;
        let path = copy.into_temp_path();
        self.vet(&path, hash)?;
        let mut library = open::open(&path)?;
        library.hash = Some(hash);
        Ok(loaded().entry(hash).or_insert(library).clone())
    }

    /// A verdict is a file that holds the cause of a refusal, or nothing for a pass.
    fn vet(&self, path: &Path, hash: u128) -> Result<(), LibraryError> {
        let name = format!("cache/vetted/{}-{hash:032x}", env!("CARGO_PKG_VERSION"));
        let home = self.home.as_ref();
        let kept =
            home.filter(|_| self.recalls).and_then(|it| fs::read_to_string(it.path(&name)?).ok());
        match kept.as_deref() {
            Some("") => return Ok(()),
            Some(cause) => {
                return Err(LibraryError::Refused(format!(
                    "{cause}; `waydown check` tries it again"
                )));
            }
            None => {}
        }
        let verdict = child::vet(&self.program, path);
        let lasting = match &verdict {
            Ok(()) => Some(String::new()),
            Err(cause @ (LibraryError::Crashed(_) | LibraryError::Hung(_))) => {
                Some(cause.to_string())
            }
            // These are quick to find again, and installing a system library may mend them.
            Err(_) => None,
        };
        // A verdict that cannot be kept only costs time.
        let _ = home.zip(lasting).map(|(home, text)| home.write(&name, text.as_bytes()));
        verdict
    }
}
