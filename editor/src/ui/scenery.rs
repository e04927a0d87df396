//! Drawing a map with the game's own tiles and sprites.

use std::collections::BTreeMap;

use egui::{
    Align2, FontId, Mesh, Painter, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, vec2,
};
use waydown_content::{Animation, Campaign, Id, Schema, Stratum, Terrain, Tileset};
use waydown_plugin::{Area, Pos, Tile};
use waydown_rules::level::Plan;
use waydown_scene::{Rgba, SpriteShape, TerrainLook, cell_at, standing, tile_cells};

use super::camera::{Camera, SMALLEST_DETAIL};
use crate::model::drawing::Cell;
use crate::model::drawing::generated::letter;
use crate::ui::paint::{Textures, add_sprite, colour, scene_rect};
use crate::ui::panel::PanelContext;
use crate::ui::theme;

/// What a map is drawn with.
pub struct Scenery<'a> {
    schema: Schema<'a>,
    campaign: Option<&'a Campaign>,
    pub tileset: Option<&'a Tileset>,
    /// The rooms that have a tileset of their own.
    rooms: &'a [(Area, Id)],
    map: Area,
}

/// That of the campaign's first level, which the game gives whatever names none.
pub fn usual_tileset(Schema { catalog, pack }: Schema<'_>) -> Option<&Tileset> {
    let campaigns =
        [pack, Id::BASE].into_iter().filter_map(|pack| catalog.pack(pack)?.campaign.as_ref());
    let mut levels = campaigns.flat_map(|it| it.levels.ids());
    catalog
        .tilesets
        .get(levels.find_map(|id| catalog.levels.get(id)?.tileset.as_ref())?)
        .map(AsRef::as_ref)
}

impl<'a> Scenery<'a> {
    pub fn new(schema: Schema<'a>, tileset: Option<&Id>, map: Area) -> Self {
        let catalog = schema.catalog;
        Self {
            schema,
            campaign: catalog.campaign_for(schema.pack),
            tileset: tileset
                .and_then(|id| catalog.tilesets.get(id))
                .map(AsRef::as_ref)
                .or_else(|| usual_tileset(schema)),
            rooms: &[],
            map,
        }
    }

