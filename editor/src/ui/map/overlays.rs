//! What is drawn over a map: sight, reach, routes and areas.

use egui::{Align2, FontId, Painter, Stroke, StrokeKind};
use waydown_content::{Category, Kind, Reference, Shape};
use waydown_plugin::{Area, Pos, Tile};
use waydown_rules::sight;

use super::state::{MapView, OpenMap};
use super::tools::{MapTools, Tool};
use crate::document::Yaml;
use crate::model::choice;
use crate::model::drawing::terrain_of;
use crate::ui::paint::caption;
use crate::ui::panel::PanelContext;
use crate::ui::theme;

impl MapView {
    pub(super) fn paint_overlays(
        &self,
        painter: &Painter,
        panel: &PanelContext,
        map: OpenMap,
        tools: &MapTools,
    ) {
        let (drawing, camera, schema) = (map.drawing, &self.camera, panel.schema());
        let is_current = panel.is_checked();
        if let Some(reached) =
            self.analysis.reached().filter(|_| tools.shows_unreachable && is_current)
        {
            for at in camera
                .detailed_tiles(drawing.area())
                .filter(|&at| !"# +".contains(drawing.letter(at)) && !reached.value(at))
            {
                let square = camera.rect(at).shrink(camera.side() * 0.3);
                // The dark rim keeps it clear over a red thing.
                for pen in [Stroke::new(5.0, theme::NIGHT), Stroke::new(2.0, theme::RED)] {
                    painter.line_segment([square.left_top(), square.right_bottom()], pen);
                    painter.line_segment([square.right_top(), square.left_bottom()], pen);
                }
            }
        }
        let profile =
            |thing: &Yaml| self.analysis.profile(&schema.resolve(Category::Thing, thing.id())?);
        if let Some(eye) =
            self.hovered.filter(|&at| tools.shows_sight && drawing.tile(at) == Tile::Floor)
        {
            let seen = sight::field_where(eye, |at| {
                drawing.tile(at) != Tile::Floor
                    || drawing.things(at).flat_map(choice::possible).any(|it| {
                        profile(it).is_some_and(|it| it.presence.opaque)
                            || terrain_of(it, schema).is_some_and(|it| it.opaque)
                    })
            });
            for at in camera.detailed_tiles(drawing.area()).filter(|&at| !seen.contains(at)) {
                painter.rect_filled(camera.rect(at), 0.0, theme::NIGHT.gamma_multiply(0.72));
            }
        }

        self.paint_wiring(painter, map, schema);
        if let Some(tile) = self.selected_tile() {
            for thing in drawing.things(tile).flat_map(choice::possible) {
                self.paint_places(painter, panel, thing);
            }
        }
        self.paint_pointer(painter, map, tools);
    }

    /// The routes, areas and posts of one thing, and of its overrides.
    fn paint_places(&self, painter: &Painter, panel: &PanelContext, thing: &Yaml) {
        let pen = Stroke::new(2.0, theme::CYAN);
        let overridden = [(Category::Strategy, thing.get(Reference::WITH).get(Kind::STRATEGY))];
        for (category, reference) in [(Category::Thing, thing)].into_iter().chain(overridden) {
            for key in panel.schema().params(category, reference) {
                let value = reference.get(&key.name);
                let places: Vec<Pos> = value.pos().map_or_else(
                    || value.items().iter().filter_map(Yaml::pos).collect(),
                    |at| vec![at],
                );
                let centres = || places.iter().map(|&at| self.camera.rect(at).center());
                match (&key.shape, &places[..]) {
                    (Shape::Area, &[a, b]) => {
                        _ = painter.rect(
                            self.camera.area_rect(Area::new(a, b)),
                            0.0,
                            theme::CYAN.gamma_multiply(0.15),
                            pen,
                            StrokeKind::Inside,
                        )
                    }
                    (Shape::Route | Shape::Position, [_, ..]) => {
                        painter.line(centres().chain(centres().take(1)).collect(), pen);
                        for (number, centre) in (1..).zip(centres()) {
                            painter.circle_filled(centre, 9.0, theme::CYAN);
                            painter.text(
                                centre,
                                Align2::CENTER_CENTER,
                                number,
                                FontId::proportional(12.0),
                                theme::NIGHT,
                            );
                        }
                    }
                    _ => {}
                }
            }
        }
    }

    fn paint_pointer(&self, painter: &Painter, OpenMap { drawing, .. }: OpenMap, tools: &MapTools) {
        let outline = |area, colour, width| {
            _ = painter.rect_stroke(
                self.camera.area_rect(area),
                0.0,
                Stroke::new(width, colour),
                StrokeKind::Inside,
            )
        };
        if let Some(area) = self.selection {
            outline(area, theme::GOLD, 2.0);
        }
        match (self.drag, &self.pick) {
            (Some(drag), Some(pick)) if pick.shape == Shape::Area => {
                outline(Area::new(drag.from, drag.to), theme::CYAN, 2.0)
            }
            (Some(drag), None) if tools.tool == Tool::Link => {
                self.wire(painter, drag.from, drag.to)
            }
            _ => {}
        }
        let Some(at) = self.hovered.filter(|&at| drawing.letters.contains(at)) else { return };
        outline(Area::new(at, at), theme::WHITE, 1.0);
        let hint = self.pick.as_ref().map_or("", |pick| match pick.shape {
            Shape::Route => "Click each stop. Esc ends the route.",
            Shape::Area => "Drag out the area.",
            _ => "Click the place.",
        });
        let line = format!(
            "{at}  {}  {hint}",
            drawing.things(at).map(choice::describe).collect::<Vec<_>>().join(", ")
        );
        caption(painter, line.trim_end().to_owned());
    }
}
