//! A sheet's cells, each with its number.

use egui::{
    Align2, FontId, Response, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
    WidgetType, vec2,
};
use waydown_content::Sheet;
use waydown_scene::Rgba;

use crate::ui::paint::Textures;
use crate::ui::theme;

pub const SIDE: f32 = 52.0;
const GAP: f32 = 4.0;
const CAPTION_HEIGHT: f32 = 14.0;

/// A cell as a button. `name` is for a screen reader.
pub fn button(
    ui: &mut Ui,
    textures: &mut Textures,
    (sheet, cell): (&Sheet, u32),
    (name, is_chosen): (&str, bool),
    sense: Sense,
) -> Response {
    let (area, response) = ui.allocate_exact_size(Vec2::splat(SIDE), sense);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, name));
    let rim = if is_chosen {
        theme::GOLD
    } else if response.contains_pointer() {
        theme::MIST
    } else {
        theme::DUSK
    };
    let painter = ui.painter();
    painter.rect(area, 2.0, theme::SLATE, Stroke::new(2.0, rim), StrokeKind::Inside);
    if cell < sheet.cells() {
        textures.cell(painter, sheet, cell, area, Rgba::WHITE);
    }
    let number = painter.layout_no_wrap(cell.to_string(), FontId::proportional(10.0), theme::GOLD);
    let corner = Align2::LEFT_TOP.anchor_size(area.min + vec2(2.0, 2.0), number.size());
    painter.rect_filled(corner, 0.0, theme::NIGHT.gamma_multiply(0.7));
    painter.galley(corner.min, number, theme::GOLD);
    response
}

/// Only the rows in view are drawn. Returns the cell that was clicked, and whether with the right button.
pub fn show(
    ui: &mut Ui,
    textures: &mut Textures,
    (sheet, chosen): (&Sheet, u32),
    caption: impl Fn(u32) -> String,
) -> Option<(u32, bool)> {
    ui.spacing_mut().item_spacing = Vec2::splat(GAP);
    let columns = (((ui.available_width() + GAP) / (SIDE + GAP)) as u32).max(1);
    let (mut clicked, rows) = (None, sheet.cells().div_ceil(columns) as usize);
    ScrollArea::vertical().id_salt("cells").auto_shrink(false).show_rows(
        ui,
        SIDE + CAPTION_HEIGHT,
        rows,
        |ui, rows| {
            for row in rows.map(|it| it as u32) {
                ui.horizontal_top(|ui| {
                    ui.set_height(SIDE + CAPTION_HEIGHT);
                    for cell in row * columns..((row + 1) * columns).min(sheet.cells()) {
                        let response = button(
                            ui,
                            textures,
                            (sheet, cell),
                            (&format!("Cell {cell}"), cell == chosen),
                            Sense::click(),
                        );
                        let words = caption(cell);
                        let mut job = egui::text::LayoutJob::simple_singleline(
                            words.clone(),
                            FontId::proportional(10.0),
                            theme::MIST,
                        );
                        job.wrap = egui::text::TextWrapping::truncate_at_width(SIDE + GAP / 2.0);
                        ui.painter().galley(
                            response.rect.left_bottom(),
                            ui.painter().layout_job(job),
                            theme::MIST,
                        );
                        if response.clicked() || response.secondary_clicked() {
                            clicked = Some((cell, response.secondary_clicked()));
                        }
                        response.on_hover_text(if words.is_empty() { "Not used" } else { &words });
                    }
                });
            }
        },
    );
    clicked
}
