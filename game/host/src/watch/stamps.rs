//! Listing a pack's files, each with enough to tell whether it has changed.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use walkdir::{DirEntry, WalkDir};

/// No pack has more folders inside one another than this.
const DEEPEST: usize = 8;

/// A file's size, and when it was last written.
pub type Stamp = (u64, Option<SystemTime>);

/// Each file under `root` that is not hidden, by its path from there. A lone file's path is empty.
///
/// A link to a folder outside `root` counts as one file, since nothing in it can be read.
pub fn stamps(root: &Path) -> BTreeMap<String, Stamp> {
    Tree::walk(root).files
}

#[derive(Default)]
pub struct Tree {
    /// As [`stamps`] gives them.
    pub files: BTreeMap<String, Stamp>,
    pub folders: Vec<PathBuf>,
}

impl Tree {
    pub fn walk(root: &Path) -> Self {
        let mut tree = Self::default();
        // A link is followed but none beyond it, as a loop of links would multiply the paths.
        for link in tree.add(root, root, 0) {
            tree.add(root, link.path(), link.depth());
        }
        tree
    }

    /// Adds what is under `start`, which is `depth` folders below `root`. Returns the links that it
    /// met to other folders in `root`.
    fn add(&mut self, root: &Path, start: &Path, depth: usize) -> Vec<DirEntry> {
        let is_shown = |entry: &DirEntry| {
            entry.depth() == 0 || entry.file_name().to_str().is_some_and(|it| !it.starts_with('.'))
        };
        let (real_root, mut links) = (root.canonicalize().unwrap_or_default(), Vec::new());
        let walk = WalkDir::new(start).max_depth(DEEPEST + 1 - depth);
        for entry in walk.into_iter().filter_entry(is_shown).flatten() {
            let path = entry.path();
            let Ok(metadata) = path.metadata() else { continue };
            let is_link = entry.depth() > 0 && entry.path_is_symlink();
            if metadata.is_file() {
                self.files.insert(name(root, path), (metadata.len(), metadata.modified().ok()));
            } else if !metadata.is_dir() {
                continue;
            } else if !is_link {
                self.folders.push(entry.into_path());
            } else if path.canonicalize().is_ok_and(|it| it.starts_with(&real_root)) {
                links.push(entry);
            } else {
                self.files.insert(name(root, path), (0, None));
            }
        }
        links
    }
}

/// The path from `root`, with forward slashes on every platform.
fn name(root: &Path, path: &Path) -> String {
    let parts = path.strip_prefix(root).unwrap_or(path).iter().map(|it| it.to_string_lossy());
    parts.collect::<Vec<_>>().join("/")
}
