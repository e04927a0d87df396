//! What pressing, dragging and letting go do with each tool.

use egui::{Response, Ui};
use waydown_content::Shape;
use waydown_plugin::{Area, Pos};

use super::state::{Drag, MapView, OpenMap};
use super::tools::{Brush, MapTools, Tool};
use crate::document::{Step, Yaml};
use crate::model::drawing::{Cell, Stroke};
use crate::model::links::Linker;
use crate::model::lists::pushed;
use crate::model::shapes;
use crate::ui::camera::Camera;
use crate::ui::form::Pick;
use crate::ui::panel::{PanelContext, Request};

impl MapView {
    /// Returns the file once a gesture has changed it.
    pub(super) fn gesture(
        &mut self,
        ui: &Ui,
        response: &Response,
        panel: &mut PanelContext,
        map: OpenMap,
        tools: &mut MapTools,
    ) -> Option<Yaml> {
        let (drawing, schema) = (map.drawing, panel.schema());
        if let Some(at) =
            self.hovered.filter(|&at| response.secondary_clicked() && drawing.letters.contains(at))
        {
            let cell = drawing.cell(at);
            (self.selection, self.pick, self.floating) = (Some(Area::new(at, at)), None, None);
            tools.brush = if cell.things.is_empty() {
                Brush::Symbol(cell.symbol)
            } else {
                Brush::Picked(cell)
            };
        }
        let (pressed, is_down) =
            ui.input(|input| (input.pointer.primary_pressed(), input.pointer.primary_down()));
        // The pointer may have moved on since it was pressed, if frames are slow.
        let pressed_at = ui
            .input(|input| input.pointer.press_origin())
            .map(|it| self.camera.tile_under(it))
            .or(self.hovered);
        if let Some(at) = pressed_at.filter(|_| {
            pressed
                && (response.is_pointer_button_down_on() || response.clicked())
                && !Camera::is_panning(ui)
        }) {
            let moving = self
                .selection
                .filter(|it| tools.tool == Tool::Select && it.contains(at) && self.pick.is_none());
            self.drag = Some(Drag { from: at, to: at, moving });
        }
        let Some(mut drag) = self.drag else {
            self.stroke = self
                .floating
                .as_ref()
                .zip(self.hovered)
                .map(|(clip, at)| clip.stamped(at, schema))
                .unwrap_or_default();
            return None;
        };
        let last = std::mem::replace(&mut drag.to, self.hovered.unwrap_or(self.drag?.to));
        self.drag = is_down.then_some(drag);
        if let Some(clip) = self.floating.take_if(|_| !is_down) {
            self.stroke.clear();
            return self.put_down(&clip, drag.to, Stroke::new(), schema, map);
        } else if let Some(pick) = self.pick.clone() {
            return (!is_down).then(|| self.picked(pick, drag, map)).flatten();
        } else if tools.tool == Tool::Link && self.floating.is_none() {
            return (!is_down).then(|| self.linked(drag, panel, map)).flatten();
        } else if self.floating.is_none() && (pressed || last != drag.to || !is_down) {
            self.draw(drag, last, !is_down, panel, map, tools);
        }
        let stroke = if is_down { return None } else { std::mem::take(&mut self.stroke) };
        (!stroke.is_empty()).then(|| drawing.painted(&stroke))
    }

