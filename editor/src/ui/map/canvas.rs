//! Panning, zooming, and drawing a map with the game's own tiles and sprites.

use egui::{
    Align2, FontId, Key, Mesh, Painter, PointerButton, Pos2, Rect, Response, Stroke, StrokeKind,
    Ui, Vec2, vec2,
};
use waydown_content::{Campaign, Id, Tileset};
use waydown_plugin::{Area, Pos, Tile};
use waydown_scene::{SpriteShape, cell_at, standing, tile_cells};

use crate::model::drawing::Cell;
use crate::model::schema::Schema;
use crate::ui::paint::{Textures, add_sprite, scene_rect};
use crate::ui::theme;

/// Pixels along a tile, at each step of zoom.
const SIDES: [f32; 12] = [0.5, 1.0, 2.0, 4.0, 6.0, 8.0, 12.0, 16.0, 32.0, 48.0, 64.0, 96.0];
const USUAL_ZOOM: usize = 8;
const LARGEST_FIT: usize = 9;
/// Below this, tiles are flat colours.
const SMALLEST_DETAIL: f32 = 6.0;

pub struct Camera {
    /// The place, in tiles, in the middle of the view. `None` until it has been fitted.
    centre: Option<Vec2>,
    zoom: usize,
    view: Rect,
    wheel: f32,
}

impl Default for Camera {
    fn default() -> Self {
        Self { centre: None, zoom: USUAL_ZOOM, view: Rect::ZERO, wheel: 0.0 }
    }
}

impl Camera {
    pub fn side(&self) -> f32 {
        SIDES[self.zoom]
    }

    pub fn rect(&self, at: Pos) -> Rect {
        Rect::from_min_size(
            self.origin() + vec2(at.x as f32, at.y as f32) * self.side(),
            Vec2::splat(self.side()),
        )
    }

    pub fn area_rect(&self, area: Area) -> Rect {
        self.rect(area.min).union(self.rect(area.max))
    }

    pub fn tile_under(&self, point: Pos2) -> Pos {
        let tile = ((point - self.origin()) / self.side()).floor();
        Pos::new(tile.x as i32, tile.y as i32)
    }

    /// The part of a map that is in view.
    pub fn visible(&self, map: Area) -> Area {
        let clamped =
            |at: Pos| Pos::new(at.x.clamp(map.min.x, map.max.x), at.y.clamp(map.min.y, map.max.y));
        Area::new(clamped(self.tile_under(self.view.min)), clamped(self.tile_under(self.view.max)))
    }

    /// The tiles in view, unless they are too small to show anything on.
    pub fn detailed_tiles(&self, map: Area) -> impl Iterator<Item = Pos> + use<> {
        self.visible(map).tiles().take(if self.side() >= SMALLEST_DETAIL { usize::MAX } else { 0 })
    }

    pub fn look_at(&mut self, tile: Pos) {
        (self.centre, self.zoom) =
            (Some(vec2(tile.x as f32 + 0.5, tile.y as f32 + 0.5)), self.zoom.max(USUAL_ZOOM));
    }

    pub fn refit(&mut self) {
        self.centre = None;
    }

    pub fn buttons(&mut self, ui: &mut Ui) {
        let has_keys = !ui.ctx().text_edit_focused();
        let pressed = |key| has_keys && ui.input(|input| input.key_pressed(key));
        let (fits, resets) = (pressed(Key::Home), pressed(Key::Num0));
        if ui
            .button("Fit")
            .on_hover_text("Home. The wheel zooms; the middle button, or Space and a drag, pans")
            .clicked()
            || fits
        {
            self.refit();
        }
        if ui
            .button(format!("{}%", (self.side() / 16.0 * 100.0).round()))
            .on_hover_text("0 goes to 200%")
            .clicked()
            || resets
        {
            self.zoom = USUAL_ZOOM;
        }
    }

    pub fn is_panning(ui: &Ui) -> bool {
        ui.input(|input| {
            input.key_down(Key::Space) || input.pointer.button_down(PointerButton::Middle)
        })
    }

