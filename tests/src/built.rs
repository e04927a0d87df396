//! The real binary and libraries.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;
use std::{env, fs};

use serde_json::Value;
use tempfile::TempDir;
use waydown_host::{Home, Library, Loaded, Loader, Vetter};

use crate::base_loader;
use crate::native::library_name;

/// `cargo test` builds neither another package's binary nor a `cdylib`, so this does, once.
static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = env::current_exe().unwrap().ancestors().nth(2).unwrap().to_owned();
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args(["build", "--workspace", "--target-dir"])
        .arg(folder.parent().unwrap())
        .current_dir(env!("CARGO_MANIFEST_DIR"));
    // With `--tests`, dependencies have the features that they were just built with.
    let profile: &[&str] =
        if folder.ends_with("release") { &["--release"] } else { &["--lib", "--bins", "--tests"] };
    let output = cargo.args(profile).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    folder
});

pub fn built(program: &str) -> PathBuf {
    FOLDER.join(format!("{program}{EXE_SUFFIX}"))
}

pub fn built_library(stem: &str) -> PathBuf {
    FOLDER.join(library_name(stem))
}

pub fn fixture(name: &str) -> String {
    format!("{}/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))
}

/// The first thing of a kind, in what `waydown script` printed.
pub fn printed_thing<'a>(game: &'a Value, kind: &str) -> &'a Value {
    let found = game["things"].as_array().unwrap().iter().find(|it| it["kind"] == kind);
    found.unwrap_or_else(|| panic!("no {kind} in {}", game["things"]))
}

/// A working directory with its own `WAYDOWN_HOME`, in `home`, and no display.
pub struct Sandbox(TempDir);

impl Default for Sandbox {
    fn default() -> Self {
        Self(TempDir::new().unwrap())
    }
}

impl Sandbox {
    pub fn path(&self, relative: &str) -> PathBuf {
        self.0.path().join(relative)
    }

    pub fn home(&self) -> Home {
        self.path("home").into()
    }

    /// Loads base and these packs into this process, as the game would.
    pub fn load(&self, packs: &[&str]) -> Loaded {
        let (base, paths) = (
            Library::linked(waydown_base::plugin()).unwrap(),
            packs.iter().map(|it| self.path(it)),
        );
        Loader::new(Vetter::new(built("waydown"))).library("base", base).paths(paths).load()
    }

    pub fn write(&self, relative: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(relative).parent().unwrap()).unwrap();
        fs::write(self.path(relative), bytes).unwrap();
        self
    }

    /// Starts a pack in `folder`, whose last part is its id. `more` is added to its manifest.
    pub fn pack(&self, folder: &str, more: &str) -> &Self {
        let id = Path::new(folder).file_name().unwrap().display();
        self.write(
            &format!("{folder}/pack.yaml"),
            format!("format: 1\nid: {id}\nname: Test\nversion: 1.0.0\n{more}"),
        )
    }

    /// Writes a file into the home's packs folder.
    pub fn install(&self, path: &str, bytes: impl AsRef<[u8]>) -> &Self {
        self.write(&format!("home/packs/{path}"), bytes)
    }

    /// Removes a folder from the home's packs folder.
    pub fn uninstall(&self, folder: &str) {
        fs::remove_dir_all(self.path(&format!("home/packs/{folder}"))).unwrap();
    }

    /// Loads base and the installed packs into this process. It cannot vet a dynamic library.
    pub fn load_installed(&self) -> Loaded {
        base_loader().installed(&self.home()).load()
    }

    pub fn command(&self, program: &str, arguments: &[&str]) -> Command {
        let mut command = Command::new(built(program));
        command
            .args(arguments)
            .current_dir(self.0.path())
            .env("WAYDOWN_HOME", self.path("home"))
            .env("XDG_RUNTIME_DIR", self.0.path());
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    /// The exit code, standard output and standard error of `waydown`.
    pub fn run(&self, arguments: &[&str]) -> (i32, String, String) {
        let Output { status, stdout, stderr } =
            self.command("waydown", arguments).output().unwrap();
        (
            status.code().expect("it was killed"),
            String::from_utf8(stdout).unwrap(),
            String::from_utf8(stderr).unwrap(),
        )
    }

    /// As [`run`](Self::run), with the arguments separated by spaces.
    pub fn run_line(&self, line: &str) -> (i32, String, String) {
        self.run(&Vec::from_iter(line.split(' ')))
    }

    /// As [`json`](Self::json), with the arguments separated by spaces.
    pub fn json_line(&self, line: &str) -> Value {
        self.json(&Vec::from_iter(line.split(' ')))
    }

    /// For a run of `waydown` that must succeed.
    pub fn json(&self, arguments: &[&str]) -> Value {
        let (code, out, messages) = self.run(arguments);
        assert_eq!(code, 0, "{messages}");
        serde_json::from_str(&out).unwrap()
    }

    /// The messages of a run of `waydown` that must fail over its input.
    pub fn refusal(&self, arguments: &[&str]) -> String {
        let (code, _, messages) = self.run(arguments);
        assert_eq!(code, 1, "{messages}");
        messages
    }
}
