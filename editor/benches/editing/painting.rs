//! The cost of a frame while painting, on a small level and on the largest, at the same zoom.
//!
//! A frame here is the editor's own work and egui's tessellation, without the GPU.

use std::time::{Duration, Instant};

use egui::{Context, Event, Key, PointerButton, Pos2, RawInput, Rect, pos2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use waydown_editor::Editor;
use waydown_editor::document::Document;
use waydown_editor::model::checker::Surroundings;
use waydown_host::Vetter;
use waydown_tests::{Sandbox, Stage};

use crate::{figures, print_time};

const FRAMES: usize = 300;
const SIZE: egui::Vec2 = vec2(1360.0, 820.0);

/// An editor with a level of this size open, at 200%.
fn editor(sandbox: &Sandbox, side: usize) -> (Context, Editor) {
    let (first, row) = (
        format!("@>{}", ".".repeat(side - 4)),
        (0..side - 2).map(|x| if x % 16 == 8 { 'b' } else { '.' }).collect::<String>(),
    );
    let rows: Vec<&str> =
        [first.as_str()].into_iter().chain(std::iter::repeat_n(row.as_str(), side - 3)).collect();
    sandbox.pack("it", "").write("it/levels/hall.yaml", Stage::layout(&rows, "b: bones"));
    let surroundings =
        Surroundings { home: sandbox.path("home").into(), vetter: Vetter::this_program() };
    let document = Document::open(&sandbox.path("it"), &surroundings.home).unwrap();
    let mut harness = Harness::builder().with_size(SIZE).build_ui_state(
        |ui, editor: &mut Editor| editor.show(ui),
        Editor::new(surroundings, Some(document)),
    );
    harness.run_steps(3);
    harness.get_by_label("hall").click();
    harness.run_steps(3);
    harness.key_press(Key::Num0);
    harness.run_steps(3);
    // A real window builds no accessibility tree unless a screen reader asks.
    harness.ctx.disable_accesskit();
    (harness.ctx.clone(), harness.into_state())
}

/// The median frame of a long brush stroke, and the frame in which the stroke becomes an edit.
fn paint(side: usize) -> (Duration, Duration) {
    let sandbox = Sandbox::default();
    let (context, mut editor) = editor(&sandbox, side);
    let mut frame = |events: Vec<Event>| {
        let start = Instant::now();
        let output = context.run_ui(
            RawInput {
                screen_rect: Some(Rect::from_min_size(Pos2::ZERO, SIZE)),
                events,
                ..RawInput::default()
            },
            |ui| editor.show(ui),
        );
        std::hint::black_box(context.tessellate(output.shapes, 1.0));
        start.elapsed()
    };
    let place =
        |step: usize| pos2(300.0 + (step % 30) as f32 * 20.0, 200.0 + (step / 30) as f32 * 40.0);
    let button = |step, pressed| Event::PointerButton {
        pos: place(step),
        button: PointerButton::Primary,
        pressed,
        modifiers: Default::default(),
    };
    (0..4).for_each(|_| _ = frame(vec![Event::PointerMoved(place(0))]));
    frame(vec![button(0, true)]);
    let mut times: Vec<Duration> =
        (0..FRAMES).map(|step| frame(vec![Event::PointerMoved(place(step))])).collect();
    let release = frame(vec![button(FRAMES - 1, false)]);
    assert_eq!(editor.document().unwrap().unsaved(), ["levels/hall.yaml"], "nothing was painted");
    times.sort();
    (times[FRAMES / 2], release)
}

pub fn run() {
    let [small, large] = [64, 1024].map(paint);
    for (side, (median, release)) in [(64, small), (1024, large)] {
        print_time(&format!("a frame of a stroke on {side} x {side}"), median);
        print_time(&format!("letting go on {side} x {side}"), release);
    }
    figures::cost("the large level's frame against the small", large.0.div_duration_f64(small.0));
}