    pub fn steer(&mut self, ui: &Ui, response: &Response, map: Area) {
        self.view = response.rect;
        let size = vec2(map.max.x as f32 + 1.0, map.max.y as f32 + 1.0);
        if self.centre.is_none() {
            self.zoom = SIDES
                .iter()
                .rposition(|&side| side <= (self.view.size() / size).min_elem())
                .unwrap_or(0)
                .min(LARGEST_FIT);
        }
        let mut centre = self.centre.unwrap_or(size / 2.0);
        if response.dragged() && Self::is_panning(ui) {
            centre -= response.drag_delta() / self.side();
        }
        if let Some(pointer) = response.hover_pos() {
            let notch = |event: &egui::Event| match event {
                egui::Event::MouseWheel { unit: egui::MouseWheelUnit::Point, delta, .. } => {
                    delta.y / 50.0
                }
                egui::Event::MouseWheel { delta, .. } => delta.y,
                _ => 0.0,
            };
            self.wheel += ui.input(|input| input.events.iter().map(notch).sum::<f32>());
            if self.wheel.abs() >= 1.0 {
                // The tile under the pointer stays there.
                let (from_middle, before) = (pointer - self.view.center(), self.side());
                self.zoom = self
                    .zoom
                    .saturating_add_signed(std::mem::take(&mut self.wheel).signum() as isize)
                    .min(SIDES.len() - 1);
                centre += from_middle / before - from_middle / self.side();
            }
        }
        self.centre = Some(centre.clamp(Vec2::ZERO, size));
    }

    fn origin(&self) -> Pos2 {
        (self.view.center() - self.centre.unwrap_or_default() * self.side()).round()
    }
}

/// What a map is drawn with.
pub struct Scenery<'a> {
    schema: Schema<'a>,
    campaign: Option<&'a Campaign>,
    pub tileset: Option<&'a Tileset>,
    map: Area,
}

impl<'a> Scenery<'a> {
    /// Without a tileset, it has that of the campaign's first level, as the game does.
    pub fn new(schema: Schema<'a>, tileset: Option<&Id>, map: Area) -> Self {
        let catalog = schema.catalog;
        let campaigns = || {
            [schema.pack, Id::BASE]
                .into_iter()
                .filter_map(|pack| catalog.pack(pack)?.campaign.as_ref())
        };
        let usual = || {
            campaigns()
                .flat_map(|it| &it.levels)
                .find_map(|id| catalog.levels.get(id)?.tileset.as_ref())
        };
        Self {
            schema,
            campaign: campaigns().next(),
            tileset: tileset
                .or_else(usual)
                .and_then(|id| catalog.tilesets.get(id))
                .map(AsRef::as_ref),
            map,
        }
    }

