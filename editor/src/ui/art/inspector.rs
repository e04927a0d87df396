//! Beside the canvas: the art as the game shows it, its cells, and its file's own fields.

use egui::{Button, DragValue, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, vec2};
use waydown_content::limits::IMAGE_SIDE;
use waydown_content::{Category, Sprite, Tileset};
use waydown_scene::{INSIDE, TerrainLook};

use super::timeline::{self, Timeline};
use super::{OpenArt, cell_list, tiles};
use crate::document::Yaml;
use crate::model::art::{cells, meanings};
use crate::ui::form::Form;
use crate::ui::panel::{PanelContext, Request};
use crate::ui::preview::SpritePreview;
use crate::ui::scenery::usual_tileset;
use crate::ui::{animation, paint, sample_scenes, theme};

const ROOM_HEIGHT: f32 = 224.0;
const POND_HEIGHT: f32 = 160.0;
const POND_FRAME_MS: f64 = 120.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Cells,
    Animation,
    Settings,
}

#[derive(Default)]
pub struct Inspector {
    page: Page,
    preview: SpritePreview,
    new_size: Option<(u32, u32)>,
}

impl Inspector {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        panel: &mut PanelContext,
        art: OpenArt,
        (timeline, cell): (&mut Timeline, &mut u32),
    ) -> Option<Yaml> {
        let table = art.subject.value;
        ui.add_space(6.0);
        if art.is_sprite() {
            self.sprite(ui, panel, art, &timeline.name);
        } else {
            sample_room(ui, panel, art, cell);
        }
        if art.subject.jump.is_some() {
            self.page = Page::Settings;
        }
        ui.horizontal(|ui| {
            ui.selectable_value(&mut self.page, Page::Cells, "Cells");
            if art.is_sprite() {
                ui.selectable_value(&mut self.page, Page::Animation, "Animation");
            }
            ui.selectable_value(&mut self.page, Page::Settings, "Settings");
        });
        ui.separator();
        match self.page {
            Page::Cells if art.is_sprite() => {
                let add = Button::new(format!("Add cell {cell} to {}", timeline.name)).truncate();
                let add = ui
                    .add_enabled(panel.is_editable(), add)
                    .on_hover_text("So does a right click on a cell");
                let clicked = cell_list::show(ui, panel.textures, (art.sheet, *cell), |it| {
                    timeline::users(table, it)
                });
                let (clicked, adds) = clicked.unwrap_or((*cell, add.clicked()));
                *cell = clicked;
                (adds && panel.is_editable()).then(|| timeline.with_frame(table, clicked))
            }
            Page::Cells => {
                let edited = ui
                    .add_enabled_ui(panel.is_editable(), |ui| tiles::meanings_of(ui, table, *cell))
                    .inner;
                let clicked = cell_list::show(ui, panel.textures, (art.sheet, *cell), |it| {
                    meanings::of_cell(table, it)
                });
                *cell = clicked.map_or(*cell, |(clicked, _)| clicked);
                edited
            }
            Page::Animation => {
                ui.add_enabled_ui(panel.is_editable(), |ui| timeline.form(ui, panel, table)).inner
            }
            Page::Settings => {
                let page =
                    ScrollArea::both().id_salt("settings").auto_shrink(false).show(ui, |ui| {
                        if art.is_sprite() && panel.is_editable() {
                            ui.horizontal(|ui| self.resizer(ui, panel, art));
ui.weak("That gives each frame more or less room.\nFrame size only cuts the image another way.");
ui.separator();
                        }
                        Form::new(panel).file_keys(ui, art.subject)
                    });
                page.inner
            }
        }
    }

    /// A terrain's sprite is shown as a patch of it.
    fn sprite(&mut self, ui: &mut Ui, panel: &mut PanelContext, art: OpenArt, animation: &str) {
        let (schema, catalog) = (panel.schema(), panel.schema().catalog);
        let loaded = schema
            .resolve(Category::Sprite, art.subject.id)
            .and_then(|id| catalog.sprites.get(&id));
        let sprite =
            loaded.map(|it| Sprite { sheet: art.sheet.clone().into(), ..Sprite::clone(it) });
        let terrain = sprite.as_ref().and_then(|sprite| {
            let own = catalog.terrains.values().find(|it| it.sprite.as_ref() == Some(&sprite.id));
            own.or(sprite.named(INSIDE).and(catalog.terrains.values().next()))
        });
        let Some(terrain) = terrain else {
            return self.preview.show(ui, panel, sprite.as_ref(), Some(animation));
        };
        let (response, painter) =
            ui.allocate_painter(vec2(ui.available_width(), POND_HEIGHT), Sense::hover());
        let look =
            TerrainLook { terrain, sprite: sprite.as_ref(), elapsed: panel.now, opacity: 1.0 };
        sample_scenes::pond(&painter, panel.textures, (usual_tileset(schema), look), response.rect);
        animation::repaint_in(ui.ctx(), POND_FRAME_MS);
    }

    fn resizer(&mut self, ui: &mut Ui, panel: &mut PanelContext, art: OpenArt) {
        let (mut width, mut height) = self.new_size.unwrap_or(art.sheet.cell_size);
        ui.label("Canvas size").on_hover_text(
            "Makes every frame larger or smaller. Its picture stays as it is, at the bottom centre",
        );
        for (side, name) in [(&mut width, "Canvas width"), (&mut height, "Canvas height")] {
            let field = ui.add(DragValue::new(side).range(1..=IMAGE_SIDE).speed(0.1));
            ui.ctx().accesskit_node_builder(field.id, |node| node.set_label(name));
        }
        self.new_size = Some((width, height)).filter(|it| *it != art.sheet.cell_size);
        if !ui.add_enabled(self.new_size.is_some(), Button::new("Resize")).clicked() {
            return;
        }
        self.new_size = None;
        // Other tables would be cut in the wrong places, so this one gets an image of its own.
        let art = OpenArt { own_path: art.own_path.filter(|_| !art.is_shared(panel)), ..art };
        match cells::with_frame_size(art.sheet, art.subject.value, (width, height)) {
            Ok((image, table)) => art.store(panel, image, Some(table)),
            Err(refusal) => panel.requests.push(Request::Status(refusal.to_string())),
        }
    }
}

