//! Which installed packs the player has turned off.

use std::collections::BTreeSet;
use std::fs;
use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::Home;

/// A pack is known here by its file's name, since a library's id cannot be learnt without running it.
#[derive(Default, Serialize, Deserialize)]
pub struct Switches {
    off: BTreeSet<String>,
}

fn name(pack: &Path) -> String {
    pack.file_name().unwrap_or_default().to_string_lossy().into_owned()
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

    pub fn is_off(&self, pack: &Path) -> bool {
        self.off.contains(&name(pack))
    }

    /// Stores one pack's switch.
    pub fn set(home: &Home, pack: &Path, on: bool) -> io::Result<()> {
        let mut switches = Self::read(home)?;
        if on {
            switches.off.remove(&name(pack));
        } else {
            switches.off.insert(name(pack));
        }
        home.write(Self::FILE, &serde_json::to_vec_pretty(&switches)?)
    }
}
