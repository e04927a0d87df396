//! What only the real window can show.

use std::process::Command;

use waydown_tests::{Sandbox, Stage, TestWindow};

use crate::open;

/// The middle of the first room's name in the list, and of the canvas.
const ROOM: (u32, u32) = (50, 156);
const CANVAS: (u32, u32) = (630, 420);

#[test]
fn a_signal_closes_the_editor_and_keeps_the_last_edit() {
    let sandbox = Sandbox::default();
    sandbox.pack("it", "").write("it/rooms/hall.yaml", Stage::layout(&["@..", "...", "..."], ""));
    let mut window = TestWindow::open(sandbox.command("waydown-editor", &["it"]));
    let is_gold = |it: &image::Rgb<u8>| it.0 == [0xff, 0xd4, 0x5e];
    let first = window.wait_for("the workspace", |it| it.get_pixel(5, 400).0 == [0x1b, 0x17, 0x29]);
    window.click(ROOM);
    window.wait_for("the room", |it| {
        it.get_pixel(CANVAS.0, CANVAS.1) != first.get_pixel(CANVAS.0, CANVAS.1)
    });
    window.click(CANVAS);
    window.wait_for("the unsaved count", |it| it.rows().skip(800).flatten().any(is_gold));
    Command::new("kill").arg(window.program_id().to_string()).status().unwrap();
    assert!(window.wait_for_exit().success());

    let mut document = open(&sandbox);
    document.recover().unwrap();
    assert_eq!(document.unsaved(), ["rooms/hall.yaml"]);
}
