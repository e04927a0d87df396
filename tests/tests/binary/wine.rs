//! The Windows archive, under Wine. `scripts/test-systems` makes it, and runs these one at a time.

#![cfg(target_os = "linux")]

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;
use std::{env, str};

use image::RgbImage;
use serde_json::Value;
use waydown_tests::native::{probe, probe_from, succeed};
use waydown_tests::{Sandbox, Stage, TestWindow, built_library, fixture};

use crate::desktop::saved_turn;
use crate::window::hero_is_centred;

const MODULES: [&str; 4] = ["blink_bat", "footsteps", "tall_grass", "menagerie"];

fn setting(name: &str) -> String {
    env::var(name).unwrap_or_else(|_| panic!("scripts/test-systems sets {name}"))
}

fn shipped(path: &str) -> String {
    format!("{}/{path}", setting("WAYDOWN_WINDOWS"))
}

fn probe_dll(defines: &[&str]) -> Vec<u8> {
    probe_from(&setting("WINDOWS_CC"), defines)
}

#[derive(Default)]
struct Wine(Sandbox);

impl Wine {
    fn wine(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new("wine");
        command.args(arguments).current_dir(self.0.path(""));
        command.env("WINEPREFIX", setting("WINEPREFIX")).env("XDG_RUNTIME_DIR", self.0.path(""));
        command.env("WAYDOWN_HOME", format!("Z:{}", self.0.path("home").display()));
        command.env("LC_ALL", "C.UTF-8").env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    fn command(&self, program: &str, arguments: &[&str]) -> Command {
        self.wine(&[&[&*shipped(&format!("{program}.exe"))], arguments].concat())
    }

    /// Whether `waydown` succeeded, and all that it printed.
    fn run(&self, arguments: &[&str]) -> (bool, String) {
        let file = File::create(self.0.path("printed")).unwrap();
        let mut command = self.command("waydown", arguments);
        let status = command.stdout(file.try_clone().unwrap()).stderr(file).status().unwrap();
        (status.success(), self.read("printed"))
    }

    fn json(&self, arguments: &[&str]) -> Value {
        let (_, printed) = self.run(arguments);
        serde_json::from_str(&printed).expect(&printed)
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.0.path(path)).unwrap_or_default()
    }
}

impl Drop for Wine {
    /// Wine's desktop stays on the display that it first saw.
    fn drop(&mut self) {
        let Some(prefix) = env::var_os("WINEPREFIX") else { return };
        for flag in ["--kill", "--wait"] {
            let _ = Command::new("wineserver").arg(flag).env("WINEPREFIX", &prefix).status();
        }
    }
}

#[test]
#[ignore = "scripts/test-systems runs it"]
fn script_gives_the_hashes_of_linux_and_its_saves_and_replays_work_there() {
    let (wine, linux) = (Wine::default(), Sandbox::default());
    for stem in MODULES {
        let bytes = fs::read(shipped(&format!("packs/{stem}.wasm"))).unwrap();
        linux.write(&format!("home/packs/{stem}.wasm"), bytes);
    }
    succeed(Command::new("cp").args(["-R", &shipped("packs/abbey")]).arg(linux.path("home/packs")));
    let crab = "home/packs/libhermit_crab.so";
    succeed(Command::new(fixture("../../plugins/hermit-crab/build.sh")).arg(linux.path(crab)));
    assert_eq!(linux.run(&["trust", crab]).0, 0);

    let [save, replay] = ["save", "replay"].map(|it| wine.0.path(it).display().to_string());
    let starts = [["--monster", "hermit-crab"], ["--monster", "blink-bat"], ["--depth", "1"]];
    for start in starts.into_iter().chain([["--depth", "5"], ["--depth", "8"]]) {
        let script = [&["script", "--seed", "3", "--moves", "explore*400"], &start[..]].concat();
        let played = wine.json(&[&script[..], &["--save", "save", "--record", "replay"]].concat());
        assert!(played["turn"].as_u64() > Some(5), "{played}");
        assert_eq!(played, linux.json(&script));
        assert_eq!(linux.json(&["script", "--load", &save, "--moves", ""])["hash"], played["hash"]);
        assert_eq!(linux.run(&["replay", &replay, "--verify"]).0, 0);
    }
}

