//! Which installed packs the player has turned off.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use crate::found::Found;
use crate::{Home, Report};

/// A pack is known here by its id, or by its file's name until its id can be read.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Switches {
    off: BTreeSet<String>,
}

impl Switches {
    pub const FILE: &str = "packs.json";

    pub fn read(home: &Home) -> io::Result<Self> {
        match home.path(Self::FILE).map(fs::read) {
            Some(Ok(bytes)) => Ok(serde_json::from_slice(&bytes)?),
            Some(Err(cause)) if cause.kind() != io::ErrorKind::NotFound => Err(cause),
            _ => Ok(Self::default()),
        }
    }

    /// `name` is an id or a file's name.
    pub fn is_off(&self, name: impl AsRef<OsStr>) -> bool {
        self.off.contains(&*name.as_ref().to_string_lossy())
    }

    /// Stores one pack's switch.
    pub fn set(home: &Home, pack: &Report, on: bool) -> io::Result<()> {
        let mut switches = Self::read(home)?;
        let file = pack.path.file_name().unwrap_or_default().to_string_lossy();
        let name = pack.id().unwrap_or(&file);
        if !on {
            switches.off.insert(name.to_owned());
        } else if !switches.off.remove(name) {
            switches.off.remove(&*file);
        }
        for old in pack.manifest.iter().flat_map(|it| &it.was) {
            switches.off.remove(old);
        }
        switches.write(home)
    }

    /// Marks the packs that are off, and stores ids in place of files' names where it can.
    pub(crate) fn apply(&self, packs: &mut [Found], home: &Home) {
        let ids: BTreeSet<String> =
            packs.iter().filter_map(|it| Some(it.id()?.to_owned())).collect();
        let is_off_by_file = |pack: &Found| {
            self.is_off(pack.file_name())
                && (pack.id().is_none() || !ids.contains(&*pack.file_name()))
        };
        for pack in &mut *packs {
            pack.is_off = is_off_by_file(pack)
                || pack.manifest().is_some_and(|own| self.off.iter().any(|it| own.answers_to(it)));
        }
        let mut by_id = self.clone();
        for pack in packs.iter().filter(|it| is_off_by_file(it)) {
            // One of two versions that is off stays known by its file, so that the other stays on.
            let is_wholly_off = |id: &&str| packs.iter().all(|it| it.is_off || it.id() != Some(id));
            let together = packs.iter().filter(|it| it.path == pack.path);
            let ids: Option<Vec<_>> = together.map(|it| it.id().filter(is_wholly_off)).collect();
            if let Some(ids) = ids {
                by_id.off.remove(&*pack.file_name());
                by_id.off.extend(ids.into_iter().map(str::to_owned));
            }
        }
        if by_id != *self {
            // If it cannot be stored, the names go on working.
            let _ = by_id.write(home);
        }
    }

    fn write(&self, home: &Home) -> io::Result<()> {
        home.write(Self::FILE, &serde_json::to_vec_pretty(self)?)
    }
}
