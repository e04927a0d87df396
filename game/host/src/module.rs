//! Loading a WebAssembly module. It runs in a sandbox, so it needs neither trust nor vetting.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use waydown_content::{Place, Problem};
use xxhash_rust::xxh3::xxh3_128;

use crate::Library;
use crate::folders::has_extension;

pub const EXTENSION: &str = "wasm";
/// What Cargo builds a module for.
pub const TARGET: &str = "wasm32-unknown-unknown";

/// The last to be used comes last. Packs are loaded again after each edit, and each rebuild of a
/// module would otherwise stay in memory.
static RECENT: Mutex<VecDeque<Library>> = Mutex::new(VecDeque::new());
const MOST_KEPT: usize = 32;

pub struct ModuleFile {
    /// What messages call it.
    pub label: PathBuf,
    /// Whether it lies where Cargo built it.
    pub is_built: bool,
    pub bytes: Vec<u8>,
}

impl ModuleFile {
    pub fn new(label: &Path, bytes: Vec<u8>) -> Self {
        Self { label: label.to_owned(), is_built: false, bytes }
    }

    /// A damaged module is known by its name, and a misnamed one by its first bytes.
    pub fn is_module(path: &Path, bytes: &[u8]) -> bool {
        has_extension(path, &[EXTENSION]) || bytes.starts_with(b"\0asm")
    }

    pub fn load(&self) -> Result<Library, Problem> {
        let recent = || RECENT.lock().unwrap_or_else(PoisonError::into_inner);
        let hash = Some(xxh3_128(&self.bytes));
        let known = recent().iter().find(|it| it.hash == hash).cloned();
        let mut library = known
            .map_or_else(|| Library::module(&self.bytes), Ok)
            .map_err(|cause| self.place().error(format!("cannot load this module: {cause}")))?;
        library.hash = hash;
        let mut recent = recent();
        recent.retain(|it| it.hash != hash);
        if recent.len() == MOST_KEPT {
            recent.pop_front();
        }
        recent.push_back(library.clone());
        Ok(library)
    }

    pub fn place(&self) -> Place {
        Place::start_of(self.label.to_string_lossy())
    }
}

pub fn module_name(stem: &str) -> String {
    format!("{stem}.{EXTENSION}")
}
