//! The Edit menu's commands, on the selection or on a copy that is being pasted.

use egui::Ui;
use waydown_content::Schema;
use waydown_content::limits::LAYOUT_SIDE;
use waydown_plugin::{Area, Pos};

use super::state::{MapView, OpenMap};
use super::tools::{MapTools, Tool};
use crate::document::Yaml;
use crate::model::drawing::{Clip, Drawing, Stroke};
use crate::ui::panel::{EditCommand, PanelContext, Request};

impl MapView {
    pub(super) fn obey(
        &mut self,
        command: EditCommand,
        ui: &Ui,
        panel: &mut PanelContext,
        map: OpenMap,
        tools: &mut MapTools,
    ) -> Option<Yaml> {
        let (drawing, schema) = (map.drawing, panel.schema());
        match command {
            EditCommand::Cut | EditCommand::Copy => {
                tools.clipboard = Some(drawing.copy(self.selection?, schema));
                // The window reports a paste only while the system's clipboard holds some text.
                ui.ctx().copy_text("Waydown tiles".into());
                return (command == EditCommand::Cut)
                    .then(|| self.obey(EditCommand::Clear, ui, panel, map, tools))?;
            }
            EditCommand::Paste => {
                (self.floating, self.selection) = (tools.clipboard.clone(), None);
                panel.requests.push(Request::Status(
                    "Click to put the copy down. X and Y flip it, and Z rotates it.".into(),
                ));
            }
            EditCommand::Clear => return Some(drawing.painted(&drawing.vacated(self.selection?))),
            EditCommand::SelectAll => {
                (self.selection, tools.tool) = (Some(drawing.area()), Tool::Select)
            }
            EditCommand::FlipAcross => return self.turn(true, 0, panel, map),
            EditCommand::FlipDown => return self.turn(true, 2, panel, map),
            EditCommand::Rotate => return self.turn(false, 1, panel, map),
            EditCommand::Crop => {
                let area = self
                    .selection
                    .take()
                    .filter(|it| it.min != it.max)
                    .or_else(|| drawing.drawn_area())?;
                self.camera.refit();
                return Some(drawing.cropped(area, map.subject.file_type, schema));
            }
            EditCommand::Cancel if self.pick.is_some() => self.pick = None,
            EditCommand::Cancel => (self.selection, self.floating, self.drag) = (None, None, None),
        }
        None
    }

    /// Paints `under`, and then a copy. The canvas grows if that would not fit, so nothing is lost.
    pub(super) fn put_down(
        &mut self,
        clip: &Clip,
        corner: Pos,
        mut under: Stroke,
        schema: Schema,
        OpenMap { drawing, subject }: OpenMap,
    ) -> Option<Yaml> {
        let (whole, last) = (drawing.area(), clip.area(Pos::default()).max);
        let corner = Pos::new(
            corner.x.clamp(0, LAYOUT_SIDE - 1 - last.x),
            corner.y.clamp(0, LAYOUT_SIDE - 1 - last.y),
        );
        let new = *self.selection.insert(clip.area(corner));
        let grown =
            Area::new(whole.min, Pos::new(whole.max.x.max(new.max.x), whole.max.y.max(new.max.y)));
        under.extend(clip.stamped(corner, schema));
        Some(Drawing::read(&drawing.cropped(grown, subject.file_type, schema))?.painted(&under))
    }

    fn turn(
        &mut self,
        mirrored: bool,
        turns: u8,
        panel: &PanelContext,
        map: OpenMap,
    ) -> Option<Yaml> {
        let (drawing, schema) = (map.drawing, panel.schema());
        if let Some(clip) = &mut self.floating {
            *clip = clip.turned(mirrored, turns, schema);
            return None;
        }
        let old = self.selection?;
        let clip = drawing.copy(old, schema).turned(mirrored, turns, schema);
        let turned = self.put_down(&clip, old.min, drawing.vacated(old), schema, map)?;
        if old != drawing.area() {
            return Some(turned);
        }
        // The whole map has turned, so its canvas does too.
        self.camera.refit();
        Some(Drawing::read(&turned)?.cropped(clip.area(old.min), map.subject.file_type, schema))
    }
}
