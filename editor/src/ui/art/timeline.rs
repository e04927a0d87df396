//! One animation's frames, in order, with their times.

use egui::{
    Button, DragValue, Key as Keyboard, Modifiers, RichText, ScrollArea, Sense, TextEdit, Ui,
    WidgetInfo, WidgetType,
};
use waydown_content::limits::FRAME_MS;
use waydown_content::{Animation, FrameKeys, Key, Keyed, Shape, Sprite, Worded};
use waydown_import::STANDARD_NAMES;
use waydown_scene::{EDGES, INSIDE};

use super::{OpenArt, cell_list};
use crate::document::{Step, Yaml};
use crate::ui::form::Form;
use crate::ui::panel::PanelContext;
use crate::ui::widgets::{icon_button, pressed};
use crate::ui::{animation, theme};

const USUAL_MS: i32 = Animation::USUAL_MS as i32;
const EDGE_HELP_WIDTH: f32 = 110.0;

/// One frame of an animation: the cell of the sheet that shows, and for how long.
#[derive(Clone, Copy)]
struct TimedCell {
    cell: i32,
    ms: i32,
    is_hit: bool,
}

pub struct Timeline {
    /// The animation being edited. If it does not exist, its first frame makes it.
    pub name: String,
    other_name: String,
    cursor: usize,
    pub is_playing: bool,
    /// The cell of the chosen frame, when it was last looked at.
    shown: Option<i32>,
    /// Whether the cursor is on a frame that the table will only have once this frame's edit is made.
    is_ahead: bool,
}

impl Default for Timeline {
    fn default() -> Self {
        Self {
            name: STANDARD_NAMES[0].into(),
            other_name: String::new(),
            cursor: 0,
            is_playing: false,
            shown: None,
            is_ahead: false,
        }
    }
}

fn is_terrain(table: &Yaml) -> bool {
    !table.get(Sprite::ANIMATIONS).get(INSIDE).is_null()
}

fn frames_of(animation: &Yaml) -> Vec<TimedCell> {
    let times = animation.get(FrameKeys::MS).items();
    let frame = |(index, cell): (usize, &Yaml)| TimedCell {
        cell: cell.number().unwrap_or(0),
        ms: times.get(index).or(times.first()).and_then(Yaml::number).unwrap_or(USUAL_MS).max(1),
        is_hit: animation.get(Animation::HIT).number() == Some(index as i32),
    };
    animation.get(FrameKeys::FRAMES).items().iter().enumerate().map(frame).collect()
}

/// Gives null if there are no frames, which removes the animation from its table.
fn with_frames(animation: &Yaml, frames: &[TimedCell]) -> Yaml {
    if frames.is_empty() {
        return Yaml::Null;
    }
    let cells = Yaml::List(frames.iter().map(|it| Yaml::scalar(it.cell)).collect());
    let times = Yaml::one_or_each(&frames.iter().map(|it| it.ms as u32).collect::<Vec<_>>());
    let hit = frames.iter().position(|it| it.is_hit).map(Yaml::scalar).unwrap_or_default();
    animation
        .clone()
        .with(FrameKeys::FRAMES, cells)
        .with(FrameKeys::MS, times)
        .with(Animation::HIT, hit)
}

/// The names of the animations that show a cell.
pub fn users(table: &Yaml, cell: u32) -> String {
    let shows_it = |animation: &Yaml| {
        animation.get(FrameKeys::FRAMES).items().iter().any(|it| it.number() == Some(cell as i32))
    };
    let users = table.get(Sprite::ANIMATIONS).entries().iter().filter(|(_, it)| shows_it(it));
    users.map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(", ")
}

impl Timeline {
    /// The table with one more frame, after the chosen one.
    pub fn with_frame(&mut self, table: &Yaml, cell: u32) -> Yaml {
        let animation = table.at(&self.path());
        let mut frames = frames_of(animation);
        let ms = frames.get(self.cursor).map_or(USUAL_MS, |it| it.ms);
        (self.cursor, self.is_ahead) = ((self.cursor + 1).min(frames.len()), true);
        frames.insert(self.cursor, TimedCell { cell: cell as i32, ms, is_hit: false });
        table.clone().with_at(&self.path(), with_frames(animation, &frames))
    }

    /// The cells of the frames before and after the chosen one.
    pub fn neighbours(&self, table: &Yaml) -> Option<[u32; 2]> {
        let frames = frames_of(table.at(&self.path()));
        let count = frames.len();
        (count > 1)
            .then(|| [count - 1, 1].map(|ahead| frames[(self.cursor + ahead) % count].cell as u32))
    }

