//! The player's runs. Each has a folder of its own, which one copy of the game holds at a time.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use waydown_content::FileError;
use waydown_host::{Home, Loaded};
use waydown_rules::{Game, StartError};

use crate::error::at;
use crate::{Cause, Error, Resumed, Save, Summary, sealed};

const FOLDER: &str = "runs";
const SAVE: &str = "save";
const PREVIOUS: &str = "save.previous";
const UNFINISHED: &str = "save.new";
const REPLAY: &str = "replay";
const LOCK: &str = "lock";

pub struct RunFolder {
    path: PathBuf,
    /// The operating system releases it however the game ends.
    lock: Option<File>,
}

pub struct Listing {
    pub path: PathBuf,
    pub summary: Result<Summary, Cause>,
}

pub struct OpenedRun {
    pub folder: RunFolder,
    pub game: Game,
    /// What the player should read before she plays on.
    pub notes: Vec<String>,
}

/// A name beside `path` that no file has yet, such as `save.damaged-2`.
pub(crate) fn free_name(path: &Path, label: &str) -> PathBuf {
    (1..)
        .map(|number| path.with_added_extension(format!("{label}-{number}")))
        .find(|it| !it.exists())
        .unwrap_or_default()
}

/// Whether the save before this one is worth a try.
fn is_lost(cause: &Cause) -> bool {
    matches!(
        cause,
        Cause::Unreadable(FileError::Missing)
            | Cause::Foreign(_)
            | Cause::Damaged { .. }
            | Cause::Unplayable(StartError::Impossible(_))
    )
}

impl Listing {
    /// The most recently played comes first.
    pub fn all(home: &Home) -> Vec<Self> {
        let entries =
            home.path(FOLDER).and_then(|it| fs::read_dir(it).ok()).into_iter().flatten().flatten();
        let folders = entries
            .map(|it| it.path())
            .filter(|it| it.join(SAVE).exists() || it.join(PREVIOUS).exists());
        let list = |path: PathBuf| {
            let summary = Summary::read(&path.join(SAVE)).or_else(|cause| {
                if is_lost(&cause) {
                    Summary::read(&path.join(PREVIOUS)).or(Err(cause))
                } else {
                    Err(cause)
                }
            });
            Self { path, summary }
        };
        let mut all: Vec<Self> = folders.map(list).collect();
        all.sort_by_cached_key(|it| Reverse(it.saved_at()));
        all
    }

    pub fn replay(&self) -> PathBuf {
        self.path.join(REPLAY)
    }

    pub fn replay_beside(save: &Path) -> PathBuf {
        save.with_file_name(REPLAY)
    }

    /// Locks the run, and loads its save or else the one before. If that fails, no file is changed.
    pub fn open(&self, loaded: &Loaded) -> Result<OpenedRun, Error> {
        let folder = self.lock()?;
        let load = |path: &Path| Save::read(path)?.resume(loaded).map_err(at(path));
        let (mut source, mut notes) = (self.path.join(SAVE), Vec::new());
        let Resumed { game, changes, is_migrated } = match load(&source) {
            Err(lost) if is_lost(&lost.cause) => {
                source = self.path.join(PREVIOUS);
                let resumed = match load(&source) {
                    Err(also) if is_lost(&also.cause) => return Err(lost),
                    other => other?,
                };
                // A missing save is no damage: the game stopped between the two renames of `store`.
                if lost.path.exists() {
                    let aside = free_name(&lost.path, "damaged");
                    fs::rename(&lost.path, &aside).map_err(at(&aside))?;
                    notes.push(format!("The last save is unusable: {}. This is the one before, from turn {}. The damaged file is kept as {}.", lost.cause, resumed.game.world().turn, aside.display()));
                }
                resumed
            }
            other => other?,
        };
        if !changes.is_empty() {
            let aside = Save::keep_original(&source)?;
            notes.extend(changes.iter().map(|change| format!("Since this was saved, {change}.")));
            notes.push(format!("The save as it was is kept as {}.", aside.display()));
        } else if is_migrated {
            Save::keep_original(&source)?;
        }
        Ok(OpenedRun { folder, game, notes })
    }

    pub fn delete(&self) -> Result<(), Error> {
        drop(self.lock()?);
        fs::remove_dir_all(&self.path).map_err(at(&self.path))
    }

    fn lock(&self) -> Result<RunFolder, Error> {
        let mut folder = RunFolder { path: self.path.clone(), lock: None };
        folder.claim().map(|()| folder)
    }

    fn saved_at(&self) -> u64 {
        let written = || {
            Some(
                self.path
                    .metadata()
                    .ok()?
                    .modified()
                    .ok()?
                    .duration_since(SystemTime::UNIX_EPOCH)
                    .ok()?
                    .as_millis() as u64,
            )
        };
        self.summary.as_ref().map_or_else(|_| written().unwrap_or(0), |it| it.saved_at)
    }
}

impl Save {
    /// Copies a save that is about to be migrated, and says where to.
    pub fn keep_original(path: &Path) -> Result<PathBuf, Error> {
        let aside = free_name(path, "original");
        fs::read(path).and_then(|bytes| sealed::replace(&aside, &bytes)).map_err(at(&aside))?;
        Ok(aside)
    }
}

impl RunFolder {
    /// Nothing is on disk until the first save. `None` if the user has no home.
    pub fn new(home: &Home) -> Option<Self> {
        let began = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let name = format!("{began}-{:08x}", RandomState::new().hash_one(()) as u32);
        Some(Self { path: home.path(FOLDER)?.join(name), lock: None })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn save(&self) -> PathBuf {
        self.path.join(SAVE)
    }

    pub(crate) fn replay(&self) -> PathBuf {
        self.path.join(REPLAY)
    }

    pub(crate) fn claim(&mut self) -> Result<(), Error> {
        if self.lock.is_none() {
            let file = fs::create_dir_all(&self.path)
                .and_then(|()| File::create(self.path.join(LOCK)))
                .map_err(at(&self.path))?;
            file.try_lock().map_err(|error| match error {
                TryLockError::WouldBlock => Cause::InUse.at(&self.path),
                TryLockError::Error(cause) => Cause::from(cause).at(&self.path),
            })?;
            if let Some(all) = self.path.parent() {
                sealed::sync_folder(all).map_err(at(all))?;
            }
            self.lock = Some(file);
        }
        Ok(())
    }

    /// No older save is touched until the new one is whole on disk.
    pub fn store(&mut self, save: &Save) -> Result<(), Error> {
        self.claim()?;
        let [unfinished, current, previous] =
            [UNFINISHED, SAVE, PREVIOUS].map(|it| self.path.join(it));
        let write = || -> io::Result<()> {
            let bytes = save.encode();
            sealed::check_size(sealed::unpacked_size(&bytes))?;
            let mut file = File::create(&unfinished)?;
            file.write_all(&bytes)?;
            file.sync_data()?;
            if current.exists() {
                fs::rename(&current, &previous)?;
            }
            fs::rename(&unfinished, &current)?;
            sealed::sync_folder(&self.path)
        };
        // Half a save would only keep the disk full.
        write().inspect_err(|_| drop(fs::remove_file(&unfinished))).map_err(at(&current))
    }
}
