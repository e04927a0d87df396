//! Noticing that a game with third-party libraries did not end properly.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::{process, thread};

use waydown_host::Home;

const FOLDER: &str = "running";

/// A locked file that names the libraries in use. One that is found unlocked was left by a crash.
pub struct CrashGuard {
    path: PathBuf,
    _lock: File,
}

impl CrashGuard {
    /// `None` if there are no libraries, or nowhere to write: this is only a convenience.
    pub fn set(home: &Home, libraries: &[PathBuf]) -> Option<Self> {
        libraries.first()?;
        let folder = home.path(FOLDER)?;
        fs::create_dir_all(&folder).ok()?;
        let named = tempfile::Builder::new()
            .prefix(&format!("{}-", process::id()))
            .tempfile_in(folder)
            .ok()?;
        let (mut file, path) = named.keep().ok()?;
        file.lock().ok()?;
        file.write_all(&serde_json::to_vec(libraries).ok()?).ok()?;
        Some(Self { path, _lock: file })
    }

    /// The libraries of games that crashed. Each crash is told once.
    pub fn take_crashed(home: &Home) -> Vec<PathBuf> {
        let guards =
            home.path(FOLDER).and_then(|it| fs::read_dir(it).ok()).into_iter().flatten().flatten();
        let read = |path: PathBuf| {
            let file = File::open(&path).ok()?;
            file.try_lock().ok()?;
            let libraries: Vec<PathBuf> = serde_json::from_reader(&file).ok()?;
            fs::remove_file(path).ok().map(|()| libraries)
        };
        let mut libraries: Vec<PathBuf> =
            guards.filter_map(|it| read(it.path())).flatten().collect();
        libraries.sort();
        libraries.dedup();
        libraries
    }
}

impl Drop for CrashGuard {
    fn drop(&mut self) {
        if !thread::panicking() {
            // At worst, the next start asks a needless question.
            let _ = fs::remove_file(&self.path);
        }
    }
}
