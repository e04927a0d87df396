//! A room, a level or a scenario: the canvas, its tools and its inspector.

mod analysis;
mod canvas;
mod gestures;
mod inspector;
mod overlays;
mod palette;
mod recipe;
mod selection;
mod state;
mod tools;
mod wires;

use std::sync::Arc;

use egui::{CentralPanel, Panel, Sense, Ui};
pub use state::MapView;
use state::OpenMap;
pub use tools::MapTools;
use waydown_plugin::Area;

use super::panel::{PanelContext, Subject};
use crate::document::Yaml;
use crate::model::drawing::Drawing;

impl MapView {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        panel: &mut PanelContext,
        subject: Subject,
        tools: &mut MapTools,
    ) -> Option<Yaml> {
        if self.read.as_ref().is_none_or(|(file, _)| !Arc::ptr_eq(file, subject.file)) {
            self.read = Some((subject.file.clone(), Drawing::read(subject.value).map(Arc::new)));
        }
        let Some(drawing) = self.read.as_ref().and_then(|(_, drawing)| drawing.clone()) else {
            return self.preview.show(ui, panel, subject, tools, &mut self.camera);
        };
        let map = OpenMap { subject, drawing: &drawing };
        if let Some(tile) = subject.jump.and_then(|it| it.tile) {
            self.selection = Some(Area::new(tile, tile));
            self.camera.look_at(tile);
        }
        self.analysis.update(panel, subject);
        tools.read_keys(ui, panel);

        let inspected = Panel::right("inspector")
            .default_size(310.0)
            .min_size(280.0)
            .show(ui, |ui| self.inspector(ui, panel, map, tools))
            .inner;
        Panel::top("tools")
            .show(ui, |ui| ui.horizontal_wrapped(|ui| tools.bar(ui, &mut self.camera)));
        let commanded =
            tools.command.take().and_then(|command| self.obey(command, ui, panel, map, tools));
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
            let painted = self.gesture(ui, &response, panel, map, tools);

            self.paint_canvas(&painter, panel, map, tools);
            self.paint_overlays(&painter, panel, map, tools);
            painted
        });
        inspected.or(commanded).or(painted.inner)
    }
}
