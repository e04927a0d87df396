//! The one record of the native code that the user has agreed to run.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use sha2::{Digest, Sha256};

use crate::Home;
use crate::native::Code;

/// Holds a file for each answer, named by a hash of what was asked about.
pub const FOLDER: &str = "trust";

/// A library that is not run, because the user has not agreed to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Untrusted {
    /// The folder, zip or library that was found.
    pub pack: PathBuf,
    pub library: PathBuf,
    /// Whether she has been asked, and said no.
    pub is_declined: bool,
    content: String,
    /// Stands for every build of its crate, if it lies where Cargo built it.
    builds: Option<String>,
}

impl Untrusted {
    /// `None` if she has agreed to it.
    pub(crate) fn find(home: &Home, pack: &Path, code: &Code) -> Option<Self> {
        let is_kept = |name: &str| home.path(name).is_some_and(|it| it.is_file());
        let builds = code.project.as_deref().map(builds_key);
        if builds.as_deref().is_some_and(|it| is_kept(&yes(it))) {
            return None;
        }
        let content = key(code.files.iter().flat_map(|(name, bytes)| [name.as_bytes(), bytes]));
        (!is_kept(&yes(&content))).then(|| Self {
            pack: pack.to_owned(),
            library: code.label.clone(),
            is_declined: is_kept(&no(builds.as_ref().unwrap_or(&content))),
            content,
            builds,
        })
    }

    pub fn agree(&self, home: &Home) -> io::Result<()> {
        for key in self.builds.iter().chain([&self.content]) {
            self.record(home, &yes(key))?;
            // A yes outweighs a no that cannot be removed.
            let _ = home.path(&no(key)).map(fs::remove_file);
        }
        Ok(())
    }

    /// So that she is not asked again until she wants it.
    pub fn decline(&self, home: &Home) -> io::Result<()> {
        self.record(home, &no(self.builds.as_ref().unwrap_or(&self.content)))
    }

    /// What a yes allows, as whole sentences.
    pub fn meaning(&self) -> String {
        let reach = match self.builds {
            Some(_) => "for this file and for whatever its crate builds later",
            None => "for this file as it is now",
        };
        format!(
            "It is not sandboxed: it can read, change and send any of your files, as any program that you run can. A yes holds {reach}, in the game, the editor and every command."
        )
    }

    /// How to agree from a terminal.
    pub(crate) fn advice(&self) -> String {
        let path = self.pack.to_string_lossy();
        let is_plain = path.chars().all(|it| it.is_alphanumeric() || "/\\:.-_+".contains(it));
        let path = match is_plain {
            true => path.into_owned(),
            false if cfg!(windows) => format!("\"{path}\""),
            false => format!("'{}'", path.replace('\'', r"'\''")),
        };
        format!("if you trust its author, run `waydown trust {path}`")
    }

    /// The path is only for someone who looks through the folder.
    fn record(&self, home: &Home, name: &str) -> io::Result<()> {
        home.write(name, format!("{}\n", self.library.display()).as_bytes())
    }
}

fn yes(key: &str) -> String {
    format!("{FOLDER}/{key}.yes")
}

fn no(key: &str) -> String {
    format!("{FOLDER}/{key}.no")
}

/// The time at which the folder was made tells it from another that is later put in its place.
fn builds_key(project: &Path) -> String {
    let made = project.metadata().and_then(|it| it.created()).ok();
    let made = made.and_then(|it| it.duration_since(SystemTime::UNIX_EPOCH).ok());
    let made = made.unwrap_or_default().as_nanos().to_le_bytes();
    key([project.as_os_str().as_encoded_bytes(), &made])
}

/// SHA-256, since nobody must be able to make another file with the same key.
fn key<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> String {
    let mut hasher = Sha256::new();
    for part in parts {
        hasher.update((part.len() as u64).to_le_bytes());
        hasher.update(part);
    }
    format!("{:x}", hasher.finalize())
}
