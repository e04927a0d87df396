//! Finding a place for a room.

use super::Grid;
use crate::{Area, Pos};

/// Tiles kept clear round each room and along the map's edge, for corridors and their walls.
pub const MARGIN: i32 = 2;

/// Rolls one place on `map` for a room of this size, walls included. Gives `None` if that is within
/// [`MARGIN`] of the edge or of another room, so call it until it gives one.
pub fn free_place<T>(
    map: &Grid<T>,
    others: impl IntoIterator<Item = Area>,
    (width, height): (i32, i32),
    mut roll: impl FnMut(i32, i32) -> i32,
) -> Option<Area> {
    let min = Pos::new(
        roll(MARGIN, map.width() - MARGIN - width),
        roll(MARGIN, map.height() - MARGIN - height),
    );
    let max = min.offset(width - 1, height - 1);
    let is_apart = |other: Area| {
        min.x > other.max.x + MARGIN
            || other.min.x > max.x + MARGIN
            || min.y > other.max.y + MARGIN
            || other.min.y > max.y + MARGIN
    };
    (map.contains(max.offset(MARGIN, MARGIN)) && others.into_iter().all(is_apart))
        .then(|| Area::new(min, max))
}

impl Area {
    /// Its middle tile, or the one above and to the left of its middle.
    pub fn centre(self) -> Pos {
        Pos::new(self.min.x.midpoint(self.max.x), self.min.y.midpoint(self.max.y))
    }

    /// Without its outermost tiles. It must be at least three tiles each way.
    pub fn inside(self) -> Self {
        Self::new(self.min.offset(1, 1), self.max.offset(-1, -1))
    }
}
