//! The kinds of tile that a map uses, and where each is laid.

use waydown_plugin::Pos;

use super::tileset::Picture;

/// A tile as the map uses it. One that is on a layer for walls and on another counts as two kinds.
#[derive(Debug)]
pub struct TileKind {
    /// Tiled's global id, without flips.
    pub id: u32,
    /// Its tileset, and its number there.
    pub name: String,
    pub class: String,
    pub is_on_wall_layer: bool,
    /// Whether its class says that it is a wall, or failing that, its layer does.
    pub is_wall: bool,
    pub uses: usize,
    pub(super) picture: Option<Picture>,
}

impl TileKind {
    /// No two kinds of one map have the same, unless two tilesets have one name.
    pub fn label(&self) -> String {
        format!("{}{}", self.name, if self.is_on_wall_layer { " on a wall layer" } else { "" })
    }
}

/// The cells of a layer, or of one chunk of it.
#[derive(Debug)]
pub struct CellBlock {
    pub corner: Pos,
    pub width: i32,
    /// Row by row: a place in the map's kinds, from 1, or 0 for an empty cell.
    pub kinds: Vec<u16>,
}

impl CellBlock {
    /// Each cell that has a tile, with the index of its kind.
    pub fn tiles(&self) -> impl Iterator<Item = (Pos, usize)> {
        let laid = (0..).zip(&self.kinds).filter(|(_, kind)| **kind > 0);
        laid.map(|(cell, kind)| {
            (self.corner.offset(cell % self.width, cell / self.width), usize::from(*kind) - 1)
        })
    }
}
