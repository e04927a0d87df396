//! The real window, under Xvfb, read pixel by pixel.

#![cfg(target_os = "linux")]

use image::RgbImage;
use waydown_saves::Listing;
use waydown_tests::{Sandbox, Stage, TestWindow, built_library, until};

const RED: [u8; 3] = [0xd4, 0x3d, 0x51];
const PINK: [u8; 3] = [0xf2, 0x8a, 0xb2];
const GOLD: [u8; 3] = [0xff, 0xd4, 0x5e];
const WHITE: [u8; 3] = [0xf4, 0xf0, 0xe6];
const NIGHT: [u8; 3] = [0x05, 0x04, 0x0a];

/// Left, top, width and height.
type Region = (u32, u32, u32, u32);

const HEALTH_BAR: Region = (130, 58, 120, 1);
const SECOND_SHEET: Region = (12, 150, 250, 100);
const LOGO: Region = (380, 40, 520, 120);
const HEADING: Region = (380, 200, 520, 80);

fn count_where(
    picture: &RgbImage,
    (left, top, width, height): Region,
    is_it: impl Fn([u8; 3]) -> bool,
) -> u32 {
    let places = (top..top + height).flat_map(|y| (left..left + width).map(move |x| (x, y)));
    places
        .filter(|&(x, y)| picture.get_pixel_checked(x, y).is_some_and(|pixel| is_it(pixel.0)))
        .count() as u32
}

fn count(picture: &RgbImage, region: Region, colour: [u8; 3]) -> u32 {
    count_where(picture, region, |pixel| {
        (0..3).all(|channel| pixel[channel].abs_diff(colour[channel]) <= 2)
    })
}

fn is_blank(picture: &RgbImage, region: Region) -> bool {
    count(picture, region, NIGHT) == region.2 * region.3
}

/// The Princess's dress, under any light, on the tile in the middle of the window.
pub fn hero_is_centred(picture: &RgbImage) -> bool {
    let tile = (picture.width() / 2 - 14, picture.height() / 2, 28, 14);
    count_where(picture, tile, |[red, green, blue]| red > 200 && red - 40 > green && blue > green)
        > 40
}

/// Opens a room, and returns the length of the full health bar too.
fn open_room(sandbox: &Sandbox, rows: &[&str], legend: &str) -> (TestWindow, u32) {
    sandbox.pack("test", "").write("test/rooms/stage.yaml", Stage::layout(rows, legend));
    let screen = TestWindow::open(
        sandbox.command("waydown", &["--pack", "test", "--room", "stage", "--seed", "1"]),
    );
    let full = count(&screen.wait_for("the hero", hero_is_centred), HEALTH_BAR, RED);
    assert!(full > 60);
    (screen, full)
}

#[test]
fn keys_lead_from_the_title_into_a_game_and_out_again() {
    let sandbox = Sandbox::default();
    sandbox.pack("home/packs/broken", "nonsense: 1");
    let mut screen = TestWindow::open(sandbox.command("waydown", &[]));
    screen.wait_for("the title, with a notice of the broken pack", |it| {
        count(it, LOGO, GOLD) > 3000 && count(it, (280, 10, 720, 2), RED) > 1000
    });
    screen.press("Return Return");
    screen.wait_for("the game", |it| hero_is_centred(it) && count(it, HEALTH_BAR, RED) > 60);
    screen.press("Escape");
    screen.wait_for("the menu", |it| count(it, HEALTH_BAR, RED) == 0);
    screen.press("Up Return");
    assert!(screen.wait_for_exit().success());
}

#[test]
fn a_killed_run_is_continued_and_a_trial_touches_no_run() {
    let sandbox = Sandbox::default();
    let turns = || -> Vec<_> {
        Listing::all(&sandbox.home())
            .iter()
            .filter_map(|it| Some(it.summary.as_ref().ok()?.turn))
            .collect()
    };
    let screen = TestWindow::open(sandbox.command("waydown", &["--seed", "1"]));
    screen.wait_for("the hero", hero_is_centred);
    screen.press("g");
    screen.wait_for("the turn to be saved", |_| turns() == [1]);
    drop(screen);

    for (arguments, keys) in [(&["--depth", "2"][..], "g"), (&[], "Return g")] {
        let mut screen = TestWindow::open(sandbox.command("waydown", arguments));
        screen.wait_for("the hero", hero_is_centred);
        screen.press(&format!("{keys} Escape Up Return"));
        assert!(screen.wait_for_exit().success());
    }
    assert_eq!(turns(), [2]);
}