    pub fn paint(
        &self,
        painter: &Painter,
        textures: &mut Textures,
        camera: &Camera,
        letter: impl Fn(Pos) -> char,
        shows_grid: bool,
    ) {
        let (whole, visible, tile) = (camera.area_rect(self.map), camera.visible(self.map), |at| {
            Cell::bare(letter(at)).tile()
        });
        painter.rect_filled(painter.clip_rect(), 0.0, theme::NIGHT);
        painter.rect(
            whole,
            0.0,
            egui::Color32::BLACK,
            Stroke::new(1.0, theme::SLATE),
            StrokeKind::Outside,
        );
        let mut mesh = Mesh::default();
        if let Some(tileset) = self.tileset.filter(|_| camera.side() >= SMALLEST_DETAIL) {
            mesh.texture_id = textures.of(painter.ctx(), &tileset.sheet.image);
            for at in visible.tiles() {
                tile_cells(tileset, at, tile).for_each(|cell| {
                    add_sprite(
                        &mut mesh,
                        &SpriteShape::cell(&tileset.sheet, cell, scene_rect(camera.rect(at))),
                        Vec2::ZERO,
                    )
                });
            }
        } else {
            // One tile speaks for each block of a few pixels, so that the cost stays that of the view.
            let block = (3.0 / camera.side()).ceil() as i32;
            let samples = (visible.min.y..=visible.max.y).step_by(block as usize).flat_map(|y| {
                (visible.min.x..=visible.max.x).step_by(block as usize).map(move |x| Pos::new(x, y))
            });
            for at in samples.filter(|&at| tile(at) != Tile::Outside) {
                mesh.add_colored_rect(
                    camera.area_rect(Area::new(at, at.offset(block - 1, block - 1))),
                    if tile(at) == Tile::Floor { theme::STONE } else { theme::DUSK },
                );
            }
        }
        painter.add(mesh);
        // The top of a wall is nearly black, and must not be taken for the outside.
        for at in camera
            .detailed_tiles(self.map)
            .filter(|&at| tile(at) == Tile::Wall && tile(at.offset(0, 1)) != Tile::Floor)
        {
            painter.rect_filled(camera.rect(at), 0.0, theme::STONE.gamma_multiply(0.3));
        }
        if shows_grid && camera.side() >= 12.0 {
            let line = Stroke::new(1.0, theme::WHITE.gamma_multiply(0.09));
            (visible.min.x..=visible.max.x).for_each(|x| {
                _ = painter.vline(camera.rect(Pos::new(x, 0)).left(), whole.y_range(), line)
            });
            (visible.min.y..=visible.max.y).for_each(|y| {
                _ = painter.hline(whole.x_range(), camera.rect(Pos::new(0, y)).top(), line)
            });
        }
        camera
            .detailed_tiles(self.map)
            .for_each(|at| self.marker(painter, textures, camera.rect(at), letter(at)));
    }

    /// The start, a way down or a doorway.
    pub fn marker(&self, painter: &Painter, textures: &mut Textures, square: Rect, letter: char) {
        match letter {
            '@' => self.thing(painter, textures, square, self.campaign.map(|it| &it.hero.id)),
            '>' => self.thing(painter, textures, square, self.campaign.map(|it| &it.exit.id)),
            '+' => badge(painter, square, "+", theme::CYAN),
            _ => {}
        }
    }

    /// `None` for one that is not known.
    pub fn thing(&self, painter: &Painter, textures: &mut Textures, square: Rect, id: Option<&Id>) {
        let catalog = self.schema.catalog;
        let Some(kind) = id.and_then(|id| catalog.kinds.get(id)) else {
            return badge(painter, square, "?", theme::RED);
        };
        match kind.sprite.as_ref().and_then(|it| catalog.sprites.get(it)) {
            Some(sprite) => textures.sprite(
                painter,
                &standing(sprite, cell_at(sprite, "idle", 0.0), scene_rect(square), false),
                Vec2::ZERO,
            ),
            None => {
                badge(painter, square, &kind.name.chars().take(1).collect::<String>(), theme::GOLD)
            }
        }
    }
}

/// A small die in a tile's corner, for a tile that is left to chance.
pub fn die(painter: &Painter, square: Rect) {
    let side = square.width() * 0.34;
    let face = Rect::from_min_size(square.right_top() - vec2(side, 0.0), Vec2::splat(side));
    painter.rect(face, side * 0.2, theme::GOLD, Stroke::new(1.0, theme::NIGHT), StrokeKind::Inside);
    for along in [-0.22, 0.0, 0.22] {
        painter.circle_filled(face.center() + vec2(along, -along) * side, side * 0.1, theme::NIGHT);
    }
}

fn badge(painter: &Painter, square: Rect, text: &str, colour: egui::Color32) {
    painter.rect(
        square.shrink(square.width() * 0.15),
        3.0,
        theme::NIGHT.gamma_multiply(0.6),
        Stroke::new(1.5, colour),
        StrokeKind::Inside,
    );
    painter.text(
        square.center(),
        Align2::CENTER_CENTER,
        text,
        FontId::new(square.height() * 0.5, theme::family(true)),
        colour,
    );
}