/// It marks where the chosen cell is while the pointer is over it, and a click chooses a tile's cell.
fn sample_room(ui: &mut Ui, panel: &mut PanelContext, art: OpenArt, cell: &mut u32) {
    let (response, painter) =
        ui.allocate_painter(vec2(ui.available_width(), ROOM_HEIGHT), Sense::click());
    let schema = panel.schema();
    let loaded = schema
        .resolve(Category::Tileset, art.subject.id)
        .and_then(|id| schema.catalog.tilesets.get(&id));
    let Some(loaded) = loaded else { return };
    let tileset = Tileset { sheet: art.sheet.clone().into(), ..Tileset::clone(loaded) };
    let drawn = sample_scenes::room(&painter, panel.textures, &tileset, response.rect);
    let whole = drawn.iter().fold(Rect::NOTHING, |all, (_, square)| all.union(*square));
    painter.rect_stroke(whole, 0.0, Stroke::new(1.0, theme::SLATE), StrokeKind::Inside);
    let Some(pointer) = response.hover_pos() else { return };
    let under: Vec<u32> =
        drawn.iter().filter(|(_, square)| square.contains(pointer)).map(|it| it.0).collect();
    if response.clicked() && !under.is_empty() {
        // A second click goes on to what lies over it.
        let next = under.iter().position(|it| it == cell).map_or(0, |it| it + 1);
        *cell = under[next % under.len()];
    }
    for (_, square) in drawn.iter().filter(|it| it.0 == *cell) {
        painter.rect_stroke(*square, 0.0, Stroke::new(1.5, theme::GOLD), StrokeKind::Inside);
    }
    let names: Vec<String> =
        under.iter().map(|it| meanings::of_cell(art.subject.value, *it)).collect();
    paint::caption(&painter, names.join(" + "));
}