#[test]
#[ignore = "scripts/test-systems runs it"]
fn a_dll_in_rust_plays_as_the_library_of_linux_does() {
    let (wine, library) = (Wine::default(), built_library("blink_bat"));
    let dll = PathBuf::from(setting("WINDOWS_BUILD")).join("blink_bat.dll");
    wine.0.write("bat.dll", fs::read(dll).unwrap());
    let script = ["script", "--monster", "blink-bat", "--seed", "3", "--moves", "explore*40"];
    let on_linux = wine.0.json(&[&script[..], &["--pack", library.to_str().unwrap()]].concat());
    assert_eq!(
        wine.json(&[&script[..], &["--pack", "bat.dll"]].concat())["hash"],
        on_linux["hash"]
    );
    assert_eq!(
        wine.run(&["check", "bat.dll"]),
        (true, "blink-bat: ok, 1 scenario passed\n".into())
    );
}

#[test]
#[ignore = "scripts/test-systems runs it"]
fn check_passes_the_add_ons_and_names_what_is_wrong_with_a_library() {
    let wine = Wine::default();
    for file in ["hermit_crab.dll", "menagerie.wasm"] {
        let (has_passed, printed) = wine.run(&["check", &shipped(&format!("packs/{file}"))]);
        assert!(has_passed && printed.contains(": ok, "), "{printed}");
    }
    let faults = [
        (probe(&[]), "it was built for linux, x86_64, and this game runs on windows"),
        (probe_dll(&["ON_LOAD=*(volatile int *)0 = 1"]), "it crashed while loading"),
        (probe_dll(&["ON_TURN=*(volatile int *)0 = 1"]), "crashed (exit code: 0xc0000005)"),
    ];
    for (library, cause) in faults {
        wine.0.write("it.dll", library);
        let (has_passed, printed) = wine.run(&["check", "it.dll"]);
        assert!(!has_passed && printed.contains(cause), "{printed}");
    }
}

