//! Where a new plugin gets the crates `waydown-plugin` and `waydown-testkit`, which are not published.

use std::path::{Path, PathBuf};
use std::{env, fs};

use cargo_toml::Manifest;

use super::text::quoted;
use crate::failure::Failure;

/// The source that this game was built from. A checkout has it, and so does `cargo install --git`.
const BUILT_FROM: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// The inside of each one's table in `Cargo.toml`.
pub fn dependencies(named: Option<&str>) -> Result<[String; 2], Failure> {
    let from_git = |url: &str| [(); 2].map(|()| format!("git = {}", quoted(url)));
    let found = match named {
        Some(url) if url.contains("://") => return Ok(from_git(url)),
        // Cargo wants `ssh://git@host/path`, and not `git@host:path`.
        Some(url) if url.starts_with("git@") => return Ok(from_git(&format!("ssh://{}", url.replacen(':', "/", 1)))),
        Some(path) => crate_in(Path::new(path)).ok_or_else(|| {
            Failure::Input(path.into(), "the crate `waydown-plugin` is not here; name Waydown's checkout, its `sdk` folder, or a git URL".into())
        })?,
        None => {
            let beside = env::current_exe().ok().map(|it| it.with_file_name("sdk"));
            beside.into_iter().chain([BUILT_FROM.into()]).find_map(|it| crate_in(&it)).ok_or(Failure::NoSdk)?
        }
    };
    let test = found.with_file_name("game").join("testkit");
    Ok([found, test].map(|it| format!("path = {}", quoted(&it.to_string_lossy()))))
}

fn crate_in(folder: &Path) -> Option<PathBuf> {
    let is_it = |it: &PathBuf| {
        let bytes = fs::read(it.join("Cargo.toml")).unwrap_or_default();
        let package = Manifest::from_slice(&bytes).ok().and_then(|manifest| manifest.package);
        package.is_some_and(|package| package.name == "waydown-plugin")
    };
    let places = ["", "plugin-api", "sdk/plugin-api"].map(|it| folder.join(it));
    // Without the `\\?\` that Windows would put first, which Cargo mishandles.
    dunce::canonicalize(places.into_iter().find(is_it)?).ok()
}
