//! Building real libraries.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::{built, fixture};

/// Runs a command that must succeed, and gives what it printed.
pub fn succeed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

pub fn library_name(stem: &str) -> String {
    format!("{DLL_PREFIX}{stem}{DLL_SUFFIX}")
}

/// The bytes of a library made from one C file, against the header in `include`.
pub fn compile_c(source: &str, include: &str, defines: &[&str]) -> Vec<u8> {
    compile_with("cc", source, include, defines)
}

fn compile_with(compiler: &str, source: &str, include: &str, defines: &[&str]) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    // MinGW would add an extension to a name without one.
    let output = folder.path().join("library.out");
    let mut command = Command::new(compiler);
    command.args(["-std=c11", "-shared", "-fPIC", "-fvisibility=hidden", "-I", include, source]);
    succeed(command.args(defines.iter().map(|it| format!("-D{it}"))).arg("-o").arg(&output));
    fs::read(output).unwrap()
}

/// `fixtures/native/probe.c`, with these macros defined.
pub fn probe(defines: &[&str]) -> Vec<u8> {
    probe_from("cc", defines)
}

/// As [`probe`], from another compiler.
pub fn probe_from(compiler: &str, defines: &[&str]) -> Vec<u8> {
    let (source, include) = (fixture("native/probe.c"), fixture("../../plugin-api/include"));
    compile_with(compiler, &source, &include, defines)
}

/// A folder for builds that are worth keeping between runs of the tests.
pub fn scratch_target(name: &str) -> PathBuf {
    built("waydown").ancestors().nth(2).unwrap().join("scratch").join(name)
}

/// Builds a crate outside the workspace, offline, with the workspace's versions of its dependencies.
pub fn build_crate(mut cargo: Command, folder: &Path, target: &Path) {
    copy_lock_file(folder);
    succeed(cargo.args(["build", "--offline", "--target-dir"]).arg(target).current_dir(folder));
}

/// Gives a crate the workspace's `Cargo.lock`, unless it has one.
pub(crate) fn copy_lock_file(folder: &Path) {
    if !folder.join("Cargo.lock").exists() {
        fs::copy(fixture("../../Cargo.lock"), folder.join("Cargo.lock")).unwrap();
    }
}
