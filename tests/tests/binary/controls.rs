//! Rebinding a key in the real window.

#![cfg(target_os = "linux")]

use std::fs;

use waydown_tests::{Sandbox, TestWindow};

#[test]
fn the_keyboard_alone_rebinds_a_key_and_a_damaged_settings_file_is_kept() {
    let sandbox = Sandbox::default();
    sandbox.write("home/settings.json", "{\"volume\": ");
    let mut screen = TestWindow::open(sandbox.command("waydown", &["--seed", "1"]));
    screen.wait_for("a notice", |it| it.get_pixel(640, 10).0 == [0xd4, 0x3d, 0x51]);
    // Pause, Settings, Keys, Up; then back to the pause menu, and round to Quit with the new key.
    screen.press("Escape Down Return Up Return Return k Escape Escape k k Return");
    assert!(screen.wait_for_exit().success());
    let read = |name| fs::read_to_string(sandbox.path(name)).unwrap();
    let settings: serde_json::Value = serde_json::from_str(&read("home/settings.json")).unwrap();
    assert_eq!(settings["keys"]["up"][0], "KeyK");
    assert_eq!(read("home/settings.json.damaged-1"), "{\"volume\": ");
}