    fn draw(
        &mut self,
        drag: Drag,
        last: Pos,
        is_done: bool,
        panel: &mut PanelContext,
        OpenMap { drawing, .. }: OpenMap,
        tools: &MapTools,
    ) {
        let (schema, whole) = (panel.schema(), drawing.area());
        let inside = |at: Pos| Pos::new(at.x.clamp(0, whole.max.x), at.y.clamp(0, whole.max.y));
        let area = Area::new(inside(drag.from), inside(drag.to));
        let paint = |tiles: Vec<Pos>| {
            tiles
                .into_iter()
                .filter(|&at| whole.contains(at))
                .map(|at| (at, tools.brush.applied_to(drawing.cell(at), schema)))
                .collect::<Stroke>()
        };
        match (tools.tool, drag.moving) {
            // A layout has one start, so every tool paints it on a single tile.
            (Tool::Brush | Tool::Line | Tool::Rectangle | Tool::Fill, _)
                if tools.brush == Brush::Symbol('@') =>
            {
                self.stroke = paint(vec![drag.to])
            }
            (Tool::Brush, _) => self.stroke.extend(paint(shapes::line(last, drag.to))),
            (Tool::Line, _) => self.stroke = paint(shapes::line(drag.from, drag.to)),
            (Tool::Rectangle, _) => self.stroke = paint(area.tiles().collect()),
            (Tool::Room, _) => {
                let cell = |at| {
                    if shapes::is_on_rim(area, at) {
                        Cell::bare('#')
                    } else if "# +".contains(drawing.letter(at)) {
                        Cell::bare('.')
                    } else {
                        drawing.cell(at)
                    }
                };
                self.stroke = area.tiles().map(|at| (at, cell(at))).collect();
            }
            (Tool::Fill, _) if is_done => {
                self.stroke = paint(shapes::flood(&drawing.letters, drag.to))
            }
            (Tool::Erase, _) => {
                let is_furnished = |at| {
                    !"#. +".contains(drawing.letter(at)) || drawing.things(at).next().is_some()
                };
                let tiles = shapes::line(last, drag.to)
                    .into_iter()
                    .filter(|&at| is_furnished(at) || !is_furnished(drag.from));
                self.stroke.extend(
                    tiles.map(|at| {
                        (at, Cell::bare(if is_furnished(drag.from) { '.' } else { ' ' }))
                    }),
                );
            }
            (Tool::Select, Some(moving)) if drag.from != drag.to => {
                let (clip, corner) = (
                    drawing.copy(moving, schema),
                    moving.min.offset(drag.to.x - drag.from.x, drag.to.y - drag.from.y),
                );
                let (width, height) = (moving.max.x - moving.min.x, moving.max.y - moving.min.y);
                // The move stops at the edge of the map, so that no tile is lost.
                let corner = Pos::new(
                    corner.x.min(whole.max.x - width).max(0),
                    corner.y.min(whole.max.y - height).max(0),
                );
                self.stroke = drawing
                    .vacated(moving)
                    .into_iter()
                    .chain(clip.stamped(corner, schema))
                    .collect();
                self.selection = Some(clip.area(corner));
            }
            (Tool::Select, moving) => {
                self.stroke.clear();
                self.selection = moving.filter(|_| !is_done).or(Some(area));
            }
            (Tool::Fill | Tool::Link, _) => {}
        }
        // Selects a thing that was just placed, so that its form shows.
        if is_done
            && tools.tool == Tool::Brush
            && drag.from == drag.to
            && whole.contains(drag.to)
            && !matches!(tools.brush, Brush::Symbol(_) | Brush::Terrain(_))
        {
            self.selection = Some(area);
        }
    }

    fn linked(
        &self,
        drag: Drag,
        panel: &mut PanelContext,
        OpenMap { drawing, subject }: OpenMap,
    ) -> Option<Yaml> {
        let (schema, file_type, file) = (panel.schema(), subject.file_type, subject.value);
        let linker = Linker {
            drawing,
            file_type,
            file,
            schema,
            sends: &|it| self.analysis.sends(it, schema),
        };
        let (file, status) = match linker.link((drag.from, drag.to), self.selection) {
            Ok((file, status)) => (Some(file), status),
            Err(refusal) => (None, refusal),
        };
        panel.requests.push(Request::Status(status));
        file
    }

    fn picked(
        &mut self,
        pick: Pick,
        drag: Drag,
        OpenMap { drawing, subject }: OpenMap,
    ) -> Option<Yaml> {
        if !drawing.letters.contains(drag.from) || !drawing.letters.contains(drag.to) {
            return None;
        }
        // A path in a tile's form begins with the number of a thing, and one in the file's with a key.
        let tile = match pick.path.first()? {
            Step::Index(_) => Some(self.selected_tile()?),
            Step::Key(_) => None,
        };
        let things =
            tile.map_or_else(|| subject.value.clone(), |it| Yaml::List(drawing.cell(it).things));
        let value = match pick.shape {
            Shape::Route => pushed(things.at(&pick.path), drag.to.into()),
            Shape::Area => Yaml::List(vec![
                Area::new(drag.from, drag.to).min.into(),
                Area::new(drag.from, drag.to).max.into(),
            ]),
            _ => drag.to.into(),
        };
        self.pick.take_if(|it| it.shape != Shape::Route);
        let edited = things.with_at(&pick.path, value);
        let Some(tile) = tile else { return Some(edited) };
        Some(self.with_tile(
            drawing,
            tile,
            Cell { things: edited.items().to_vec(), ..drawing.cell(tile) },
        ))
    }
}
