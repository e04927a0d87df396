//! The real window and the system round it: signals, the keyboard, the scale factor, sound and Wayland.

#![cfg(target_os = "linux")]

use std::fs::{self, File};
use std::process::Command;

use waydown_saves::Listing;
use waydown_tests::{Sandbox, Stage, TestWindow};

use crate::window::hero_is_centred;

fn game(sandbox: &Sandbox) -> Command {
    let layout = Stage::layout(&[".....", "..@..", "....>"], "");
    sandbox.pack("yard", "campaign: {levels: yard}").write("yard/levels/yard.yaml", layout);
    let mut command = sandbox.command("waydown", &["--pack", "yard", "--campaign", "yard"]);
    command.stderr(File::create(sandbox.path("messages")).unwrap());
    command
}

pub fn saved_turn(sandbox: &Sandbox) -> Option<u32> {
    Some(Listing::all(&sandbox.home()).pop()?.summary.ok()?.turn)
}

fn signal(screen: &TestWindow, name: &str) {
    let kill = format!("kill -{name} {}", screen.program_id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

#[test]
fn a_signal_saves_the_last_turn_and_closes_without_a_word() {
    for name in ["TERM", "INT", "HUP"] {
        let sandbox = Sandbox::default();
        let mut screen = TestWindow::open(game(&sandbox));
        screen.wait_for("the hero", hero_is_centred);
        screen.press("space space Escape");
        screen.wait_for("the menu", |it| !hero_is_centred(it));
        signal(&screen, name);
        assert!(screen.wait_for_exit().success(), "{name}");
        assert_eq!(saved_turn(&sandbox), Some(2), "{name}");
        let messages = fs::read_to_string(sandbox.path("messages")).unwrap();
        assert!(!messages.contains("ALSA") && !messages.contains("waydown"), "{messages}");
    }
}

#[test]
fn keys_and_clicks_play_on_wayland() {
    let sandbox = Sandbox::default();
    let mut screen = TestWindow::on_wayland(game(&sandbox), (1280, 720));
    screen.wait_for("the hero", hero_is_centred);
    screen.press("space");
    screen.wait_for("the turn to be saved", |_| saved_turn(&sandbox) == Some(1));
    screen.click((640 - 48, 360));
    screen.wait_for("the step to be saved", |_| saved_turn(&sandbox) == Some(2));
    screen.press("Escape");
    screen.wait_for("the menu", |it| !hero_is_centred(it));
    screen.press("Up Return");
    assert!(screen.wait_for_exit().success());
}

#[test]
fn a_signal_that_cannot_save_says_so() {
    let sandbox = Sandbox::default();
    sandbox.write("home/runs", "");
    let mut screen = TestWindow::open(game(&sandbox));
    screen.wait_for("the hero", hero_is_centred);
    signal(&screen, "TERM");
    assert_eq!(screen.wait_for_exit().code(), Some(1));
    assert!(fs::read_to_string(sandbox.path("messages")).unwrap().contains("cannot be written"));
}

#[test]
fn a_key_with_ctrl_alt_or_the_logo_key_costs_no_turn() {
    let sandbox = Sandbox::default();
    let mut screen = TestWindow::open(game(&sandbox));
    screen.wait_for("the hero", hero_is_centred);
    screen.press("ctrl+s ctrl+w alt+d super+a ctrl+space shift+space Escape Up Return");
    assert!(screen.wait_for_exit().success());
    assert_eq!(saved_turn(&sandbox), Some(1));
}

#[test]
fn a_french_keyboard_is_known_before_any_key_is_pressed() {
    let (sandbox, screen) = (Sandbox::default(), TestWindow::default());
    let set = Command::new("setxkbmap").args(["-display", screen.display(), "fr"]).status();
    assert!(set.unwrap().success());
    let screen = screen.with(game(&sandbox));
    let settings = || fs::read(sandbox.path("home/settings.json")).ok();
    screen.wait_for("the labels to be stored", |_| settings().is_some());
    let settings: serde_json::Value = serde_json::from_slice(&settings().unwrap()).unwrap();
    assert_eq!(["KeyM", "KeyZ"].map(|key| &settings["key_labels"][key]), [",", "W"]);
}

#[test]
fn the_window_follows_the_scale_factor_and_shrinks_from_a_size_that_no_surface_has() {
    let sandbox = Sandbox::default();
    let mut command = game(&sandbox);
    command.env("WINIT_X11_SCALE_FACTOR", "1.25");
    let screen = TestWindow::open(command);
    screen.wait_for("a larger window", |it| it.dimensions() == (1600, 900));
    screen.resize(9000, 400);
    screen.wait_for("the window to fill the screen", |it| it.dimensions() == (1600, 400));
    screen.resize(1280, 720);
    screen.wait_for("the hero", |it| it.width() == 1280 && hero_is_centred(it));
}
