//! Small fixed scenes that show a tileset, a terrain or a sprite as the game would.

use egui::{Painter, Rect, Vec2, vec2};
use waydown_content::Tileset;
use waydown_plugin::{Pos, Tile};
use waydown_scene::{SpriteShape, TerrainLook, tile_cells};

use super::paint::{Textures, scene_rect};

/// It has every side and corner of a wall.
const ROOM: [&str; 7] =
    ["#########", "#....####", "#.......#", "#..##...#", "#..##.#.#", "#.......#", "#########"];
/// It has every edge and corner of a terrain.
const POND: [&str; 5] = [".~~~.....", "~~~~~~.~.", "~~~~.~...", ".~~~.~~~.", "..~......"];

/// Tiles that fill an area, as far as whole pixels allow.
#[derive(Clone, Copy)]
struct Squares {
    area: Rect,
    side: f32,
}

impl Squares {
    fn fitting(area: Rect, rows: &[&str]) -> Self {
        let size = vec2(rows[0].len() as f32, rows.len() as f32);
        let side = ((area.size() / size).min_elem() / 16.0).floor().max(1.0) * 16.0;
        Self {
            area: Rect::from_min_size((area.center() - size * side / 2.0).round(), size * side),
            side,
        }
    }

    fn square(self, at: Pos) -> Rect {
        Rect::from_min_size(
            self.area.min + vec2(at.x as f32, at.y as f32) * self.side,
            Vec2::splat(self.side),
        )
    }
}

fn letter(rows: &[&str], at: Pos) -> Option<u8> {
    rows.get(usize::try_from(at.y).ok()?)?.as_bytes().get(usize::try_from(at.x).ok()?).copied()
}

fn places(rows: &[&str]) -> impl Iterator<Item = Pos> + use<> {
    let (width, height) = (rows[0].len() as i32, rows.len() as i32);
    (0..height).flat_map(move |y| (0..width).map(move |x| Pos::new(x, y)))
}

/// Returns each cell that it drew and where, from the bottom up.
pub fn room(
    painter: &Painter,
    textures: &mut Textures,
    tileset: &Tileset,
    area: Rect,
) -> Vec<(u32, Rect)> {
    let squares = Squares::fitting(area, &ROOM);
    let tile = |at| if letter(&ROOM, at) == Some(b'.') { Tile::Floor } else { Tile::Wall };
    let cells = places(&ROOM)
        .flat_map(|at| tile_cells(tileset, at, tile).map(move |it| (it, squares.square(at))));
    cells.inspect(|&(cell, square)| tile_cell(painter, textures, tileset, cell, square)).collect()
}

/// Floor over all that the painter shows, with a wall along the top. `square` is one of its tiles.
pub fn floor(painter: &Painter, textures: &mut Textures, tileset: &Tileset, square: Rect) {
    let squares = Squares { area: square, side: square.width() };
    let [first, last] = [painter.clip_rect().min, painter.clip_rect().max]
        .map(|it| ((it - square.min) / squares.side).floor());
    for y in first.y as i32..=last.y as i32 {
        for at in (first.x as i32..=last.x as i32).map(|x| Pos::new(x, y)) {
            for cell in
                tile_cells(tileset, at, |at| if at.y < -1 { Tile::Wall } else { Tile::Floor })
            {
                tile_cell(painter, textures, tileset, cell, squares.square(at));
            }
        }
    }
}

pub fn pond(
    painter: &Painter,
    textures: &mut Textures,
    (tileset, look): (Option<&Tileset>, TerrainLook),
    area: Rect,
) {
    let (squares, is_wet) = (Squares::fitting(area, &POND), |at| letter(&POND, at) == Some(b'~'));
    if let Some(tileset) = tileset {
        for at in places(&POND) {
            for cell in tile_cells(tileset, at, |_| Tile::Floor) {
                tile_cell(painter, textures, tileset, cell, squares.square(at));
            }
        }
    }
    for at in places(&POND).filter(|&at| is_wet(at)) {
        textures.shapes(
            painter,
            look.shapes(at, scene_rect(squares.square(at)), is_wet).iter(),
            Vec2::ZERO,
        );
    }
}

fn tile_cell(
    painter: &Painter,
    textures: &mut Textures,
    tileset: &Tileset,
    cell: u32,
    square: Rect,
) {
    textures.sprite(
        painter,
        &SpriteShape::cell(&tileset.sheet, cell, scene_rect(square)),
        Vec2::ZERO,
    );
}
