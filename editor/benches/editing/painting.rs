//! The cost of a frame while painting, on a small level and on the largest, at the same zoom.

use std::time::Duration;

use egui::{Key, pos2};
use waydown_tests::{Sandbox, Stage};

use crate::window::{self, Timed};
use crate::{figures, median, print_time};

const FRAMES: usize = 300;

/// An editor with a level of this size open, at 200%.
fn editor(sandbox: &Sandbox, side: usize) -> Timed {
    let (first, row) = (
        format!("@>{}", ".".repeat(side - 4)),
        (0..side - 2).map(|x| if x % 16 == 8 { 'b' } else { '.' }).collect::<String>(),
    );
    let rows: Vec<&str> =
        [first.as_str()].into_iter().chain(std::iter::repeat_n(row.as_str(), side - 3)).collect();
    sandbox.pack("it", "").write("it/levels/hall.yaml", Stage::layout(&rows, "b: bones"));
    let mut window = window::open(sandbox);
    window::click(&mut window, "hall");
    window.key_press(Key::Num0);
    window::settle(&mut window);
    Timed::new(window)
}

/// The median frame of a long brush stroke, and the frame in which the stroke becomes an edit.
fn paint(side: usize) -> (Duration, Duration) {
    let sandbox = Sandbox::default();
    let mut timed = editor(&sandbox, side);
    let place =
        |step: usize| pos2(300.0 + (step % 30) as f32 * 20.0, 200.0 + (step / 30) as f32 * 40.0);
    let times = timed.drag(&(0..FRAMES).map(place).collect::<Vec<_>>());
    assert_eq!(
        timed.editor.document().unwrap().unsaved(),
        ["levels/hall.yaml"],
        "nothing was painted"
    );
    (median(&times[1..=FRAMES]), times[FRAMES + 1])
}

pub fn run() {
    let [small, large] = [64, 1024].map(paint);
    for (side, (median, release)) in [(64, small), (1024, large)] {
        print_time(&format!("a frame of a stroke on {side} x {side}"), median);
        print_time(&format!("letting go on {side} x {side}"), release);
    }
    figures::cost("the large level's frame against the small", large.0.div_duration_f64(small.0));
}
