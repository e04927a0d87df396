//! What trying a library showed, and keeping that by its content.

use std::fs;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{Home, Library};

/// A busy machine can make a sound library late, so it takes this many hangs in a row to stop trying.
const HANGS_BELIEVED: u32 = 3;
const HANG_BELIEVED_FOR: Duration = Duration::from_secs(600);

/// The paths of the pack inside a library, with the bytes of its manifest alone.
pub type Outline = Vec<(String, Vec<u8>)>;

#[derive(Serialize, Deserialize)]
pub enum Verdict {
    Passed(Outline),
    Refused(String),
    Crashed(String),
    /// So many times in a row.
    Hung(u32),
}

impl Verdict {
    pub fn passed(library: &Library) -> Self {
        let outline = library.files.iter().map(|(path, bytes)| {
            (path.clone(), if path.starts_with("pack.") { bytes.to_vec() } else { Vec::new() })
        });
        Self::Passed(outline.collect())
    }

    /// The last verdict, and whether it still stands.
    pub fn recall(home: &Home, hash: u128) -> Option<(Self, bool)> {
        let path = home.path(&name(hash))?;
        let verdict = serde_json::from_slice(&fs::read(&path).ok()?).ok()?;
        let age = path.metadata().ok()?.modified().ok()?.elapsed().unwrap_or(Duration::MAX);
        let stands = match verdict {
            Self::Passed(_) | Self::Crashed(_) => true,
            Self::Hung(times) => times >= HANGS_BELIEVED && age < HANG_BELIEVED_FOR,
            // These are quick to find again, and installing a system library may mend them.
            Self::Refused(_) => false,
        };
        Some((verdict, stands))
    }

    pub fn keep(&self, home: &Home, hash: u128) {
        // A verdict that cannot be kept only costs time.
        let _ = serde_json::to_vec(self).map(|bytes| home.write(&name(hash), &bytes));
    }
}

fn name(hash: u128) -> String {
    format!("cache/vetted/{}-{hash:032x}.json", env!("CARGO_PKG_VERSION"))
}
