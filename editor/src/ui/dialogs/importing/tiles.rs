//! Choosing which of a map's tiles are walls, beside the room that this gives.

use std::sync::Arc;

use egui::{
    Align2, Color32, FontId, Rect, Response, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, WidgetType, vec2,
};
use waydown_content::{Image, Sheet};
use waydown_import::{Map, TileKind};
use waydown_plugin::{Pos, Tile};
use waydown_scene::Rgba;

use crate::ui::paint::Textures;
use crate::ui::theme;

const COLUMNS: usize = 9;
const BUTTON: Vec2 = vec2(42.0, 56.0);
const HEIGHT: f32 = 200.0;

pub struct Tiles {
    thumbnails: Sheet,
    has_picture: Vec<bool>,
    /// A pixel for each tile of the room.
    preview: Option<Sheet>,
}

impl Tiles {
    pub fn new(map: &Map) -> Self {
        let (thumbnails, has_picture) = map.thumbnails();
        Self { thumbnails, has_picture, preview: None }
    }

    /// Returns whether a choice changed.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        textures: &mut Textures,
        map: &Map,
        walls: &mut [bool],
    ) -> bool {
        ui.label(format!(
            "It is {} x {}. Click a tile to make it a wall, or floor again.",
            map.width, map.height
        ));
        let mut has_changed = false;
        ui.horizontal_top(|ui| {
            let size = vec2(ui.available_width() - HEIGHT - ui.spacing().item_spacing.x, HEIGHT);
            ui.allocate_ui_with_layout(size, egui::Layout::top_down(egui::Align::Min), |ui| {
                let list = ScrollArea::vertical().id_salt("tiles").auto_shrink(false);
                list.show_rows(ui, BUTTON.y, walls.len().div_ceil(COLUMNS), |ui, rows| {
                    for row in rows {
                        ui.horizontal(|ui| {
                            for (index, is_wall) in
                                walls.iter_mut().enumerate().skip(row * COLUMNS).take(COLUMNS)
                            {
                                let is_clicked = self
                                    .button(ui, textures, index, &map.kinds[index], *is_wall)
                                    .clicked();
                                *is_wall ^= is_clicked;
                                has_changed |= is_clicked;
                            }
                        });
                    }
                });
            });
            self.preview.take_if(|_| has_changed);
            let (area, _) = ui.allocate_exact_size(Vec2::splat(HEIGHT), Sense::hover());
            ui.painter().rect_filled(area, 4.0, theme::NIGHT);
            let preview = self.preview.get_or_insert_with(|| preview(map, walls));
            textures.cell(ui.painter(), preview, 0, area, Rgba::WHITE);
        });
        if self.has_picture.contains(&false) {
            ui.weak("A tile shows as its number where its image is missing, or is not a PNG.");
        }
        has_changed
    }

    fn button(
        &self,
        ui: &mut Ui,
        textures: &mut Textures,
        index: usize,
        kind: &TileKind,
        is_wall: bool,
    ) -> Response {
        let (area, response) = ui.allocate_exact_size(BUTTON, Sense::click());
        let name =
            format!("{}{}", kind.name, if kind.is_on_wall_layer { " on a wall layer" } else { "" });
        response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, is_wall, &name));
        let (painter, font) = (ui.painter(), FontId::proportional(11.0));
        let (word, ink) = if is_wall { ("Wall", theme::GOLD) } else { ("Floor", theme::WHITE) };
        let rim = Stroke::new(1.5, if is_wall { theme::GOLD } else { Color32::TRANSPARENT });
        painter.rect(area, 4.0, ui.style().interact(&response).bg_fill, rim, StrokeKind::Inside);
        let picture = Rect::from_min_size(area.min, Vec2::splat(BUTTON.x));
        if self.has_picture[index] {
            textures.cell(painter, &self.thumbnails, index as u32, picture, Rgba::WHITE);
        } else {
            let number = kind.name.rsplit(' ').next().unwrap_or_default();
            painter.text(
                picture.center(),
                Align2::CENTER_CENTER,
                number,
                font.clone(),
                theme::CYAN,
            );
        }
        painter.text(area.center_bottom() - vec2(0.0, 3.0), Align2::CENTER_BOTTOM, word, font, ink);
        let class =
            if kind.class.is_empty() { String::new() } else { format!("\nClass: {}", kind.class) };
        response.on_hover_text(format!("{name}{class}\nUses: {}", kind.uses))
    }
}

fn preview(map: &Map, walls: &[bool]) -> Sheet {
    let tiles = map.tiles(walls);
    let image = Image::from_fn(map.width as u32, map.height as u32, |x, y| {
        let colour = match tiles.tile(Pos::new(x as i32, y as i32)) {
            Tile::Wall => theme::GOLD,
            Tile::Floor => theme::STONE,
            _ => theme::NIGHT,
        };
        colour.to_array().into()
    });
    Sheet { cell_size: image.dimensions(), image: Arc::new(image) }
}
