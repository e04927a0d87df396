//! One animation's frames, in order, with their times.

use egui::{
    Button, DragValue, Sense, Slider, Stroke, StrokeKind, TextEdit, Ui, WidgetInfo, WidgetType,
    vec2,
};
use waydown_content::limits::FRAME_MS;
use waydown_content::{Animation, FrameKeys, Key, Keyed, Shape, Sheet, Sprite, Worded};
use waydown_import::STANDARD_NAMES;
use waydown_scene::Rgba;

use crate::document::{Step, Yaml};
use crate::ui::form::Form;
use crate::ui::panel::PanelContext;
use crate::ui::widgets::icon_button;
use crate::ui::{paint, theme};

const USUAL_MS: i32 = Animation::USUAL_MS as i32;

/// One frame of an animation: the cell of the sheet that shows, and for how long.
#[derive(Clone, Copy)]
struct TimedCell {
    cell: i32,
    ms: i32,
    is_hit: bool,
}

pub struct Timeline {
    /// The animation being edited. If it does not exist, the first cell that is clicked makes it.
    name: String,
    other_name: String,
    cursor: usize,
    is_playing: bool,
    onion_skin: bool,
}

impl Default for Timeline {
    fn default() -> Self {
        Self {
            name: STANDARD_NAMES[0].into(),
            other_name: String::new(),
            cursor: 0,
            is_playing: false,
            onion_skin: false,
        }
    }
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

impl Timeline {
    pub fn append(&mut self, table: &Yaml, cell: u32) -> Yaml {
        let animation = table.at(&self.path());
        let mut frames = frames_of(animation);
        frames.push(TimedCell {
            cell: cell as i32,
            ms: frames.last().map_or(USUAL_MS, |it| it.ms),
            is_hit: false,
        });
        self.cursor = frames.len() - 1;
        table.clone().with_at(&self.path(), with_frames(animation, &frames))
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        panel: &mut PanelContext,
        table: &Yaml,
        sheet: &Sheet,
    ) -> Option<Yaml> {
        ui.add_space(4.0);
        ui.horizontal_wrapped(|ui| self.names(ui, table));
        let animation = table.at(&self.path());
        let mut frames = frames_of(animation);
        if frames.is_empty() {
            ui.weak(format!("There is no `{}` yet. Click cells above to make it.", self.name));
            return None;
        }
        let edited = ui.add_enabled_ui(panel.is_editable(), |ui| {
            let changed = ui.horizontal(|ui| self.strip(ui, panel, &mut frames, sheet)).inner;
            changed.then(|| with_frames(animation, &frames))
        });
        let options = ui.horizontal_top(|ui| {
            self.scrubber(ui, panel, &frames_of(animation), sheet);
            ui.separator();
            ui.add_enabled_ui(panel.is_editable(), |ui| {
                ui.vertical(|ui| {
                    Form::new(panel).record(ui, &options(table, &self.name), animation)
                })
                .inner
            })
            .inner
        });
        edited
            .inner
            .or(options.inner)
            .map(|animation| table.clone().with_at(&self.path(), animation))
    }

    fn path(&self) -> [Step; 2] {
        [Step::Key(Sprite::ANIMATIONS.into()), Step::Key(self.name.clone())]
    }

    fn names(&mut self, ui: &mut Ui, table: &Yaml) {
        let own = table.get(Sprite::ANIMATIONS).entries().iter().map(|(name, _)| name.as_str());
        for name in STANDARD_NAMES.into_iter().chain(own.filter(|it| !STANDARD_NAMES.contains(it)))
        {
            let is_empty = table.get(Sprite::ANIMATIONS).get(name).is_null();
            let colour = if is_empty && self.name != name {
                theme::STONE.lerp_to_gamma(theme::WHITE, 0.4)
            } else {
                theme::WHITE
            };
            if ui
                .selectable_label(self.name == name, egui::RichText::new(name).color(colour))
                .clicked()
            {
                (self.name, self.cursor) = (name.to_owned(), 0);
            }
        }
        if ui
            .add(
                TextEdit::singleline(&mut self.other_name)
                    .hint_text("another name")
                    .desired_width(100.0),
            )
            .changed()
            && !self.other_name.trim().is_empty()
        {
            self.name = self.other_name.trim().to_owned();
        }
    }