#[test]
fn ten_fast_steps_across_spikes_show_at_once_and_the_maps_edge_is_clean() {
    let sandbox = Sandbox::default();
    let (screen, full) = open_room(&sandbox, &["^^^^^^^^@"], "^: {id: spikes, down: 0, damage: 2}");
    screen.press("Left a Left a Left a Left a Right a");
    screen.wait_for("a third of her health, and the spikes in the crawl", |it| {
        count(it, HEALTH_BAR, RED).abs_diff(full / 3) <= 1
            && count(it, (500, 255, 280, 28), PINK) > 50
    });
    // She now stands beside the first column, and the corridor used to be to its left.
    screen.wait_for("nothing beyond the wall", |it| {
        hero_is_centred(it) && is_blank(it, (0, 290, 640 - 72, 200))
    });
    screen.resize(960, 540);
    screen.wait_for("the smaller window", |it| {
        it.dimensions() == (960, 540)
            && hero_is_centred(it)
            && is_blank(it, (0, 230, 480 - 48, 200))
    });
}

#[test]
fn the_mouse_alone_walks_out_of_a_monsters_sight_and_on_to_victory() {
    let sandbox = Sandbox::default();
    let rows = [
        "@..s", //
        ".###", "..>#",
    ];
    let (screen, _) = open_room(&sandbox, &rows, "s: {id: snake, with: {pace: 0}}");
    let is_green = |[red, green, blue]: [u8; 3]| green > 100 && green - 40 > red.max(blue);
    let beyond_the_sheets = (300, 100, 700, 500);
    screen.wait_for("the snake and its sheet", |it| {
        count(it, SECOND_SHEET, RED) > 500 && count_where(it, beyond_the_sheets, is_green) > 200
    });
    screen.click((640, 360 + 2 * 48));
    let way_down = (640 + 72, 336, 48, 48);
    let is_golden = |[red, green, blue]: [u8; 3]| red > 220 && green > 170 && blue < 130;
    screen.wait_for("neither of them", |it| {
        is_blank(it, SECOND_SHEET)
            && count_where(it, beyond_the_sheets, is_green) < 100
            && count_where(it, way_down, is_golden) > 100
    });
    screen.click((640 + 2 * 48, 360));
    screen.wait_for("the victory screen", |it| {
        count(it, HEADING, GOLD) > 800 && count(it, HEALTH_BAR, RED) == 0
    });
}

#[test]
fn death_has_its_screen_and_a_new_game_follows() {
    let sandbox = Sandbox::default();
    let (screen, full) = open_room(&sandbox, &["@^"], "^: {id: spikes, down: 0, damage: 99}");
    screen.press("d");
    screen.wait_for("a warning, and no harm", |it| {
        count(it, (440, 255, 80, 28), WHITE) > 50 && count(it, HEALTH_BAR, RED) == full
    });
    std::thread::sleep(std::time::Duration::from_millis(400));
    screen.press("d");
    screen.wait_for("the death screen", |it| {
        count(it, HEADING, PINK) > 1500 && count(it, HEALTH_BAR, RED) == 0
    });
    screen.press("Return");
    screen.wait_for("a new game", |it| count(it, HEALTH_BAR, RED) == full);
}

#[test]
fn without_a_display_or_graphics_a_plain_message_says_so() {
    let sandbox = Sandbox::default();
    assert!(sandbox.refusal(&[]).starts_with("waydown: error: there is no display"));

    let screen = TestWindow::default();
    let mut command = sandbox.command("waydown", &[]);
    for drivers in ["VK_ICD_FILENAMES", "VK_DRIVER_FILES", "__EGL_VENDOR_LIBRARY_FILENAMES"] {
        command.env(drivers, sandbox.path("none.json"));
    }
    let output = command.env("DISPLAY", screen.display()).output().unwrap();
    let messages = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(1)
            && messages.contains("waydown: error: no usable graphics")
            && !messages.contains("panicked"),
        "{messages}"
    );
}

