//! What stops sight and steps, in one byte for each tile.
//!
//! It has a margin of wall as wide as sight is long, so that sight and paths can work by plain
//! offsets, and never need to ask whether a tile is on the map.

use waydown_content::Grid;
use waydown_plugin::{Pos, Presence, Tile, Whom};

use crate::sight::RADIUS;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cell(pub u8);

impl Cell {
    const OPAQUE: u8 = 1 << 6;
    /// It has terrain that stays, and that someone would go round.
    const HAZARD: u8 = 1 << 7;
    const WALL: Self = Self(u8::MAX);

    fn new(is_floor: bool, presence: Presence, has_hazard: bool) -> Self {
        let bits = (presence.blocks.code() | presence.harms.code() << 3) as u8;
        let opaque = if presence.opaque { Self::OPAQUE } else { 0 };
        let hazard = if has_hazard { Self::HAZARD } else { 0 };
        if is_floor { Self(bits | opaque | hazard) } else { Self::WALL }
    }

    pub fn has_hazard(self) -> bool {
        self.0 & Self::HAZARD != 0
    }

    pub fn is_opaque(self) -> bool {
        self.0 & Self::OPAQUE != 0
    }

    pub fn is_wall(self) -> bool {
        self == Self::WALL
    }

    pub fn blocks(self) -> Whom {
        Whom::from_code(self.0.into())
    }

    pub fn harms(self) -> Whom {
        Whom::from_code(u32::from(self.0) >> 3)
    }
}

#[derive(Clone, Default)]
pub struct Barriers {
    pub(crate) cells: Vec<Cell>,
    /// Cells from one row to the next.
    pub(crate) stride: usize,
    size: (i32, i32),
}

impl Barriers {
    pub fn new(tiles: &Grid<Tile>) -> Self {
        let (stride, rows) =
            ((tiles.width() + 2 * RADIUS) as usize, (tiles.height() + 2 * RADIUS) as usize);
        let mut barriers = Self {
            cells: vec![Cell::WALL; stride * rows],
            stride,
            size: (tiles.width(), tiles.height()),
        };
        for at in tiles.positions().filter(|&at| tiles.is_floor(at)) {
            barriers.set(at, true, Presence::NONE, false);
        }
        barriers
    }

    /// `None` off the map.
    pub(crate) fn index(&self, at: Pos) -> Option<usize> {
        let is_on_map = (0..self.size.0).contains(&at.x) && (0..self.size.1).contains(&at.y);
        is_on_map.then(|| (at.y + RADIUS) as usize * self.stride + (at.x + RADIUS) as usize)
    }

    pub(crate) fn place(&self, index: usize) -> Pos {
        Pos::new((index % self.stride) as i32 - RADIUS, (index / self.stride) as i32 - RADIUS)
    }

    pub(crate) fn set(&mut self, at: Pos, is_floor: bool, presence: Presence, has_hazard: bool) {
        if let Some(index) = self.index(at) {
            self.cells[index] = Cell::new(is_floor, presence, has_hazard);
        }
    }
}
