//! The wires from what sends each signal to what obeys it, and the areas that triggers watch.

use egui::{Align2, FontId, Painter, Stroke, StrokeKind};
use waydown_content::Schema;
use waydown_plugin::{Area, Pos};

use super::state::{MapView, OpenMap};
use crate::model::choice;
use crate::model::drawing::terrain_of;
use crate::model::wiring::Terminal;
use crate::ui::theme;

const MOST_THINGS_SOUGHT: usize = 300;

impl MapView {
    pub(super) fn paint_wiring(
        &self,
        painter: &Painter,
        OpenMap { drawing, subject }: OpenMap,
        schema: Schema,
    ) {
        let mut terminals: Vec<(Area, Terminal)> = Terminal::of_areas(subject.value).collect();
        for (area, _) in &terminals {
            let (fill, pen) = (theme::GOLD.gamma_multiply(0.1), Stroke::new(1.5, theme::GOLD));
            painter.rect(self.camera.area_rect(*area), 0.0, fill, pen, StrokeKind::Inside);
        }
        let things = self.camera.detailed_tiles(drawing.area()).flat_map(|at| {
            drawing.things(at).flat_map(choice::possible).map(move |thing| (at, thing))
        });
        let things =
            things.filter(|(_, it)| terrain_of(it, schema).is_none()).take(MOST_THINGS_SOUGHT);
        terminals.extend(things.map(|(at, thing)| {
            (
                Area::new(at, at),
                Terminal::of_thing(thing, schema, self.analysis.sends(thing, schema)),
            )
        }));
        for (from, sender) in terminals.iter().filter(|it| !it.1.sends.is_empty()) {
            let obeying = terminals
                .iter()
                .filter(|(_, it)| it.obeys.iter().any(|it| sender.sends.contains(it)));
            for (to, _) in obeying {
                self.wire(painter, from.centre(), to.centre());
            }
        }
        for (area, terminal) in terminals.iter().filter(|it| !it.1.logic.is_empty()) {
            let text = painter.layout_no_wrap(
                terminal.logic.join(" + "),
                FontId::proportional(12.0),
                theme::NIGHT,
            );
            let badge = Align2::CENTER_CENTER
                .anchor_size(self.camera.rect(area.min).center_top(), text.size());
            painter.rect_filled(badge.expand(2.0), 4.0, theme::GOLD);
            painter.galley(badge.min, text, theme::NIGHT);
        }
    }

    pub(super) fn wire(&self, painter: &Painter, from: Pos, to: Pos) {
        let ends = [from, to].map(|at| self.camera.rect(at).center());
        painter.extend(egui::Shape::dashed_line(&ends, Stroke::new(2.0, theme::GOLD), 6.0, 4.0));
        painter.circle_filled(ends[1], 4.0, theme::GOLD);
    }
}
