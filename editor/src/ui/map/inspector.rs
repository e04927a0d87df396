//! Beside the canvas: the selected tile's things, the palette, and the file's own fields.

use egui::{DragValue, Frame, Panel, ScrollArea, Ui};
use waydown_content::limits::LAYOUT_SIDE;
use waydown_content::{Category, FileType, Keyed, LayoutKeys, LevelMapKeys};
use waydown_plugin::{Area, Pos};

use super::state::{InspectorPage, MapView, OpenMap};
use super::tools::MapTools;
use crate::document::{Step, Yaml};
use crate::model::blanks;
use crate::model::choice;
use crate::model::drawing::{Cell, Drawing};
use crate::model::shown;
use crate::ui::art_buttons;
use crate::ui::form::Form;
use crate::ui::panel::PanelContext;
use crate::ui::widgets::bold;
use crate::ui::widgets::icon_button;

/// The most of the inspector's height that the selected tile's form takes from the palette.
const FORM_SHARE: f32 = 0.65;
const FORM_MARGIN: f32 = 12.0;

impl MapView {
    pub(super) fn inspector(
        &mut self,
        ui: &mut Ui,
        panel: &mut PanelContext,
        map: OpenMap,
        tools: &mut MapTools,
    ) -> Option<Yaml> {
        let subject = map.subject;
        if subject.jump.is_some_and(|it| it.tile.is_none()) {
            self.page = InspectorPage::Settings;
        }
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            ui.selectable_value(&mut self.page, InspectorPage::Palette, "Palette");
            ui.selectable_value(
                &mut self.page,
                InspectorPage::Settings,
                format!("The {}'s settings", subject.file_type.noun()),
            );
        });
        ui.separator();
        let (page, is_editable) = (ScrollArea::both().auto_shrink(false), panel.is_editable());
        if self.page == InspectorPage::Settings {
            let settings = |ui: &mut Ui| self.settings(ui, panel, map);
            return page.show(ui, |ui| ui.add_enabled_ui(is_editable, settings).inner).inner;
        }
        // The form is in a panel of its own, so that a long palette cannot push it out of sight.
        let height = (self.form_height + FORM_MARGIN).min(ui.available_height() * FORM_SHARE);
        let place = Panel::bottom("tile").frame(Frame::NONE).resizable(false).exact_size(height);
        let form = place.show(ui, |ui| {
            ui.add_space(FORM_MARGIN / 2.0);
            // A deep form scrolls sideways, or it would widen the panel and move the map.
            ScrollArea::both()
                .min_scrolled_height(0.0)
                .auto_shrink(false)
                .show(ui, |ui| ui.add_enabled_ui(is_editable, |ui| self.tile_form(ui, panel, map)))
                .inner
        });
        let needed = form.inner.response.rect.height().round();
        if std::mem::replace(&mut self.form_height, needed) != needed {
            ui.ctx().request_repaint();
        }
        self.palette.show(ui, panel, map, tools);
        form.inner.inner
    }

    fn tile_form(
        &mut self,
        ui: &mut Ui,
        panel: &mut PanelContext,
        OpenMap { drawing, .. }: OpenMap,
    ) -> Option<Yaml> {
        let Some((tile, mut cell)) = self
            .selected_tile()
            .map(|at| (at, drawing.cell(at)))
            .filter(|(_, cell)| !cell.things.is_empty())
        else {
            self.pick = None;
            ui.weak("Right click a thing to set its parameters.");
            return None;
        };
        if cell.things.iter().any(choice::is_choice) {
            ui.checkbox(&mut self.edits_twins, "Change every tile like this one");
        }
        let mut form = Form::new(panel);
        form.pick = Some(&mut self.pick);
        let mut edit = None;
        for (index, thing) in cell.things.iter().enumerate() {
            let is_choice = choice::is_choice(thing);
            let name = if is_choice { "one of these" } else { shown(thing.placed_id()) };
            let head = ui.horizontal_wrapped(|ui| {
                ui.label(bold(format!("{name} at {tile}")));
                let removes = icon_button(ui, "×", &format!("Remove {name}")).clicked();
                let varies = !is_choice
                    && icon_button(ui, "One of…", &format!("Leave {name} to chance")).clicked();
                removes.then_some(Yaml::Null).or(varies.then(|| choice::maybe(thing)))
            });
            let body = ui.push_id((tile.x, tile.y), |ui| {
                form.inside(ui, Step::Index(index), |form, ui| {
                    if is_choice {
                        form.one_of(ui, thing)
                    } else {
                        form.params(ui, Category::Thing, thing)
                    }
                })
            });
            edit = head.inner.or(body.inner).map(|it| (index, it)).or(edit);
        }
        let (index, thing) = edit?;
        cell.things.splice(index..=index, Some(thing).filter(|it| !it.is_null()));
        Some(self.with_tile(drawing, tile, cell))
    }

    /// The file, once the form has changed a tile.
    pub(super) fn with_tile(&self, drawing: &Drawing, tile: Pos, cell: Cell) -> Yaml {
        let spreads = self.edits_twins && drawing.things(tile).any(choice::is_choice);
        let tiles = if spreads { drawing.twins(tile).collect() } else { vec![tile] };
        drawing.painted(&tiles.into_iter().map(|at| (at, cell.clone())).collect())
    }

    fn settings(
        &mut self,
        ui: &mut Ui,
        panel: &mut PanelContext,
        map @ OpenMap { drawing, subject }: OpenMap,
    ) -> Option<Yaml> {
        if subject.file_type != FileType::Scenario {
            let tileset = map.scenery(panel.schema()).tileset.map(|it| &it.id);
            art_buttons::show(ui, panel, subject.path, (FileType::Tileset, tileset));
        }
        let size = (drawing.letters.width(), drawing.letters.height());
        let (mut width, mut height) = self.new_size.unwrap_or(size);
        let resizes = ui.horizontal(|ui| {
            ui.label("Size");
            for side in [&mut width, &mut height] {
                ui.add(DragValue::new(side).range(3..=LAYOUT_SIDE).speed(0.2));
            }
            ui.add_enabled((width, height) != size, egui::Button::new("Resize"))
                .on_hover_text("The top left stays. To make room there, select all and drag.")
                .clicked()
        });
        self.new_size = Some((width, height)).filter(|&it| it != size && !resizes.inner);
        if resizes.inner {
            self.camera.refit();
            return Some(drawing.cropped(
                Area::new(Pos::default(), Pos::new(width - 1, height - 1)),
                subject.file_type,
                panel.schema(),
            ));
        }
        let mut form = Form::new(panel);
        form.pick = Some(&mut self.pick);
        if subject.file_type != FileType::Level {
            return form.file_keys(ui, subject);
        }
        let edited = form.record(
            ui,
            FileType::Level.keys().iter().filter(|it| it.name != LevelMapKeys::RECIPE),
            subject.value,
        );
        let generates = ui.button("Generate it from a recipe instead").clicked();
        let undrawn = || {
            LayoutKeys::keys()
                .iter()
                .fold(subject.value.clone(), |file, key| file.with(&key.name, Yaml::Null))
        };
        generates.then(|| undrawn().with(LevelMapKeys::RECIPE, blanks::recipe())).or(edited)
    }
}
