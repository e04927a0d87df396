//! The cost of a frame while drawing on a sheet of 1024 x 1024, all of it in view.

use std::time::Duration;

use egui::pos2;
use waydown_content::Image;
use waydown_editor::document::File;
use waydown_tests::Sandbox;

use crate::figures::{self, Better};
use crate::window::{self, Timed};
use crate::{median, print_time};

const STROKES: usize = 10;
const FRAMES: usize = 60;
const TARGET_MS: f64 = 8.0;

pub fn run() {
    let sandbox = Sandbox::default();
    let pixel = |x: u32, y: u32| {
        (x.wrapping_mul(2_654_435_761) ^ y.wrapping_mul(40_503) | 0xff).to_be_bytes().into()
    };
    let png = File::drawn(Image::from_fn(1024, 1024, pixel), None);
    let table = "{image: big.png, frame_size: [64, 64], animations: {idle: {frames: [0, 1]}}}";
    sandbox
        .pack("it", "")
        .write("it/sprites/big.png", png.bytes())
        .write("it/sprites/big.yaml", table);
    let mut window = window::open(&sandbox);
    ["big", "Whole sheet"].into_iter().for_each(|it| window::click(&mut window, it));
    let mut timed = Timed::new(window);

    // Each stroke is drawn while the last is still being encoded, checked and copied for recovery.
    let place = |stroke: usize, step: usize| {
        pos2(570.0 + step as f32 * 3.5, 260.0 + (stroke * 12 + step % 5 * 9) as f32)
    };
    let stroke = |stroke| timed.drag(&(0..FRAMES).map(|it| place(stroke, it)).collect::<Vec<_>>());
    let strokes: Vec<Vec<Duration>> = (0..STROKES).map(stroke).collect();
    assert_eq!(
        timed.editor.document().unwrap().revision(),
        STROKES as u64 + 3,
        "not every stroke was drawn"
    );

    let mut all = strokes.concat();
    all.sort();
    let against_target = |what: &str, time: Duration| {
        figures::print(
            &format!("{what}, ms"),
            time.as_secs_f64() * 1e3,
            Better::Lower,
            Some(TARGET_MS),
        )
    };
    against_target("a frame of a stroke, the median", median(&all));
    against_target("a frame of a stroke, the 99th percentile", all[all.len() * 99 / 100]);
    against_target(
        "letting go, the median",
        median(&strokes.iter().map(|it| it[FRAMES + 1]).collect::<Vec<_>>()),
    );
    print_time("a frame of a stroke, at worst", all[all.len() - 1]);
}
