//! One zip with all that an author needs to see a problem happen, and nothing else of the player's.

use std::fs::File;
use std::io::{self, Cursor, Read, Write};
use std::path::{Path, PathBuf};

use waydown_content::FileError;
use waydown_rules::Game;
use waydown_rules::record::{Recorder, VERSION};
use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::error::at;
use crate::sealed::{self, LARGEST_FILE, Noun};
use crate::{Cause, Error, Replay, Save, replay};

pub struct ProblemReport<'a> {
    pub game: &'a Game,
    /// The run's. Without one, the replay begins where the game now is.
    pub replay: Option<PathBuf>,
    pub log: Vec<String>,
    /// Folders whose paths are kept out of the log, as they may hold her name.
    pub private: Vec<PathBuf>,
}

impl ProblemReport<'_> {
    pub fn write(&self, path: &Path) -> Result<(), Error> {
        let replay = match &self.replay {
            Some(path) => replay::ended(sealed::read("replay", path).map_err(at(path))?),
            None => Replay::encode(Recorder::new(self.game).pending()),
        };
        let editions = self.game.registry().editions.iter();
        let packs: String =
            editions.map(|it| format!("{} {} {}\n", it.id, it.version, it.hash)).collect();
        let hide = |log: String, folder: &PathBuf| log.replace(&*folder.to_string_lossy(), "~");
        let private = self.private.iter().filter(|it| it.parent().is_some());
        let log = private.fold([&self.log[..], self.game.warnings()].concat().join("\n"), hide);
        let files = [
            ("save", Save::of(self.game).encode()),
            ("replay", replay),
            (
                "packs.txt",
                format!("waydown {VERSION} {}\n{packs}", std::env::consts::OS).into_bytes(),
            ),
            ("log.txt", log.into_bytes()),
        ];
        let write = || -> io::Result<()> {
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            for (name, bytes) in &files {
                zip.start_file(*name, SimpleFileOptions::default())?;
                zip.write_all(bytes)?;
            }
            sealed::replace(path, zip.finish()?.get_ref())
        };
        write().map_err(at(path))
    }
}

/// The save or the replay in a report.
pub(crate) fn read(noun: Noun, path: &Path) -> Result<Vec<u8>, Cause> {
    let mut zip =
        ZipArchive::new(File::open(path).map_err(FileError::from)?).map_err(FileError::from)?;
    let entry = match zip.by_name(noun) {
        Err(ZipError::FileNotFound) => return Err(Cause::Foreign(noun)),
        entry => entry.map_err(FileError::from)?,
    };
    let (size, mut bytes) = (entry.size(), Vec::new());
    if size > LARGEST_FILE {
        return Err(FileError::TooLarge(LARGEST_FILE).into());
    }
    entry.take(size).read_to_end(&mut bytes).map_err(FileError::from)?;
    Ok(bytes)
}
