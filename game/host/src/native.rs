//! Loading a dynamic library, after a child process has tried it.

use std::collections::BTreeMap;
use std::env::consts::DLL_SUFFIX;
use std::error::Error;
use std::ffi::OsString;
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use std::{env, io};

use wait_timeout::ChildExt;
use waydown_plugin::abi::{WD_ENTRY, WdEntry};
use xxhash_rust::xxh3::xxh3_128;

use crate::{Library, LibraryError};

const VET_FLAG: &str = "--vet-library";
const TIME_LIMIT: Duration = Duration::from_secs(5);
/// The child's last words. An exit status alone could come from the library itself.
const PASSED: &str = "waydown-vet: passed";
const REFUSED: &str = "waydown-vet: refused: ";

/// A program that begins with [`Vetter::serve`].
///
/// A truncated library kills the process inside `dlopen`, so a child always goes first.
#[derive(Clone)]
pub struct Vetter(pub PathBuf);

impl Vetter {
    pub fn this_program() -> Self {
        Self(
            env::current_exe().unwrap_or_else(|_| env::args_os().next().unwrap_or_default().into()),
        )
    }

    /// If this process was started to vet a library, does that and gives the code to exit with.
    pub fn serve() -> Option<ExitCode> {
        let arguments: Vec<OsString> = env::args_os().skip(1).collect();
        let [flag, path] = &arguments[..] else { return None };
        (flag == VET_FLAG).then(|| {
            match open(Path::new(path)) {
                Ok(_) => println!("\n{PASSED}"),
                Err(cause) => println!("\n{REFUSED}{cause}"),
            }
            ExitCode::SUCCESS
        })
    }

    /// Loads a private copy under a new name: overwriting a mapped library crashes, and reopening a
    /// path can give the old code.
    pub fn load(&self, bytes: &[u8]) -> Result<Library, LibraryError> {
        // Packs are loaded again after each edit, and a library is never unloaded.
        static LOADED: Mutex<BTreeMap<u128, Library>> = Mutex::new(BTreeMap::new());
        let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
        let content = xxh3_128(bytes);
        if let Some(library) = loaded.get(&content) {
            return Ok(library.clone());
        }
        let mut copy = tempfile::Builder::new().prefix("waydown-").suffix(DLL_SUFFIX).tempfile()?;
        copy.write_all(bytes)?;
        let path = copy.into_temp_path();
        self.vet(&path)?;
        Ok(loaded.entry(content).or_insert(open(&path)?).clone())
    }

    fn vet(&self, path: &Path) -> Result<(), LibraryError> {
        // A file, since a chatty library could fill a pipe and so seem to hang.
        let mut output = tempfile::tempfile()?;
        let mut child = Command::new(&self.0)
            .arg(VET_FLAG)
            .arg(path)
            .stdin(Stdio::null())
            .stdout(output.try_clone()?)
            .stderr(Stdio::null())
            .spawn()?;
        let Some(status) = child.wait_timeout(TIME_LIMIT)? else {
            child.kill()?;
            child.wait()?;
            return Err(LibraryError::Hung(TIME_LIMIT.as_secs()));
        };
        let length = output.seek(io::SeekFrom::End(0))?;
        output.seek(io::SeekFrom::Start(length.saturating_sub(4096)))?;
        let mut tail = Vec::new();
        output.read_to_end(&mut tail)?;
        let tail = String::from_utf8_lossy(&tail);
        match tail.split_once(REFUSED) {
            Some((_, cause)) => Err(LibraryError::Refused(cause.trim().to_owned())),
            None if status.success() && tail.contains(PASSED) => Ok(()),
            None => Err(LibraryError::Crashed(status.to_string())),
        }
    }
}

fn open(path: &Path) -> Result<Library, LibraryError> {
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
        Library::read(entry())
    }
}

#[cfg(unix)]
fn map(path: &Path) -> Result<libloading::Library, libloading::Error> {
    use libloading::os::unix::{Library, RTLD_LOCAL, RTLD_NOW};
    // SAFETY: the user chose to trust this library. `RTLD_NOW` finds a missing symbol here, not in play.
    unsafe { Library::open(Some(path), RTLD_NOW | RTLD_LOCAL) }.map(Into::into)
}

#[cfg(not(unix))]
fn map(path: &Path) -> Result<libloading::Library, libloading::Error> {
    // SAFETY: the user chose to trust this library.
    unsafe { libloading::Library::new(path) }
}
