//! A pack that is the `pack` folder of a plugin's crate, whose library or module lies where Cargo put it.

use std::env::{self, consts::DLL_EXTENSION};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use waydown_content::{limits, read_file};

use crate::folders::has_extension;
use crate::module;

const MANIFEST: &str = "Cargo.toml";
const PACK_FOLDER: &str = "pack";

/// The `pack` folder inside `folder` if that is a plugin's crate, and otherwise `folder` itself.
pub fn pack_folder(folder: &Path) -> PathBuf {
    let inner = folder.join(PACK_FOLDER);
    if folder.join(MANIFEST).is_file() && inner.is_dir() { inner } else { folder.to_owned() }
}

/// The crate whose `pack` folder this is, if any.
pub fn crate_of(pack: &Path) -> Option<PathBuf> {
    let pack = dunce::canonicalize(pack).ok().filter(|it| it.ends_with(PACK_FOLDER))?;
    Some(pack.parent()?.to_owned()).filter(|it| it.join(MANIFEST).is_file())
}

/// Where Cargo would put the libraries and modules of the pack's crate, or of a workspace round it.
pub fn build_folders(pack: &Path) -> Vec<PathBuf> {
    let Some(root) = crate_of(pack) else { return Vec::new() };
    let own = root.ancestors().filter(|it| it.join(MANIFEST).is_file()).map(|it| it.join("target"));
    let variables = ["CARGO_TARGET_DIR", "CARGO_BUILD_TARGET_DIR"].into_iter();
    let set = variables.filter_map(env::var_os).map(|it| root.join(it));
    let targets = own.chain(set).chain(configured_target(&root));
    let targets = targets.flat_map(|target| [target.join(module::TARGET), target]);
    targets.flat_map(|target| ["debug", "release"].map(|it| target.join(it))).collect()
}

/// The nearest `build.target-dir`. Cargo is not asked, as a crate's settings can make it run programs.
fn configured_target(root: &Path) -> Option<PathBuf> {
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home = cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    root.ancestors().map(|it| it.join(".cargo")).chain(cargo_home).find_map(|folder| {
        let read = |name| read_file(&folder.join(name), limits::YAML_BYTES).ok();
        let bytes = ["config", "config.toml"].into_iter().find_map(read)?;
        let settings: toml::Table = toml::from_slice(&bytes).ok()?;
        Some(folder.parent()?.join(settings.get("build")?.get("target-dir")?.as_str()?))
    })
}

/// The crate that a link leads into, if it leads to a library where Cargo built it.
pub fn crate_behind(link: &Path) -> Option<PathBuf> {
    let library = dunce::canonicalize(link).ok().filter(|_| link.is_symlink())?;
    Some(library.ancestors().nth(3)?.to_owned()).filter(|it| it.join(MANIFEST).is_file())
}

/// Every library and module in those folders.
pub fn builds(pack: &Path) -> Vec<PathBuf> {
    let files = build_folders(pack).into_iter().flat_map(fs::read_dir).flatten().flatten();
    let is_code = |it: &PathBuf| has_extension(it, &[DLL_EXTENSION, module::EXTENSION]);
    files.map(|it| it.path()).filter(is_code).collect()
}

pub fn newest_build(pack: &Path, file_name: &str) -> Option<PathBuf> {
    let named = builds(pack).into_iter().filter(|it| it.ends_with(file_name));
    named.max_by_key(|it| built_at(it))
}

pub fn built_at(build: &Path) -> Option<SystemTime> {
    build.metadata().and_then(|it| it.modified()).ok()
}
