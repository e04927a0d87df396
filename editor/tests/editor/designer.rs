//! Someone at the editor, who has only clicks and keys.

use egui::accesskit::Role;
use egui::{DroppedFile, Event, Key, Modifiers, PointerButton, Pos2, Shape, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use waydown_content::Image;
use waydown_editor::Editor;
use waydown_editor::document::{Document, Yaml};
use waydown_tests::{Sandbox, Stage};

use crate::{open, surroundings};

pub const HALL: &str = "rooms/hall.yaml";
/// Pixels along a tile, when a small map is fitted to the canvas.
const TILE: f32 = 48.0;

/// Pixels along a pixel of a picture, at the zoom that `5` gives.
const PIXEL: f32 = 16.0;

pub struct Designer(pub Harness<'static, Editor>);

impl Designer {
    pub fn new(sandbox: &Sandbox, document: Option<Document>) -> Self {
        let builder = Harness::builder().with_size(vec2(1360.0, 1100.0)).with_step_dt(0.05);
        let mut designer = Self(builder.build_ui_state(
            |ui, editor: &mut Editor| editor.show(ui),
            Editor::new(surroundings(sandbox), document),
        ));
        designer.settle();
        designer
    }

    /// With the room `hall` open: these rows, walled.
    pub fn in_room(sandbox: &Sandbox, rows: &[&str], legend: &str) -> Self {
        let mut designer = Self::new(
            sandbox,
            Some(open(
                sandbox.pack("it", "").write("it/rooms/hall.yaml", Stage::layout(rows, legend)),
            )),
        );
        designer.click("hall");
        designer
    }

    /// Runs a few frames, after any work in the background that they wait for.
    pub fn settle(&mut self) {
        let mut calm = 0;
        while calm < 4 {
            self.0.step();
            calm += 1;
            if self.0.state().is_busy() {
                calm = 0;
                std::thread::sleep(std::time::Duration::from_millis(10));
            }
        }
    }

    /// The pack is checked in the background, so a widget may take a moment to appear.
    pub fn wait_for(&mut self, label: &str) {
        self.wait_until(label, |_| true);
    }

    pub fn wait_for_enabled(&mut self, label: &str) {
        self.wait_until(label, |it| !it.accesskit_node().is_disabled());
    }

    fn wait_until(&mut self, label: &str, is_ready: impl Fn(&egui_kittest::Node) -> bool) {
        for _ in 0..3000 {
            if self.0.query_all_by_label_contains(label).any(|it| is_ready(&it)) {
                return self.settle();
            }
            std::thread::sleep(std::time::Duration::from_millis(10));
            self.0.step();
        }
        panic!("there is no `{label}`");
    }

    pub fn click(&mut self, label: &str) {
        if let Some(name) = label.strip_prefix("Paint ")
            && !self.has(label)
        {
            self.fill(Role::TextInput, "Search the palette", name.trim_end_matches(" terrain"));
        }
        self.wait_for(label);
        self.labelled(label).click();
        self.settle();
    }

    pub fn click_each(&mut self, labels: &[&str]) {
        for label in labels {
            self.click(label);
        }
    }

    fn labelled<'a>(&'a self, label: &'a str) -> egui_kittest::Node<'a> {
        let exact = self.0.query_all_by_label(label).next_back();
        exact.unwrap_or_else(|| self.0.get_by_label_contains(label))
    }

    pub fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.0.key_press_modifiers(modifiers, key);
        self.settle();
    }

    pub fn key(&mut self, key: Key) {
        self.press(Modifiers::NONE, key);
    }

    pub fn enter(&mut self, text: &str) {
        self.press(Modifiers::COMMAND, Key::A);
        self.0.event(Event::Text(text.into()));
        self.key(Key::Enter);
    }

    pub fn drop_file(&mut self, sandbox: &Sandbox, name: &str) {
        let file = DroppedFile { path: Some(sandbox.path(name)), ..Default::default() };
        self.0.input_mut().dropped_files.push(file);
        self.settle();
    }

    /// For the game's own screens, which are painted and have no widgets.
    pub fn paints(&self, words: &str) -> bool {
        let has_them =
            |shape: &Shape| matches!(shape, Shape::Text(it) if it.galley.text().contains(words));
        self.0.output().shapes.iter().any(|it| has_them(&it.shape))
    }

    pub fn paths(&self) -> Vec<&str> {
        self.0.state().document().unwrap().paths().collect()
    }

    pub fn value(&self, path: &str) -> Yaml {
        self.0.state().document().unwrap().yaml(path).unwrap().clone()
    }

    pub fn rows(&self, path: &str) -> Vec<String> {
        self.value(path)
            .get("layout")
            .items()
            .iter()
            .map(|it| it.text().unwrap().to_owned())
            .collect()
    }

    /// Presses on the first tile, moves through the others, and lets go.
    pub fn drag(&mut self, path: &str, button: PointerButton, tiles: &[(i32, i32)]) {
        let rows = self.rows(path);
        let corner = self.0.get_by_label("Canvas").rect().center()
            - vec2(rows[0].len() as f32, rows.len() as f32) * TILE / 2.0;
        let places: Vec<Pos2> = tiles
            .iter()
            .map(|&(x, y)| corner + vec2(x as f32 + 0.5, y as f32 + 0.5) * TILE)
            .collect();
        self.drag_through(button, &places);
    }

    pub fn drag_through(&mut self, button: PointerButton, places: &[Pos2]) {
        let click = |pos, pressed| Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let moves = places.iter().map(|&it| Event::PointerMoved(it));
        for event in [Event::PointerMoved(places[0]), click(places[0], true)]
            .into_iter()
            .chain(moves)
            .chain([click(places[places.len() - 1], false)])
        {
            self.0.event(event);
            self.0.step();
        }
        self.settle();
    }

    /// Draws through these pixels of a picture whose cells have this side.
    pub fn stroke(&mut self, side: u32, pixels: &[(i32, i32)]) {
        self.key(Key::Num5);
        let corner = self.0.get_by_label("Canvas").rect().center()
            - vec2(1.0, 1.0) * side as f32 * PIXEL / 2.0;
        let place = |&(x, y): &(i32, i32)| corner + vec2(x as f32 + 0.5, y as f32 + 0.5) * PIXEL;
        self.drag_through(PointerButton::Primary, &pixels.iter().map(place).collect::<Vec<_>>());
    }

    pub fn image(&self, path: &str) -> Image {
        Image::clone(self.0.state().document().unwrap().file(path).unwrap().image().unwrap())
    }

    /// Opens the best match for these letters, with Ctrl+P.
    pub fn find(&mut self, letters: &str) {
        self.press(Modifiers::COMMAND, Key::P);
        self.enter(letters);
    }

    /// Types into the last field of this role and label.
    pub fn fill(&mut self, role: Role, label: &str, text: &str) {
        self.0.get_all_by_role_and_label(role, label).next_back().unwrap().click();
        self.settle();
        self.enter(text);
    }

    /// Scrolls to the last widget of this role and label, and clicks it.
    pub fn scroll_and_click(&mut self, role: Role, label: &str) {
        self.0.get_all_by_role_and_label(role, label).next_back().unwrap().scroll_to_me();
        self.0.run_steps(20);
        self.0.get_all_by_role_and_label(role, label).next_back().unwrap().click();
        self.settle();
    }

    pub fn scroll_and_fill(&mut self, role: Role, label: &str, text: &str) {
        self.scroll_and_click(role, label);
        self.enter(text);
    }

    pub fn has(&self, label: &str) -> bool {
        self.0.query_all_by_label_contains(label).next().is_some()
    }

    pub fn paint(&mut self, tiles: &[(i32, i32)]) {
        self.drag(HALL, PointerButton::Primary, tiles);
    }
}
