//! An editor whose frames are timed. A frame is the editor's own work and egui's tessellation,
//! without the GPU.

use std::thread::sleep;
use std::time::{Duration, Instant};

use egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use waydown_editor::Editor;
use waydown_editor::document::Document;
use waydown_editor::model::checker::Surroundings;
use waydown_host::Vetter;
use waydown_tests::Sandbox;

const SIZE: egui::Vec2 = vec2(1360.0, 820.0);
/// That of a screen at 60 Hz.
const FRAME: Duration = Duration::from_micros(16_667);

pub type Window = Harness<'static, Editor>;

/// With the sandbox's pack `it` open.
pub fn open(sandbox: &Sandbox) -> Window {
    let surroundings = Surroundings { home: sandbox.home(), vetter: Vetter::this_program() };
    let document = Document::open(&sandbox.path("it"), &surroundings.home).unwrap();
    let editor = Editor::new(surroundings, Some(document));
    let mut window = Harness::builder()
        .with_size(SIZE)
        .build_ui_state(|ui, editor: &mut Editor| editor.show(ui), editor);
    settle(&mut window);
    window
}

pub fn settle(window: &mut Window) {
    for _ in 0..3 {
        window.step();
        while window.state().is_busy() {
            sleep(FRAME);
            window.step();
        }
    }
}

pub fn click(window: &mut Window, label: &str) {
    window.get_all_by_label(label).next_back().unwrap().click();
    settle(window);
}

/// Opens a thing with Ctrl+P.
pub fn find(window: &mut Window, letters: &str) {
    window.key_press_modifiers(Modifiers::COMMAND, Key::P);
    settle(window);
    window.event(Event::Text(letters.into()));
    window.key_press(Key::Enter);
    settle(window);
}

/// Frames that come as a screen's do, so that work in the background goes on as it would.
pub struct Timed {
    context: Context,
    pub editor: Editor,
}

impl Timed {
    pub fn new(window: Window) -> Self {
        // A real window builds no accessibility tree unless a screen reader asks.
        window.ctx.disable_accesskit();
        Self { context: window.ctx.clone(), editor: window.into_state() }
    }

    pub fn frame(&mut self, events: Vec<Event>) -> Duration {
        let (start, screen_rect) = (Instant::now(), Some(Rect::from_min_size(Pos2::ZERO, SIZE)));
        let output =
            self.context.run_ui(RawInput { screen_rect, events, ..RawInput::default() }, |ui| {
                self.editor.show(ui)
            });
        std::hint::black_box(self.context.tessellate(output.shapes, 1.0));
        let time = start.elapsed();
        sleep(FRAME.saturating_sub(time));
        time
    }

    /// The time of each frame of a drag: pressing, each move, and letting go.
    pub fn drag(&mut self, places: &[Pos2]) -> Vec<Duration> {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        (0..4).for_each(|_| _ = self.frame(vec![Event::PointerMoved(places[0])]));
        let moves = places.iter().map(|&it| Event::PointerMoved(it));
        let events = [button(places[0], true)]
            .into_iter()
            .chain(moves)
            .chain([button(places[places.len() - 1], false)]);
        events.map(|it| self.frame(vec![it])).collect()
    }
}
