//! What only the real window can show.

use std::process::Command;

use waydown_tests::{Sandbox, Stage, TestWindow};

use crate::open;

/// The middle of the first room's name in the list, and of the canvas.
const ROOM: (u32, u32) = (60, 179);
const CANVAS: (u32, u32) = (630, 420);

#[test]
fn a_signal_closes_the_editor_and_keeps_the_last_edit() {
    edit_and_signal(TestWindow::open);
}

#[test]
fn the_editor_works_on_wayland() {
    edit_and_signal(|command| TestWindow::on_wayland(command, (1360, 820)));
}

#[test]
fn opengl_is_tried_when_vulkan_fails() {
    edit_and_signal(|mut command| {
        // The first try, which would take OpenGL by itself, is held to Vulkan.
        command.env("WGPU_BACKEND", "vulkan");
        command.envs(["VK_ICD_FILENAMES", "VK_DRIVER_FILES"].map(|it| (it, "none.json")));
        TestWindow::open(command)
    });
}

fn edit_and_signal(start: impl FnOnce(Command) -> TestWindow) {
    let sandbox = Sandbox::default();
    sandbox.pack("it", "").write("it/rooms/hall.yaml", Stage::layout(&["@..", "...", "..."], ""));
    let mut window = start(sandbox.command("waydown-editor", &["it"]));
    let is_gold = |it: &image::Rgb<u8>| it.0 == [0xff, 0xd4, 0x5e];
    let first = window.wait_for("the workspace", |it| {
        it.get_pixel(5, 400).0 == [0x1b, 0x17, 0x29]
            && it.get_pixel(150, 40).0 == [0x0b, 0x09, 0x13]
    });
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