    /// Returns whether the frames changed.
    fn strip(
        &mut self,
        ui: &mut Ui,
        panel: &mut PanelContext,
        frames: &mut Vec<TimedCell>,
        sheet: &Sheet,
    ) -> bool {
        let (mut changed, mut moved, mut removed, mut hit) = (false, None, None, None);
        for (index, frame) in frames.iter_mut().enumerate() {
            ui.vertical(|ui| {
                let (area, response) =
                    ui.allocate_exact_size(vec2(72.0, 52.0), Sense::click_and_drag());
                response.widget_info(|| {
                    WidgetInfo::labeled(WidgetType::Button, true, format!("Frame {index}"))
                });
                response.dnd_set_drag_payload(index);
                moved =
                    response.dnd_release_payload::<usize>().map(|from| (*from, index)).or(moved);
                let is_highlighted =
                    self.cursor == index || response.dnd_hover_payload::<usize>().is_some();
                ui.painter().rect(
                    area,
                    2.0,
                    theme::SLATE,
                    Stroke::new(2.0, if is_highlighted { theme::GOLD } else { theme::DUSK }),
                    StrokeKind::Inside,
                );
                panel.textures.cell(
                    ui.painter(),
                    sheet,
                    frame.cell as u32 % sheet.cells(),
                    area,
                    Rgba::WHITE,
                );
                if response.on_hover_text("Drag to reorder").clicked() {
                    (self.cursor, self.is_playing) = (index, false);
                }
                changed |= ui
                    .add_sized(
                        [72.0, 18.0],
                        DragValue::new(&mut frame.ms).range(1..=FRAME_MS).suffix(" ms"),
                    )
                    .changed();
                ui.horizontal(|ui| {
                    let button = ui
                        .add(Button::new("Hit").small().selected(frame.is_hit))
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
            frames
                .iter_mut()
                .enumerate()
                .for_each(|(index, frame)| frame.is_hit = index == hit && !frame.is_hit);
        } else if let Some((from, to)) = moved.filter(|(from, _)| *from < frames.len()) {
            let frame = frames.remove(from);
            frames.insert(to, frame);
        } else if let Some(index) = removed {
            frames.remove(index);
        }
        changed || hit.or(removed).is_some() || moved.is_some()
    }

    fn scrubber(
        &mut self,
        ui: &mut Ui,
        panel: &mut PanelContext,
        frames: &[TimedCell],
        sheet: &Sheet,
    ) {
        if self.is_playing {
            let times = || frames.iter().map(|it| f64::from(it.ms));
            self.cursor = paint::animate(ui.ctx(), panel.now, |now| paint::frame_at(times(), now));
        }
        let (count, (area, _)) =
            (frames.len(), ui.allocate_exact_size(vec2(88.0, 88.0), Sense::hover()));
        self.cursor = self.cursor.min(count - 1);
        ui.painter().rect_filled(area, 4.0, theme::SLATE);
        let ghosts = [(count - 1, Rgba([1.0, 0.4, 0.4, 0.4])), (1, Rgba([0.4, 0.7, 1.0, 0.4]))]
            .into_iter()
            .filter(|_| self.onion_skin);
        for (ahead, tint) in ghosts.chain([(0, Rgba::WHITE)]) {
            panel.textures.cell(
                ui.painter(),
                sheet,
                frames[(self.cursor + ahead) % count].cell as u32 % sheet.cells(),
                area,
                tint,
            );
        }
        ui.vertical(|ui| {
            ui.horizontal(|ui| {
                for (face, name, ahead) in
                    [("◀", "Previous frame", count - 1), ("▶", "Next frame", 1)]
                {
                    if icon_button(ui, face, name).clicked() {
                        (self.cursor, self.is_playing) = ((self.cursor + ahead) % count, false);
                    }
                }
                ui.toggle_value(&mut self.is_playing, "Loop");
            });
            // Short, so that the form beside it fits in the smallest window.
            ui.spacing_mut().slider_width = 52.0;
            self.is_playing &= !ui.add(Slider::new(&mut self.cursor, 0..=count - 1)).changed();
            ui.checkbox(&mut self.onion_skin, "Onion skin");
        });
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
