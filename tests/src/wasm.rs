//! Building real WebAssembly modules. Without a toolchain for that, a test fails: none is skipped.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

use waydown_host::{Library, MODULE_TARGET};

use crate::fixture;
use crate::native::{copy_lock_file, succeed};

/// The workspace's crates that are also built as modules.
const CRATES: &[&str] =
    &["base-library", "runaway-library", "blink-bat", "footsteps", "tall-grass", "menagerie"];

/// Apart from the other builds, as its compiler may be another.
fn target() -> PathBuf {
    env::current_exe().unwrap().ancestors().nth(3).unwrap().join("wasm")
}

/// Builds in `folder`, and gives the folder with the modules.
fn build(folder: &Path, arguments: &[&str]) -> PathBuf {
    let mut cargo = Command::new(fixture("../../scripts/build-wasm"));
    cargo.args(["--release", "--offline", "--target-dir"]).arg(target());
    succeed(cargo.args(arguments).current_dir(folder));
    target().join(MODULE_TARGET).join("release")
}

pub fn built_module(stem: &str) -> PathBuf {
    static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
        let packages: Vec<_> = CRATES.iter().flat_map(|it| ["-p", it]).collect();
        build(env!("CARGO_MANIFEST_DIR").as_ref(), &packages)
    });
    FOLDER.join(format!("{stem}.wasm"))
}

pub fn module_bytes(stem: &str) -> Vec<u8> {
    fs::read(built_module(stem)).unwrap()
}

pub fn module(stem: &str) -> Library {
    Library::module(&module_bytes(stem)).unwrap()
}

/// The module of a crate outside the workspace, with the workspace's versions of its dependencies.
pub fn build_module(folder: &Path, stem: &str) -> Vec<u8> {
    copy_lock_file(folder);
    fs::read(build(folder, &[]).join(format!("{stem}.wasm"))).unwrap()
}