#[test]
#[ignore = "scripts/test-systems runs it"]
fn what_a_dll_prints_stays_out_of_the_results() {
    let wine = Wine::default();
    wine.0.write("it.dll", probe_dll(&[r#"ON_TURN=puts("hello"); fflush(stdout)"#]));
    let script = ["script", "--pack", "it.dll", "--monster", "probe", "--moves", "wait"];
    let output = wine.command("waydown", &script).output().unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["turn"], 1);
    assert!(str::from_utf8(&output.stderr).unwrap().contains("hello"));
}

#[test]
#[ignore = "scripts/test-systems runs it"]
fn a_new_pack_passes_with_any_name_and_line_ends_and_paths_are_written_plainly() {
    let wine = Wine::default();
    assert!(wine.run(&["new", r"my packs\Höhle"]).0);
    let manifest = "my packs/Höhle/pack.yaml";
    wine.0.write(manifest, wine.read(manifest).replace('\n', "\r\n"));
    let passed = (true, "höhle: ok, 1 scenario passed\n".into());
    assert_eq!(wine.run(&["check", r"my packs\Höhle"]), passed);

    assert!(wine.run(&["new", "sulker", "--plugin"]).0);
    let manifest = wine.read("sulker/Cargo.toml");
    assert!(manifest.contains(r#"path = "Z:\\"#), "{manifest}");
    let (_, printed) = wine.run(&["check", "sulker"]);
    assert!(printed.contains("sulker.dll") && !printed.contains(r"\\?\"), "{printed}");
}

#[test]
#[ignore = "scripts/test-systems runs it"]
fn the_game_plays_takes_a_rebuilt_dll_and_saves_at_ctrl_c() {
    let wine = Wine::default();
    let build = |name: &str| {
        let turn = format!(r#"ON_TURN=fclose(fopen("{name}", "w"))"#);
        wine.0.write("it.dll", probe_dll(&[&turn]));
    };
    build("old");
    let layout = Stage::layout(&["@..#p", "..>##"], "p: probe");
    wine.0.pack("yard", "requires: [probe]\ncampaign: {levels: yard}");
    wine.0.write("yard/levels/yard.yaml", layout);
    let arguments = ["--pack", "it.dll", "--pack", "yard", "--campaign", "yard"];
    let mut screen = TestWindow::open(wine.command("waydown", &arguments));
    screen.wait_for("the hero", hero_is_centred);
    screen.press("Right");
    screen.wait_for("the step to be saved", |_| saved_turn(&wine.0) == Some(1));
    assert!(wine.0.path("old").exists());

    build("new");
    screen.press_until("space", || wine.0.path("new").exists());
    succeed(Command::new("kill").args(["-INT", &screen.program_id().to_string()]));
    assert!(screen.wait_for_exit().success());
    assert!(saved_turn(&wine.0) > Some(1));
}

fn shows_workspace(picture: &RgbImage) -> bool {
    picture.get_pixel_checked(5, 400).is_some_and(|it| it.0 == [0x1b, 0x17, 0x29])
}

#[test]
#[ignore = "scripts/test-systems runs it"]
fn the_editor_opens_paints_and_saves() {
    let (wine, room) = (Wine::default(), Stage::layout(&["@..", "...", "..."], ""));
    wine.0.pack("it", "").write("it/rooms/hall.yaml", &room);
    let screen = TestWindow::open(wine.command("waydown-editor", &["it"]));
    let first = screen.wait_for("the workspace", shows_workspace);
    screen.click((50, 156));
    screen.wait_for("the room", |it| it.get_pixel(630, 420) != first.get_pixel(630, 420));
    screen.click((630, 420));
    screen.press_until("ctrl+s", || wine.read("it/rooms/hall.yaml") != room);
    assert!(wine.read("it/rooms/hall.yaml").contains(".#."));
}

/// A console's title is the path of its program.
const CONSOLE: &str = r"\.exe";

#[test]
#[ignore = "scripts/test-systems runs it"]
fn a_program_that_is_started_by_a_click_closes_its_console_unless_it_has_failed() {
    let start = |wine: &Wine, program, arguments: &[&str]| {
        wine.wine(&[&["start", "/wait", "/unix", &shipped(program)], arguments].concat())
    };
    for (program, wrong) in [("waydown.exe", "--pack=none"), ("waydown-editor.exe", "none")] {
        let (screen, wine) = (TestWindow::default(), Wine::default());
        let mut failing = start(&wine, program, &[wrong]);
        let mut failed = failing.env("DISPLAY", screen.display()).spawn().unwrap();
        screen.focus_on(CONSOLE);
        std::thread::sleep(std::time::Duration::from_secs(3));
        assert!(failed.try_wait().unwrap().is_none(), "{program} did not wait");
        screen.press("Return");
        assert!(!failed.wait().unwrap().success());

        let screen = screen.with(start(&wine, program, &[]));
        screen.wait_for("the console to close", |_| !screen.has_window(CONSOLE));
    }
}

#[test]
#[ignore = "scripts/test-systems runs it"]
fn without_graphics_every_backend_is_named_with_advice_for_windows() {
    // Wine itself crashes if it is Mesa's driver that is missing.
    let (screen, wine) = (TestWindow::without_glx(), Wine::default());
    for program in ["waydown", "waydown-editor"] {
        let mut command = wine.command(program, &[]);
        command.envs(["VK_ICD_FILENAMES", "VK_DRIVER_FILES"].map(|it| (it, "none.json")));
        command.env("DISPLAY", screen.display());
        let status =
            command.stderr(File::create(wine.0.path("printed")).unwrap()).status().unwrap();
        let printed = wine.read("printed");
        let words = ["Vulkan: ", "Direct3D 12: ", "OpenGL: ", "Windows Update"];
        assert!(
            status.code() == Some(1) && words.iter().all(|it| printed.contains(it)),
            "{printed}"
        );
    }
}
