//! Telling cheaply whether a pack's files have changed.

use std::collections::BTreeMap;
use std::fs::{self, Metadata};
use std::path::Path;
use std::time::SystemTime;

/// Links can make a loop of folders, and no pack is deeper than this.
const DEEPEST: usize = 8;

/// A file's size, and when it was last written.
pub type Stamp = (u64, Option<SystemTime>);

/// Each file under `root` that is not hidden, by its path from there. A lone file's path is empty.
pub fn stamps(root: &Path) -> BTreeMap<String, Stamp> {
    let mut found = BTreeMap::new();
    visit(root, "", &mut found);
    found
}

fn visit(path: &Path, name: &str, found: &mut BTreeMap<String, Stamp>) {
    if let Some(file) = path.metadata().ok().filter(Metadata::is_file) {
        found.insert(name.to_owned(), (file.len(), file.modified().ok()));
    } else if name.matches('/').count() < DEEPEST {
        for entry in fs::read_dir(path).into_iter().flatten().flatten() {
            if let Some(own) = entry.file_name().to_str().filter(|it| !it.starts_with('.')) {
                visit(
                    &entry.path(),
                    &if name.is_empty() { own.to_owned() } else { format!("{name}/{own}") },
                    found,
                );
            }
        }
    }
}
