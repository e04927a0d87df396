//! A library's bytes, with those of the libraries beside it that it needs.

use std::collections::BTreeSet;
use std::path::PathBuf;

use waydown_content::limits;
use xxhash_rust::xxh3::{xxh3_128, xxh3_128_with_seed};

use super::diagnosis;
use super::needs::Needs;
use crate::LibraryError;

const MOST_FILES: usize = 64;

/// Everything that would run, read once, so that what is agreed to is also what is loaded.
pub struct Code {
    /// What messages call the library.
    pub label: PathBuf,
    /// The crate that built it, if it lies where Cargo put it.
    pub project: Option<PathBuf>,
    /// Each by its path from the library's folder. The library comes first, and has no name.
    pub files: Vec<(String, Vec<u8>)>,
    /// How many folders above its own it looks for the others.
    pub folders_up: usize,
    pub hash: u128,
}

impl Code {
    /// `read_beside` takes a path from the library's folder.
    pub fn gather(
        label: PathBuf,
        bytes: Vec<u8>,
        read_beside: impl Fn(&str) -> Option<Vec<u8>>,
    ) -> Result<Self, LibraryError> {
        if let Some(fault) = diagnosis::fault_in(&bytes) {
            return Err(fault);
        }
        let (hash, mut size) = (xxh3_128(&bytes), bytes.len() as u64);
        let mut code =
            Self { label, project: None, files: vec![(String::new(), bytes)], folders_up: 0, hash };
        // A library's folders may also be searched for what the others need.
        let (mut folders, mut tried, mut next) = (BTreeSet::new(), BTreeSet::new(), 0);
        while let Some((path, bytes)) = code.files.get(next) {
            let (own, needs) = (path.rsplit_once('/').unwrap_or_default().0, Needs::of(bytes));
            folders.extend(needs.folders.iter().map(|it| join(own, it)));
            let searched =
                folders.iter().flat_map(|folder| needs.names.iter().map(|it| join(folder, it)));
            let paths: Vec<String> =
                needs.paths.iter().map(|it| join(own, it)).chain(searched).collect();
            for path in paths.into_iter().filter(|it| tried.insert(it.clone())) {
                code.folders_up =
                    code.folders_up.max(path.split('/').take_while(|it| *it == "..").count());
                let Some(bytes) = read_beside(&path) else { continue };
                size += bytes.len() as u64;
                if code.files.len() == MOST_FILES || size > limits::BINARY_BYTES {
                    return Err(LibraryError::TooLarge(MOST_FILES, limits::BINARY_BYTES >> 20));
                }
                code.hash ^= xxh3_128_with_seed(&bytes, code.files.len() as u64);
                code.files.push((path, bytes));
            }
            next += 1;
        }
        Ok(code)
    }

    pub fn library(&self) -> &[u8] {
        &self.files[0].1
    }

    /// Where the others lie.
    pub fn helpers(&self) -> impl Iterator<Item = PathBuf> {
        self.files[1..].iter().map(|(path, _)| self.label.with_file_name(path))
    }

    pub fn aborts_on_panic(&self) -> bool {
        diagnosis::aborts_on_panic(self.library())
    }
}

/// A relative path, with any `..` at its start alone.
fn join(folder: &str, path: &str) -> String {
    let mut parts = Vec::new();
    for part in folder.split('/').chain(path.split(['/', '\\', ':'])) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|it| *it != "..") => drop(parts.pop()),
            name => parts.push(name),
        }
    }
    parts.join("/")
}
