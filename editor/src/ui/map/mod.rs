//! A room, a level or a scenario: the canvas, its tools and its inspector.

mod canvas;
mod gestures;
mod inspector;
mod overlays;
mod palette;
mod recipe;
mod selection;
mod tools;

use std::sync::Arc;

use canvas::{Camera, Scenery};
use egui::{CentralPanel, Panel, Sense, Ui};
use gestures::Drag;
use overlays::Insight;
use recipe::RecipePreview;
pub use tools::{MapCommand, Tools};
use waydown_content::Category;
use waydown_plugin::{Area, Pos};

use super::form::Pick;
use super::tabs::Subject;
use super::workspace::Desk;
use crate::document::{File, Yaml};
use crate::model::choice;
use crate::model::drawing::{Clip, Drawing, Stroke};

#[derive(Default)]
pub struct MapView {
    /// The drawing, with the file that it was read from.
    read: Option<(Arc<File>, Option<Arc<Drawing>>)>,
    camera: Camera,
    /// What the gesture under way will paint. It becomes one edit when the button is let go.
    stroke: Stroke,
    drag: Option<Drag>,
    selection: Option<Area>,
    /// A copy that follows the pointer until it is put down.
    floating: Option<Clip>,
    pick: Option<Pick>,
    hovered: Option<Pos>,
    insight: Insight,
    preview: RecipePreview,
    new_size: Option<(i32, i32)>,
    page: inspector::Page,
    /// Of the selected tile's form, on the last frame.
    form_height: f32,
    /// Whether an edit to a tile with a choice goes to every tile like it.
    edits_twins: bool,
}

/// What one frame of the map view works on.
#[derive(Clone, Copy)]
struct Board<'a> {
    subject: Subject<'a>,
    drawing: &'a Drawing,
}

impl MapView {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        desk: &mut Desk,
        subject: Subject,
        tools: &mut Tools,
    ) -> Option<Yaml> {
        if self.read.as_ref().is_none_or(|(file, _)| !Arc::ptr_eq(file, subject.file)) {
            self.read = Some((subject.file.clone(), Drawing::read(subject.value).map(Arc::new)));
        }
        let Some(drawing) = self.read.as_ref().and_then(|(_, drawing)| drawing.clone()) else {
            return self.preview.show(ui, desk, subject, tools, &mut self.camera);
        };
        let board = Board { subject, drawing: &drawing };
        if let Some(tile) = subject.jump.and_then(|it| it.tile) {
            self.selection = Some(Area::new(tile, tile));
            self.camera.look_at(tile);
        }
        self.insight.update(desk, subject);
        tools.read_keys(ui, desk);

        let inspected = Panel::right("inspector")
            .default_size(310.0)
            .min_size(280.0)
            .show(ui, |ui| self.inspector(ui, desk, board, tools))
            .inner;
        Panel::top("tools")
            .show(ui, |ui| ui.horizontal_wrapped(|ui| tools.bar(ui, &mut self.camera)));
        let commanded =
            tools.command.take().and_then(|command| self.obey(command, ui, desk, board, tools));
        let painted = CentralPanel::no_frame().show(ui, |ui| {
            let (response, painter) =
                ui.allocate_painter(ui.available_size(), Sense::CLICK | Sense::DRAG);
            response
                .widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Other, true, "Canvas"));
            self.camera.steer(ui, &response, drawing.area());
            self.hovered = response
                .hover_pos()
                .or(response.interact_pointer_pos())
                .map(|it| self.camera.tile_under(it));
            let painted = self.gesture(ui, &response, desk, board, tools);

            let schema = desk.schema();
            let tileset = subject
                .value
                .get("tileset")
                .text()
                .and_then(|it| schema.resolve(Category::Tileset, it));
            let scenery = Scenery::new(schema, tileset.as_ref(), drawing.area());
            let letter =
                |at| self.stroke.get(&at).map_or_else(|| drawing.letter(at), |cell| cell.ground);
            scenery.paint(&painter, desk.textures, &self.camera, letter, tools.shows_grid);
            for at in self.camera.detailed_tiles(drawing.area()) {
                let things: Vec<&Yaml> = self.stroke.get(&at).map_or_else(
                    || drawing.things(at).collect(),
                    |cell| cell.things.iter().collect(),
                );
                let is_unknown =
                    !self.stroke.contains_key(&at) && !drawing.knows(drawing.letter(at));
                let mut kinds: Vec<_> = things
                    .iter()
                    .flat_map(|it| choice::likeliest(it))
                    .map(|it| schema.resolve(Category::Thing, it.id()))
                    .chain(is_unknown.then_some(None))
                    .collect();
                kinds.sort_by_key(|id| {
                    id.as_ref().and_then(|it| self.insight.profile(it)).map(|it| it.z)
                });
                kinds.iter().for_each(|id| {
                    scenery.thing(&painter, desk.textures, self.camera.rect(at), id.as_ref())
                });
                if things.into_iter().any(choice::is_choice) {
                    canvas::die(&painter, self.camera.rect(at));
                }
            }
            self.paint_overlays(&painter, desk, board, tools);
            painted
        });
        inspected.or(commanded).or(painted.inner)
    }

    /// The tile whose things the inspector shows.
    fn selected_tile(&self) -> Option<Pos> {
        self.selection.filter(|it| it.min == it.max).map(|it| it.min)
    }
}
