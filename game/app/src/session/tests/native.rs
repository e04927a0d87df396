//! The questions about native code, with real libraries.

use clap::Parser;
use waydown_tests::native::{library_name, probe};
use waydown_tests::{Sandbox, built};

use super::*;
use crate::cli::Cli;

/// A library that leaves the file `ran` when any of its code runs.
pub fn install(sandbox: &Sandbox, word: &str) {
    let witness = format!(r#"ON_LOAD=fclose(fopen("{}", "w"))"#, sandbox.path("ran").display());
    let library = probe(&[&witness, &format!(r#"WORD="{word}""#)]);
    sandbox.write(&format!("home/packs/{}", library_name("gift")), library);
}

fn load(sandbox: &Sandbox) -> Loaded {
    let base = Library::linked(waydown_base::plugin()).unwrap();
    let files = PackFiles::memory("test", PACK.map(|(path, text)| (path, text.as_bytes())));
    let loader = Loader::new(Vetter::new(built("waydown"))).library("base", base).files(files);
    loader.installed(&sandbox.home()).load()
}

pub fn open(sandbox: &Sandbox, options: &[&str]) -> Sitting {
    let (reloads, receiver) = mpsc::channel();
    let start = Cli::parse_from([&["waydown"], options].concat()).start;
    let mut session = Session::at(sandbox.home(), (load(sandbox), receiver), start, None).unwrap();
    session.interface.context.size = SIZE;
    Sitting { session, reloads, now: 0.0 }
}

fn plays_with_the_library(sitting: &Sitting) -> bool {
    sitting.app().run().game.registry().catalog.pack("probe").is_some()
}

#[test]
fn she_is_asked_once_enter_means_no_and_the_packs_screen_asks_again() {
    let sandbox = Sandbox::default();
    install(&sandbox, "one");
    let mut sitting = open(&sandbox, &[]);
    assert!(sitting.shows("Run its native code?") && sitting.shows("not sandboxed"));
    sitting.keys("Enter");
    assert!(sitting.shows("New game") && !sitting.shows("skipped"));

    let mut sitting = open(&sandbox, &[]);
    sitting.click(&["Packs", "Not run"]);
    assert!(!sandbox.path("ran").exists());
    sitting.click(&["Run it"]);
    assert!(sandbox.path("ran").exists() && sitting.shows("Probe 1.0.0"));
    assert!(open(&sandbox, &[]).shows("New game"));
}

#[test]
fn a_game_from_the_command_line_waits_for_the_answer() {
    let sandbox = Sandbox::default();
    install(&sandbox, "two");
    let mut sitting = open(&sandbox, &["--campaign", "test"]);
    sitting.keys("Escape");
    assert!(sitting.shows("Explore") && !plays_with_the_library(&sitting));
    let mut sitting = open(&sandbox, &["--monster", "probe"]);
    sitting.click(&["Run it"]);
    assert!(sitting.shows("Explore") && plays_with_the_library(&sitting));
}

#[test]
fn a_library_that_arrives_during_play_is_asked_about_at_the_title() {
    let sandbox = Sandbox::default();
    let mut sitting = open(&sandbox, &["--campaign", "test"]);
    install(&sandbox, "three");
    sitting.reloads.send(load(&sandbox)).unwrap();
    sitting.pause();
    sitting.click(&["Menu", "Title"]);
    assert!(sitting.shows("Run its native code?") && !sandbox.path("ran").exists());
}

#[test]
fn a_saved_run_asks_for_its_library_and_goes_on_even_if_that_is_off() {
    let sandbox = Sandbox::default();
    install(&sandbox, "four");
    open(&sandbox, &["--campaign", "test"]).click(&["Run it", "Wait", "Menu", "Title"]);
    std::fs::remove_dir_all(sandbox.path("home/trust")).unwrap();
    sandbox.write("home/packs.json", r#"{"off": ["probe"]}"#);

    let mut sitting = open(&sandbox, &[]);
    sitting.click(&["Do not run it", "Continue", "Do not run it", "Continue", "Run it"]);
    assert!(plays_with_the_library(&sitting) && sitting.app().run().game.world().turn == 1);
    assert!(sitting.app().loaded.registry.catalog.pack("probe").is_none());
}

#[test]
fn after_a_crash_the_one_library_is_turned_off_only_if_she_chooses_that() {
    for (keys, is_off) in [("Enter", false), ("ArrowDown Enter", true)] {
        let sandbox = Sandbox::default();
        install(&sandbox, "five");
        open(&sandbox, &[]).click(&["Run it"]);
        let library = sandbox.path(&format!("home/packs/{}", library_name("gift")));
        sandbox.write("home/running/1", format!("\u{1}{}\0", library.display()));
        let mut sitting = open(&sandbox, &["--campaign", "test"]);
        assert!(sitting.shows(&library_name("gift")));
        sitting.keys(keys);
        let switches = waydown_host::Switches::read(&sandbox.home()).unwrap();
        assert_eq!((switches.is_off("probe"), plays_with_the_library(&sitting)), (is_off, !is_off));
    }
}

#[test]
fn a_module_is_not_asked_about_and_the_packs_screen_marks_each_kind_of_code() {
    let sandbox = Sandbox::default();
    sandbox.write("home/packs/bat.wasm", waydown_tests::wasm::module_bytes("blink_bat"));
    let mut sitting = open(&sandbox, &[]);
    sitting.click(&["Packs"]);
    assert!(["0.1.0 (sandboxed)", "(data)", "(native)"].iter().all(|it| sitting.shows(it)));
}
