//! A frame table or a tileset: its image, sliced into cells.

mod timeline;

use egui::{
    Align2, CentralPanel, FontId, Panel, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui,
    WidgetInfo, WidgetType, vec2,
};
use timeline::Timeline;
use waydown_content::{Category, FileType, Sheet, SheetKeys};
use waydown_scene::Rgba;

use super::form::Form;
use super::preview::SpritePreview;
use super::theme;
use crate::document::{File, Yaml};
use crate::model::{images, manage};
use crate::ui::panel::{PanelContext, Subject};

const CELL_SIDE: f32 = 64.0;

#[derive(Default)]
pub struct FramesView {
    preview: SpritePreview,
    timeline: Timeline,
    /// Another pack's image, read once.
    borrowed: Option<std::sync::Arc<File>>,
}

impl FramesView {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        panel: &mut PanelContext,
        subject: Subject,
    ) -> Option<Yaml> {
        let (sheet, schema, is_sprite) =
            (self.sheet(panel, subject), panel.schema(), subject.file_type == FileType::Sprite);
        let side = Panel::right("inspector").default_size(300.0).min_size(280.0).show(ui, |ui| {
            ui.add_space(8.0);
            if is_sprite {
                let sprite = schema
                    .resolve(Category::Sprite, subject.id)
                    .and_then(|id| schema.catalog.sprites.get(&id));
                self.preview.show(ui, panel, sprite);
                ui.separator();
            }
            Form::new(panel).file(ui, subject)
        });
        let sheet = match sheet {
            Ok(sheet) => sheet,
            Err(cause) => {
                CentralPanel::default().show(ui, |ui| ui.colored_label(theme::RED, cause));
                return side.inner;
            }
        };
        let timeline = is_sprite.then(|| {
            Panel::bottom("timeline")
                .exact_size(236.0)
                .resizable(false)
                .show(ui, |ui| {
                    ScrollArea::both()
                        .auto_shrink(false)
                        .show(ui, |ui| self.timeline.show(ui, panel, subject.value, &sheet))
                        .inner
                })
                .inner
        });
        let clicked = CentralPanel::default().show(ui, |ui| {
            ui.weak(if is_sprite {
                "Click a cell to add it to the animation below."
            } else {
                "The form on the right names cells by these numbers."
            });
            cells(ui, panel, &sheet)
        });
        side.inner.or(timeline.flatten()).or(clicked
            .inner
            .filter(|_| is_sprite)
            .map(|cell| self.timeline.append(subject.value, cell)))
    }

    fn sheet(&mut self, panel: &PanelContext, subject: Subject) -> Result<Sheet, String> {
        let path = images::image_path(subject.file_type, subject.value)
            .ok_or("It names no image within the pack.")?;
        let read = || manage::read(panel.document, panel.schema().catalog, panel.pack, &path);
        self.borrowed =
            self.borrowed.take().filter(|_| panel.pack != panel.document.pack_id()).or_else(read);
        let image = self
            .borrowed
            .as_ref()
            .ok_or_else(|| format!("{path} is missing."))?
            .image()
            .map_err(|cause| format!("{path}: {cause}"))?;
        let size = subject
            .value
            .get(SheetKeys::FRAME_SIZE)
            .or(subject.value.get(SheetKeys::TILE_SIZE))
            .pos()
            .filter(|it| it.x > 0 && it.y > 0)
            .ok_or("Give it a cell size.")?;
        Some(Sheet { image: image.clone(), cell_size: (size.x as u32, size.y as u32) })
            .filter(|it| it.cells() > 0)
            .ok_or_else(|| {
                format!(
                    "The cell size is larger than the image, which is {} x {}.",
                    image.width(),
                    image.height()
                )
            })
    }
}

/// The cells as they lie in the image. Returns the one that was clicked.
fn cells(ui: &mut Ui, panel: &mut PanelContext, sheet: &Sheet) -> Option<u32> {
    let (columns, pitch) = (sheet.image.width() / sheet.cell_size.0, CELL_SIDE + 6.0);
    let rows = sheet.cells() / columns;
    let shown = ScrollArea::both().auto_shrink(false).show_viewport(ui, |ui, view| {
        let (whole, _) =
            ui.allocate_exact_size(vec2(columns as f32, rows as f32) * pitch, Sense::hover());
        let span = |from: f32, to: f32, count: u32| {
            (from / pitch) as u32..((to / pitch) as u32 + 1).min(count)
        };
        let mut clicked = None;
        for (row, column) in span(view.min.y, view.max.y, rows)
            .flat_map(|row| span(view.min.x, view.max.x, columns).map(move |column| (row, column)))
        {
            let (cell, area) = (
                row * columns + column,
                Rect::from_min_size(
                    whole.min + vec2(column as f32, row as f32) * pitch,
                    vec2(CELL_SIDE, CELL_SIDE),
                ),
            );
            let response = ui.interact(area, ui.id().with(cell), Sense::click());
            response.widget_info(|| {
                WidgetInfo::labeled(WidgetType::Button, true, format!("Cell {cell}"))
            });
            ui.painter().rect(
                area,
                2.0,
                theme::SLATE,
                Stroke::new(1.0, if response.hovered() { theme::GOLD } else { theme::DUSK }),
                StrokeKind::Outside,
            );
            panel.textures.cell(ui.painter(), sheet, cell, area, Rgba::WHITE);
            ui.painter().text(
                area.min + vec2(2.0, 1.0),
                Align2::LEFT_TOP,
                cell,
                FontId::proportional(11.0),
                theme::GOLD,
            );
            clicked = response.clicked().then_some(cell).or(clicked);
        }
        clicked
    });
    shown.inner
}
