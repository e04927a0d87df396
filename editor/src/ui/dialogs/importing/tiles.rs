//! Choosing which of a map's tiles are walls and which are terrain, beside the room that this gives.

use std::sync::Arc;

use egui::{
    Align2, Color32, ComboBox, FontId, Rect, Response, ScrollArea, Sense, Stroke, StrokeKind, Ui,
    Vec2, WidgetInfo, WidgetType, vec2,
};
use waydown_content::{Colour, Image, Schema, Sheet, Terrain};
use waydown_import::{Map, TileKind};
use waydown_plugin::{Pos, Tile};
use waydown_scene::Rgba;

use crate::model::import::TileChoices;
use crate::model::jobs::{Job, Jobs};
use crate::ui::paint::Textures;
use crate::ui::theme;

const COLUMNS: usize = 9;
const BUTTON: Vec2 = vec2(42.0, 56.0);
const HEIGHT: f32 = 200.0;

pub struct Tiles {
    /// A cell for each kind, and whether it has a picture.
    thumbnails: Option<(Sheet, Vec<bool>)>,
    reading: Option<Job<(Sheet, Vec<bool>)>>,
    /// A pixel for each tile of the room.
    preview: Option<Sheet>,
    /// The id of the terrain that a click gives a tile. Without one, a click makes it wall or floor.
    brush: Option<String>,
}

impl Tiles {
    pub fn new(map: &Arc<Map>, jobs: &Jobs) -> Self {
        let map = map.clone();
        Self {
            thumbnails: None,
            reading: Some(jobs.start(move |_| Ok(map.thumbnails()))),
            preview: None,
            brush: None,
        }
    }

    pub fn forget_preview(&mut self) {
        self.preview = None;
    }

    /// Returns whether a choice changed.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        textures: &mut Textures,
        (map, schema): (&Map, Schema),
        choices: &mut TileChoices,
    ) -> bool {
        if let Some(read) = Job::take_result(&mut self.reading) {
            self.thumbnails = read.ok();
        }
        ui.horizontal(|ui| {
            let label =
                ui.label(format!("It is {} x {}. A click makes a tile", map.width, map.height));
            let usual = "a wall, or floor again";
            let chosen = self.brush.as_deref().and_then(|it| schema.catalog.terrains.get(it));
            let list = ComboBox::from_id_salt("brush")
                .selected_text(chosen.map_or(usual, |it| &it.name))
                .show_ui(ui, |ui| {
                    ui.selectable_value(&mut self.brush, None, usual);
                    for terrain in schema.catalog.terrains.values() {
                        ui.selectable_value(
                            &mut self.brush,
                            Some(terrain.id.to_string()),
                            &terrain.name,
                        );
                    }
                });
            list.response.labelled_by(label.id);
        });
        let mut has_changed = false;
        ui.horizontal_top(|ui| {
            let size = vec2(ui.available_width() - HEIGHT - ui.spacing().item_spacing.x, HEIGHT);
            ui.allocate_ui_with_layout(size, egui::Layout::top_down(egui::Align::Min), |ui| {
                let list = ScrollArea::vertical().id_salt("tiles").auto_shrink(false);
                list.show_rows(ui, BUTTON.y, map.kinds.len().div_ceil(COLUMNS), |ui, rows| {
                    for row in rows {
                        ui.horizontal(|ui| {
                            for (index, kind) in
                                map.kinds.iter().enumerate().skip(row * COLUMNS).take(COLUMNS)
                            {
                                let terrain = choices.terrain(index, schema);
                                let is_wall = choices.walls[index] && terrain.is_none();
                                if self
                                    .button(ui, textures, index, kind, (is_wall, terrain))
                                    .clicked()
                                {
                                    let is_undone =
                                        terrain.map(|it| it.id.as_str()) == self.brush.as_deref();
                                    choices.walls[index] = self.brush.is_none() && !is_wall;
                                    choices.terrains[index] = self
                                        .brush
                                        .clone()
                                        .filter(|_| !is_undone)
                                        .unwrap_or_default();
                                    has_changed = true;
                                }
                            }
                        });
                    }
                });
            });
            self.preview.take_if(|_| has_changed);
            let (area, _) = ui.allocate_exact_size(Vec2::splat(HEIGHT), Sense::hover());
            ui.painter().rect_filled(area, 4.0, theme::NIGHT);
            let preview = self.preview.get_or_insert_with(|| preview(map, choices, schema));
            textures.cell(ui.painter(), preview, 0, area, Rgba::WHITE);
        });
        if self.thumbnails.as_ref().is_some_and(|(_, has_picture)| has_picture.contains(&false)) {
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
        (is_wall, terrain): (bool, Option<&Terrain>),
    ) -> Response {
        let (area, response) = ui.allocate_exact_size(BUTTON, Sense::click());
        let name = kind.label();
        response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, is_wall, &name));
        let (painter, font) = (ui.painter(), FontId::proportional(11.0));
        let (word, ink) = match terrain {
            Some(terrain) => (terrain.name.as_str(), theme::CYAN),
            None if is_wall => ("Wall", theme::GOLD),
            None => ("Floor", theme::WHITE),
        };
        let rim = Stroke::new(1.5, if is_wall { theme::GOLD } else { Color32::TRANSPARENT });
        painter.rect(area, 4.0, ui.style().interact(&response).bg_fill, rim, StrokeKind::Inside);
        let picture = Rect::from_min_size(area.min, Vec2::splat(BUTTON.x));
        if let Some((sheet, _)) =
            self.thumbnails.as_ref().filter(|(_, has_picture)| has_picture[index])
        {
            textures.cell(painter, sheet, index as u32, picture, Rgba::WHITE);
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
        painter.with_clip_rect(area).text(
            area.center_bottom() - vec2(0.0, 3.0),
            Align2::CENTER_BOTTOM,
            word,
            font,
            ink,
        );
        let class =
            if kind.class.is_empty() { String::new() } else { format!("\nClass: {}", kind.class) };
        response.on_hover_text(format!("{name}{class}\nUses: {}", kind.uses))
    }
}

fn preview(map: &Map, choices: &TileChoices, schema: Schema) -> Sheet {
    let tiles = choices.tiles(map, schema);
    let mut image = Image::from_fn(map.width as u32, map.height as u32, |x, y| {
        let colour = match tiles.tile(Pos::new(x as i32, y as i32)) {
            Tile::Wall => theme::GOLD,
            Tile::Floor => theme::STONE,
            _ => theme::NIGHT,
        };
        colour.to_array().into()
    });
    for (at, terrain) in choices.laid(map, schema).filter(|(at, _)| tiles.is_floor(*at)) {
        let Colour(red, green, blue) = terrain.colour;
        image.put_pixel(at.x as u32, at.y as u32, [red, green, blue, u8::MAX].into());
    }
    Sheet::whole(image)
}
