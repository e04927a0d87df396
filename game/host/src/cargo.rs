//! A pack that is the `pack` folder of a plugin's crate, whose library lies where Cargo put it.

use std::env::{self, consts::DLL_EXTENSION};
use std::fs;
use std::path::{Path, PathBuf};

const MANIFEST: &str = "Cargo.toml";
const PACK_FOLDER: &str = "pack";

/// The `pack` folder inside `folder` if that is a plugin's crate, and otherwise `folder` itself.
pub fn pack_folder(folder: &Path) -> PathBuf {
    let inner = folder.join(PACK_FOLDER);
    if folder.join(MANIFEST).is_file() && inner.is_dir() { inner } else { folder.to_owned() }
}

/// The crate whose `pack` folder this is, if any.
pub fn crate_of(pack: &Path) -> Option<PathBuf> {
    let pack = pack.canonicalize().ok().filter(|it| it.ends_with(PACK_FOLDER))?;
    Some(pack.parent()?.to_owned()).filter(|it| it.join(MANIFEST).is_file())
}

/// Where Cargo would put the libraries of the pack's crate, or of a workspace round it.
pub fn build_folders(pack: &Path) -> Vec<PathBuf> {
    let Some(root) = crate_of(pack) else { return Vec::new() };
    let shared = env::var_os("CARGO_TARGET_DIR").map(PathBuf::from).filter(|it| it.is_absolute());
    let own = root.ancestors().filter(|it| it.join(MANIFEST).is_file()).map(|it| it.join("target"));
    own.chain(shared).flat_map(|target| ["debug", "release"].map(|it| target.join(it))).collect()
}

/// Every library in those folders.
pub fn builds(pack: &Path) -> Vec<PathBuf> {
    let files = build_folders(pack).into_iter().flat_map(fs::read_dir).flatten().flatten();
    files.map(|it| it.path()).filter(|it| it.extension() == Some(DLL_EXTENSION.as_ref())).collect()
}

pub fn newest_build(pack: &Path, file_name: &str) -> Option<PathBuf> {
    let named = builds(pack).into_iter().filter(|it| it.ends_with(file_name));
    named.max_by_key(|it| it.metadata().and_then(|it| it.modified()).ok())
}