    /// `cell` follows the chosen frame. With a selection, the arrows and Enter are for that.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        panel: &mut PanelContext,
        art: OpenArt,
        cell: &mut u32,
        has_selection: bool,
    ) -> Option<Yaml> {
        let table = art.subject.value;
        ScrollArea::horizontal()
            .id_salt("names")
            .show(ui, |ui| ui.horizontal(|ui| self.names(ui, table)));
        let animation = table.at(&self.path());
        let mut frames = frames_of(animation);
        self.step(ui, panel, &frames, has_selection);
        let chosen = frames.get(self.cursor).map(|it| it.cell);
        if std::mem::replace(&mut self.shown, chosen) != chosen {
            *cell = chosen.map_or(*cell, |it| (it as u32).min(art.sheet.cells() - 1));
        }
        let row = ui.horizontal_top(|ui| {
            ui.vertical(|ui| self.buttons(ui, panel, art, *cell));
            if let Some(edge) =
                EDGES.iter().find(|it| is_terrain(table) && it.animation == self.name)
            {
                ui.vertical(|ui| {
                    ui.set_width(EDGE_HELP_WIDTH);
                    ui.colored_label(theme::CYAN, edge.help)
                });
            }
            let strip = ScrollArea::horizontal().id_salt("frames").auto_shrink(false);
            strip
                .show(ui, |ui| {
                    ui.horizontal_top(|ui| self.strip(ui, panel, &mut frames, art)).inner
                })
                .inner
        });
        row.inner.then(|| table.clone().with_at(&self.path(), with_frames(animation, &frames)))
    }

    /// How the animation plays.
    pub fn form(&self, ui: &mut Ui, panel: &mut PanelContext, table: &Yaml) -> Option<Yaml> {
        let animation = table.at(&self.path());
        if animation.is_null() {
            ui.weak(format!("There is no `{}` yet.", self.name));
            return None;
        }
        let edited = Form::new(panel).record(ui, &options(table, &self.name), animation)?;
        Some(table.clone().with_at(&self.path(), edited))
    }

    fn path(&self) -> [Step; 2] {
        [Step::Key(Sprite::ANIMATIONS.into()), Step::Key(self.name.clone())]
    }

    fn names(&mut self, ui: &mut Ui, table: &Yaml) {
        let all = table.get(Sprite::ANIMATIONS);
        let edges = if is_terrain(table) { &EDGES } else { &[][..] };
        let usual: Vec<&str> = if edges.is_empty() {
            STANDARD_NAMES.into()
        } else {
            edges.iter().map(|it| it.animation).collect()
        };
        let own =
            all.entries().iter().map(|(name, _)| name.as_str()).filter(|it| !usual.contains(it));
        for name in usual.iter().copied().chain(own) {
            let colour = if all.get(name).is_null() && self.name != name {
                theme::MIST
            } else {
                theme::WHITE
            };
            let mut button =
                ui.selectable_label(self.name == name, RichText::new(name).color(colour));
            if let Some(edge) = edges.iter().find(|it| it.animation == name) {
                button = button.on_hover_text(edge.help);
            }
            if button.clicked() {
                (self.name, self.cursor, self.shown) = (name.to_owned(), 0, None);
            }
        }
        let other = TextEdit::singleline(&mut self.other_name)
            .hint_text("another name")
            .desired_width(100.0);
        if ui.add(other).changed() && !self.other_name.trim().is_empty() {
            self.name = self.other_name.trim().to_owned();
        }
    }

    /// Moves the cursor, by the keys or as it plays.
    fn step(&mut self, ui: &Ui, panel: &PanelContext, frames: &[TimedCell], has_selection: bool) {
        let (count, plain) =
            (frames.len().max(1), |key| panel.has_keys && pressed(ui, Modifiers::NONE, key));
        self.is_playing =
            (self.is_playing ^ (plain(Keyboard::Enter) && !has_selection)) && !frames.is_empty();
        if !std::mem::take(&mut self.is_ahead) {
            self.cursor = self.cursor.min(count - 1);
        }
        for (key, arrow, ahead) in [
            (Keyboard::Comma, Keyboard::ArrowLeft, count - 1),
            (Keyboard::Period, Keyboard::ArrowRight, 1),
        ] {
            if plain(key) || (plain(arrow) && !has_selection) {
                (self.cursor, self.is_playing, self.shown) =
                    ((self.cursor + ahead) % count, false, None);
            }
        }
        if self.is_playing {
            let times = || frames.iter().map(|it| f64::from(it.ms));
            self.cursor =
                animation::animate(ui.ctx(), panel.now, |now| animation::frame_at(times(), now));
        }
    }

    fn buttons(&mut self, ui: &mut Ui, panel: &mut PanelContext, art: OpenArt, cell: u32) {
        ui.spacing_mut().item_spacing.y = 3.0;
        for (label, key, help, copied) in [
            ("New frame", Keyboard::B, "A blank one, after this one. Alt+B", None),
            (
                "Duplicate frame",
                Keyboard::N,
                "A copy of this picture, in a cell of its own. Alt+N",
                Some(cell),
            ),
        ] {
            let is_keyed =
                panel.has_keys && panel.is_editable() && pressed(ui, Modifiers::ALT, key);
            if ui.add_enabled(panel.is_editable(), Button::new(label)).on_hover_text(help).clicked()
                || is_keyed
            {
                self.is_playing = false;
                art.add_cell(panel, copied, |new| self.with_frame(art.subject.value, new));
            }
        }
        ui.toggle_value(&mut self.is_playing, "Loop")
            .on_hover_text("Plays it on the canvas. Enter; and , and . step");
    }

    /// Returns whether the frames changed.
    fn strip(
        &mut self,
        ui: &mut Ui,
        panel: &mut PanelContext,
        frames: &mut Vec<TimedCell>,
        art: OpenArt,
    ) -> bool {
        if frames.is_empty() {
            ui.weak(format!("There is no `{}` yet. Add a frame to make it.", self.name));
            return false;
        }

        let (mut changed, mut moved, mut hit) = (false, None, None);
        let mut removed = (panel.has_keys && pressed(ui, Modifiers::ALT, Keyboard::C))
            .then_some(self.cursor)
            .filter(|it| *it < frames.len());
        for (index, frame) in frames.iter_mut().enumerate() {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing = egui::Vec2::splat(2.0);
                ui.spacing_mut().button_padding = egui::vec2(4.0, 1.0);
                let name = (&*format!("Frame {index}"), self.cursor == index);
                let response = cell_list::button(
                    ui,
                    panel.textures,
                    (art.sheet, frame.cell as u32),
                    name,
                    Sense::click_and_drag(),
                );
                response.dnd_set_drag_payload(index);
                moved =
                    response.dnd_release_payload::<usize>().map(|from| (*from, index)).or(moved);
                if response.on_hover_text("Drag to reorder").clicked() {
                    (self.cursor, self.is_playing, self.shown) = (index, false, None);
                }
                if !panel.is_editable() {
                    ui.disable();
                }
                changed |= ui
                    .add(DragValue::new(&mut frame.ms).range(1..=FRAME_MS).suffix(" ms"))
                    .changed();
                ui.horizontal(|ui| {
                    let button = ui
                        .add_visible(
                            !is_terrain(art.subject.value),
                            Button::new("Hit").small().selected(frame.is_hit),
                        )
                        .on_hover_text("The blow lands as this frame begins");
                    button.widget_info(|| {
                        WidgetInfo::labeled(
                            WidgetType::Button,
                            true,
                            format!("Hit on frame {index}"),
                        )
                    });
                    hit = button.clicked().then_some(index).or(hit);
                    removed = icon_button(ui, "×", &format!("Remove frame {index}"))
                        .clicked()
                        .then_some(index)
                        .or(removed);
                });
            });
        }
        if let Some(hit) = hit {
            for (index, frame) in frames.iter_mut().enumerate() {
                frame.is_hit = index == hit && !frame.is_hit;
            }
        } else if let Some((from, to)) = moved.filter(|(from, _)| *from < frames.len()) {
            let frame = frames.remove(from);
            frames.insert(to, frame);
            self.cursor = to;
        } else if let Some(index) = removed {
            frames.remove(index);
        }
        changed || hit.or(removed).is_some() || moved.is_some()
    }
}

/// An animation's keys, with the defaults and the choices that depend on its name and its table.
fn options(table: &Yaml, name: &str) -> Vec<Key> {
    let (all, mut keys) = (table.get(Sprite::ANIMATIONS), Animation::keys().to_vec());
    let is_set = |key| !all.get(name).get(key).is_null();
    let (play, then) = Animation::usual(name, is_set(Animation::THEN));
    for key in &mut keys {
        match &*key.name {
            Animation::PLAY => key.default = Yaml::scalar(play.word()),
            Animation::THEN => {
                key.default =
                    then.filter(|_| !is_set(Animation::PLAY)).map(Yaml::scalar).unwrap_or_default();
                key.shape = Shape::Words(all.entries().iter().map(|it| it.0.clone()).collect());
            }
            _ => {}
        }
    }
    keys
}
