//! Telling where on the disk the packs are.

use std::env::consts::{DLL_EXTENSION, DLL_PREFIX};
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::cargo;
use crate::module::{self, module_name};

const LIBRARY_EXTENSIONS: [&str; 3] = ["so", "dll", "dylib"];
pub const ARCHIVE_EXTENSIONS: [&str; 10] =
    ["tar", "gz", "tgz", "bz2", "tbz2", "xz", "txz", "zst", "7z", "rar"];
pub const YAML_EXTENSIONS: [&str; 2] = ["yaml", "yml"];
/// How far inside a folder a pack is looked for, and among how many files and folders.
const DEEPEST: usize = 4;
const MOST_ENTRIES: usize = 10_000;

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

pub fn library_name(stem: &str) -> String {
    format!("{DLL_PREFIX}{stem}.{DLL_EXTENSION}")
}

/// Whether the same crate's module lies beside a library.
pub fn has_module(library: &Path) -> bool {
    let stem = library.file_stem().unwrap_or_default().to_string_lossy();
    let stems = [&*stem, stem.strip_prefix("lib").unwrap_or(&stem)];
    has_extension(library, &LIBRARY_EXTENSIONS)
        && stems.iter().any(|it| library.with_file_name(module_name(it)).is_file())
}

fn is_shown(name: &OsStr) -> bool {
    !name.to_string_lossy().starts_with('.') && name != "__MACOSX"
}

/// Everything in a packs folder that was put there as a pack, sorted.
pub fn packs_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> =
        entries.filter(|it| is_shown(&it.file_name())).map(|it| it.path()).collect();
    // What cannot load is kept so that loading can say why, but not another platform's build of a
    // library that is also there for this one, or as a module.
    let has_own = |path: &Path| {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        folder.join(library_name(stem.strip_prefix("lib").unwrap_or(&stem))).exists()
            || has_module(path)
    };
    paths.retain(|path| {
        path.is_dir()
            || has_extension(path, &["zip", DLL_EXTENSION, module::EXTENSION])
            || has_extension(path, &ARCHIVE_EXTENSIONS)
            || has_extension(path, &YAML_EXTENSIONS)
            || (has_extension(path, &LIBRARY_EXTENSIONS) && !has_own(path))
    });
    paths.sort();
    paths
}

/// The folder itself, unless it has no manifest and there are packs inside it, as in an unpacked zip.
pub fn roots(folder: &Path) -> Vec<PathBuf> {
    let is_pack = |path: &Path| {
        YAML_EXTENSIONS.iter().any(|it| path.join("pack").with_extension(it).exists())
    };
    let folder = cargo::pack_folder(folder);
    if is_pack(&folder) {
        return vec![folder];
    }
    let mut walk = WalkDir::new(&folder).max_depth(DEEPEST).sort_by_file_name().into_iter();
    let mut roots = Vec::new();
    for _ in 0..MOST_ENTRIES {
        let Some(entry) = walk.next() else { break };
        let Some(entry) = entry.ok().filter(|it| it.depth() > 0 && it.file_type().is_dir()) else {
            continue;
        };
        let root = cargo::pack_folder(entry.path());
        if !is_shown(entry.file_name()) {
            walk.skip_current_dir();
        } else if is_pack(&root) {
            walk.skip_current_dir();
            roots.push(root);
        }
    }
    if roots.is_empty() { vec![folder] } else { roots }
}