#[test]
fn a_running_game_picks_up_saved_files_and_survives_broken_ones() {
    let sandbox = Sandbox::default();
    sandbox.write("test/monsters/it.yaml", "sprite: snake");
    let (screen, _) = open_room(&sandbox, &["@.m"], "m: it");
    let (monster, notice, offer) = ((640 + 72, 336, 48, 48), (280, 10, 720, 2), (470, 514, 340, 2));
    let is_pink = |[red, green, blue]: [u8; 3]| red > 190 && red - 50 > green && blue > green;
    screen.wait_for("a snake", |it| count_where(it, monster, is_pink) < 50);
    sandbox.write("test/monsters/it.yaml", "sprite: pink-slime");
    screen.wait_for("a slime", |it| count_where(it, monster, is_pink) > 300);
    sandbox.write("test/monsters/it.yaml", "sprite: [");
    screen.wait_for("the error, over the slime", |it| {
        count(it, notice, RED) > 1000 && count_where(it, monster, is_pink) > 300
    });
    sandbox
        .write("test/monsters/it.yaml", "")
        .write("test/rooms/stage.yaml", Stage::layout(&["@"], ""));
    screen.wait_for("an offer to restart", |it| {
        count(it, offer, GOLD) > 600 && count(it, notice, RED) == 0
    });
    screen.press("r");
    screen.wait_for("the new layout", |it| {
        hero_is_centred(it) && is_blank(it, monster) && count(it, offer, GOLD) == 0
    });
}

#[test]
fn new_game_lists_the_installed_campaigns() {
    let sandbox = Sandbox::default();
    sandbox
        .pack("home/packs/cell", "campaign: {levels: cell}")
        .write("home/packs/cell/levels/cell.yaml", Stage::layout(&["@>"], ""));
    let screen = TestWindow::open(sandbox.command("waydown", &[]));
    screen.wait_for("the title", |it| count(it, LOGO, GOLD) > 3000);
    screen.press("Return Down Return Return Right");
    screen.wait_for("victory in one step", |it| {
        count(it, HEADING, GOLD) > 800 && count(it, LOGO, GOLD) == 0
    });
}

#[test]
fn a_prompt_is_answered_by_a_key_and_left_by_a_click() {
    const PORTRAIT_ROW: Region = (300, 200, 300, 200);
    const FIRST_PRICE: Region = (640, 450, 110, 40);
    const SLOTS: Region = (392, 660, 58, 40);
    let sandbox = Sandbox::default();
    let hero = "campaign: {levels: stall, hero: {id: princess, with: {variables: {gold: 5}}}}";
    sandbox.pack("test", &format!("requires: [fair]\n{hero}"));
    sandbox.write("test/levels/stall.yaml", Stage::layout(&["@t>"], "t: trader"));
    let known =
        "{extends: 'base:health-potion', replaces: 'base:health-potion', without: unknown_as}";
    sandbox.write("test/objects/known.yaml", known);
    let library = built_library("fair_library");
    let arguments = ["--pack", library.to_str().unwrap(), "--pack", "test", "--campaign", "test"];
    let screen = TestWindow::open(sandbox.command("waydown", &arguments));
    screen.wait_for("the hero", hero_is_centred);
    screen.press("Right");
    screen.wait_for("the trader's name", |it| count(it, PORTRAIT_ROW, GOLD) > 100);
    // Once she has spent her gold, the potion's price turns pink.
    screen.press_until("1", || count(&screen.wait_for("a frame", |_| true), FIRST_PRICE, PINK) > 5);
    // A click comes too soon to count until the answer has been on screen for a moment.
    screen.wait_for("the potion in its slot", |it| {
        let has_left = count(it, SLOTS, RED) > 30;
        if !has_left {
            screen.click((1000, 674));
        }
        has_left
    });
}

#[test]
fn a_minimised_game_draws_nothing_until_it_is_brought_back() {
    let sandbox = Sandbox::default();
    let (mut command, log) =
        (sandbox.command("waydown", &["--monster", "rat"]), sandbox.path("frames"));
    command.env("WAYDOWN_COUNT_FRAMES", "1").stdout(std::fs::File::create(&log).unwrap());
    let screen = TestWindow::open(command);
    screen.wait_for("the hero", hero_is_centred);
    screen.set_hidden(true);
    // It is counting frames, so it would draw without a pause.
    let frames = || log.metadata().unwrap().len();
    let last = until("the frames to stop", || {
        let before = frames();
        std::thread::sleep(std::time::Duration::from_millis(1500));
        (frames() == before).then_some(before)
    });
    screen.set_hidden(false);
    until("another frame", || (frames() > last).then_some(()));
}