    /// `terrain` gives a tile's terrains, in any order.
    pub fn paint<'t>(
        &self,
        painter: &Painter,
        textures: &mut Textures,
        camera: &Camera,
        (letter, terrain): (impl Fn(Pos) -> char, impl Fn(Pos) -> Vec<&'t Terrain>),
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
            let mut meshes: BTreeMap<&Id, Mesh> = BTreeMap::new();
            for at in visible.tiles() {
                let own = self.rooms.iter().find(|(area, _)| area.contains(at));
                let tileset = own
                    .and_then(|(_, id)| self.schema.catalog.tilesets.get(id))
                    .map_or(tileset, AsRef::as_ref);
                let blank = || Mesh::with_texture(textures.of(painter.ctx(), &tileset.sheet.image));
                let mesh = meshes.entry(&tileset.id).or_insert_with(blank);
                for cell in tile_cells(tileset, at, tile) {
                    add_sprite(
                        mesh,
                        &SpriteShape::cell(&tileset.sheet, cell, scene_rect(camera.rect(at))),
                        Vec2::ZERO,
                    );
                }
            }
            painter.extend(meshes.into_values().map(Into::into));
        } else {
            // Samples one tile for every few pixels, so that the cost follows the view and not the map.
            let block = (3.0 / camera.side()).ceil() as i32;
            let samples = (visible.min.y..=visible.max.y).step_by(block as usize).flat_map(|y| {
                (visible.min.x..=visible.max.x).step_by(block as usize).map(move |x| Pos::new(x, y))
            });
            for at in samples.filter(|&at| tile(at) != Tile::Outside) {
                mesh.add_colored_rect(
                    camera.area_rect(Area::new(at, at.offset(block - 1, block - 1))),
                    match terrain(at).last() {
                        Some(it) => colour(Rgba::of(it.colour)),
                        None if tile(at) == Tile::Floor => theme::STONE,
                        None => theme::DUSK,
                    },
                );
            }
        }
        painter.add(mesh);
        self.paint_terrain(painter, textures, camera, (&tile, terrain));
        // The tops of walls are lightened, since they are nearly black and would look like the outside.
        for at in camera
            .detailed_tiles(self.map)
            .filter(|&at| tile(at) == Tile::Wall && tile(at.offset(0, 1)) != Tile::Floor)
        {
            painter.rect_filled(camera.rect(at), 0.0, theme::STONE.gamma_multiply(0.3));
        }
        if shows_grid && camera.side() >= 12.0 {
            let line = Stroke::new(1.0, theme::WHITE.gamma_multiply(0.09));
            for x in visible.min.x..=visible.max.x {
                painter.vline(camera.rect(Pos::new(x, 0)).left(), whole.y_range(), line);
            }
            for y in visible.min.y..=visible.max.y {
                painter.hline(whole.x_range(), camera.rect(Pos::new(0, y)).top(), line);
            }
        }
        for at in camera.detailed_tiles(self.map) {
            self.symbol(painter, textures, camera.rect(at), letter(at));
        }
    }

    fn paint_terrain<'t>(
        &self,
        painter: &Painter,
        textures: &mut Textures,
        camera: &Camera,
        (tile, terrain): (impl Fn(Pos) -> Tile, impl Fn(Pos) -> Vec<&'t Terrain>),
    ) {
        let all = camera.detailed_tiles(self.map).map(|at| (at, terrain(at)));
        let covered: BTreeMap<Pos, Vec<&Terrain>> = all.filter(|(_, it)| !it.is_empty()).collect();
        let mut tiles: Vec<(Pos, &Terrain)> =
            covered.iter().flat_map(|(at, own)| own.iter().map(|it| (*at, *it))).collect();
        tiles.sort_by_key(|(_, it)| (it.layer, it.covers, &it.id));
        for (at, own) in tiles {
            let is_joined = |near: Pos| {
                (own.layer == Stratum::Ground && tile(near) != Tile::Floor)
                    || covered.get(&near).into_iter().flatten().any(|it| own.is_joined_to(&it.id))
            };
            textures.shapes(
                painter,
                self.look(own).shapes(at, scene_rect(camera.rect(at)), is_joined).iter(),
                Vec2::ZERO,
            );
        }
    }

    pub fn look<'t>(&'t self, terrain: &'t Terrain) -> TerrainLook<'t> {
        let sprite = terrain.sprite.as_ref().and_then(|it| self.schema.catalog.sprites.get(it));
        TerrainLook { terrain, sprite: sprite.map(AsRef::as_ref), elapsed: 0.0, opacity: 1.0 }
    }

    /// Draws the start, a way down or a doorway.
    pub fn symbol(&self, painter: &Painter, textures: &mut Textures, square: Rect, letter: char) {
        match letter {
            '@' => self.thing(painter, textures, square, self.campaign.map(|it| &it.hero.id)),
            '>' => self.thing(painter, textures, square, self.campaign.map(|it| &it.exit.id)),
            '+' => badge(painter, square, "+", theme::CYAN),
            _ => {}
        }
    }

    /// Draws a monster or an object, or a `?` for an id that is not known.
    pub fn thing(&self, painter: &Painter, textures: &mut Textures, square: Rect, id: Option<&Id>) {
        let catalog = self.schema.catalog;
        let Some(kind) = id.and_then(|id| catalog.kinds.get(id)) else {
            return badge(painter, square, "?", theme::RED);
        };
        match kind.sprite.as_ref().and_then(|it| catalog.sprites.get(it)) {
            Some(sprite) => textures.sprite(
                painter,
                &standing(sprite, cell_at(sprite, Animation::IDLE, 0.0), scene_rect(square), false),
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

/// A level as it was planned, on all the room that is left.
pub fn show_plan(
    ui: &mut Ui,
    panel: &mut PanelContext,
    plan: &Plan,
    camera: &mut Camera,
) -> (Response, Painter) {
    let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::CLICK | Sense::DRAG);
    let map = Area::new(Pos::default(), Pos::new(plan.tiles.width() - 1, plan.tiles.height() - 1));
    camera.steer(ui, &response, map);
    let scenery = Scenery {
        rooms: &plan.room_tilesets,
        ..Scenery::new(panel.schema(), plan.tileset.as_ref(), map)
    };
    let terrain = |at| {
        let layers = plan.terrain.at(at);
        layers.beneath.into_iter().chain(layers.iter()).map(AsRef::as_ref).collect()
    };
    scenery.paint(&painter, panel.textures, camera, (|at| letter(plan, at), terrain), false);
    for (at, thing) in plan
        .things
        .iter()
        .filter(|(at, _)| camera.side() >= 4.0 && camera.visible(map).contains(*at))
    {
        scenery.thing(&painter, panel.textures, camera.rect(*at), Some(&thing.id));
    }
    (response, painter)
}
