//! Floors and walls, chosen from their neighbours as the hero remembers them.

use waydown_content::Tileset;
use waydown_plugin::{Pos, Tile};

use super::scramble::scramble;
use super::standing::standing;
use crate::moment::Moment;
use crate::{Layer, Picture, Shape, SpriteShape, cell_at, palette};

const SCONCE_SPACING: i32 = 5;
const SCONCE_SPACING_IN_CORRIDORS: i32 = 15;

/// Sconces hang evenly, and only in the middle of a stretch of wall.
pub fn has_sconce(moment: Moment, at: Pos) -> bool {
    let world = moment.world;
    let is_really_face =
        |at: Pos| !world.tiles.is_floor(at) && world.tiles.is_floor(at.offset(0, 1));
    let spacing = if world.tiles.is_floor(at.offset(0, 2)) {
        SCONCE_SPACING
    } else {
        SCONCE_SPACING_IN_CORRIDORS
    };
    (at.x + 2 * at.y) % spacing == 0
        && is_face(|at| world.memory.apparent_tile(at).unwrap_or(Tile::Outside), at)
        && is_really_face(at.offset(-1, 0))
        && is_really_face(at.offset(1, 0))
        && moment.tileset_at(at).is_some_and(|it| it.sconce.is_some())
}

pub fn draw(picture: &mut Picture, moment: Moment) {
    let known = || {
        moment
            .camera
            .tiles(0)
            .tiles()
            .filter_map(|at| Some((at, moment.world.memory.apparent_tile(at)?)))
    };
    for (at, tile) in known() {
        let Some(tileset) = moment.tileset_at(at) else {
            let colour = if tile == Tile::Floor { palette::STONE } else { palette::DUSK };
            picture.fill(Layer::Tiles, moment.camera.tile(at), colour);
            continue;
        };
        for cell in tile_cells(tileset, at, |at| {
            moment.world.memory.apparent_tile(at).unwrap_or(Tile::Outside)
        }) {
            picture.add(
                Layer::Tiles,
                Shape::Sprite(SpriteShape::cell(&tileset.sheet, cell, moment.camera.tile(at))),
            );
        }
    }
    // Sconces come after all the tiles, so that the painter draws those as one mesh.
    for (at, _) in known().filter(|(at, _)| has_sconce(moment, *at)) {
        let sconce = moment.tileset_at(at).and_then(|it| it.sconce.as_ref());
        let Some(sconce) = moment.sprite(sconce) else { continue };
        let elapsed = if moment.world.is_visible(at) {
            moment.ambient + f64::from(scramble(at.x, at.y) % 1000)
        } else {
            0.0
        };
        picture.add(
            Layer::Tiles,
            Shape::Sprite(standing(
                sconce,
                cell_at(sconce, "idle", elapsed),
                moment.camera.tile(at),
                false,
            )),
        );
    }
}

/// The cells of a tileset that make up one tile, from the bottom up.
pub fn tile_cells(
    tileset: &Tileset,
    at: Pos,
    tile: impl Fn(Pos) -> Tile,
) -> impl Iterator<Item = u32> {
    let vary = |cells: &[u32]| Some(cells[scramble(at.x, at.y) as usize % cells.len()]);
    let mut cells = [None; 9];
    match tile(at) {
        Tile::Outside => {}
        Tile::Floor => {
            (cells[0], cells[1]) = (
                vary(&tileset.floor),
                tileset.shade.filter(|_| tile(at.offset(0, -1)) == Tile::Wall),
            )
        }
        _ => {
            cells[0] = vary(if is_face(&tile, at) { &tileset.face } else { &tileset.top });
            for (side, cell) in cells[1..].iter_mut().enumerate() {
                *cell = tileset.rims[side].filter(|_| has_rim(&tile, at, side));
            }
        }
    }
    cells.into_iter().flatten()
}

/// Whether the front of a wall shows there, as it does above floor.
fn is_face(tile: impl Fn(Pos) -> Tile, at: Pos) -> bool {
    tile(at) == Tile::Wall && tile(at.offset(0, 1)) == Tile::Floor
}

/// `side` is a place in [`Pos::around`].
fn has_rim(tile: &impl Fn(Pos) -> Tile, at: Pos, side: usize) -> bool {
    let near = |side: usize| at.around()[side % 8];
    // A face's cap must meet the rim of the wall beside it.
    let is_edge = |side: usize| {
        tile(near(side)) == Tile::Floor || (side % 4 == 2 && is_face(tile, near(side)))
    };
    match side {
        0 | 4 => is_edge(side),
        _ if is_face(tile, at) => false,
        2 | 6 => is_edge(side),
        _ => is_edge(side) && !is_edge(side + 1) && !is_edge(side + 7),
    }
}
