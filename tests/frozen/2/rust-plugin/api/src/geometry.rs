//! Places and directions on the map.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::abi::coded;

/// A tile's column and row, from the top left.
#[repr(C)]
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Pos {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Pos {
    /// The tile in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The tile `dx` to the east and `dy` to the south.
    pub const fn offset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x.saturating_add(dx), self.y.saturating_add(dy))
    }

    /// The next tile in `direction`.
    pub const fn step(self, direction: Direction) -> Self {
        let (dx, dy) = direction.delta();
        self.offset(dx, dy)
    }

    /// The four tiles one step away.
    pub fn neighbours(self) -> [Self; 4] {
        Direction::ALL.map(|direction| self.step(direction))
    }

    /// The eight tiles that touch this one, clockwise from north.
    pub fn around(self) -> [Self; 8] {
        [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
            .map(|(dx, dy)| self.offset(dx, dy))
    }

    /// The Manhattan distance, in which every range is measured.
    pub fn distance(self, other: Self) -> i32 {
        i32::try_from(self.x.abs_diff(other.x).saturating_add(self.y.abs_diff(other.y)))
            .unwrap_or(i32::MAX)
    }

    /// The direction that points most nearly at `other`; east or west on a diagonal.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        if self == other {
            None
        } else if self.x.abs_diff(other.x) >= self.y.abs_diff(other.y) {
            Some(if other.x > self.x { Direction::East } else { Direction::West })
        } else {
            Some(if other.y > self.y { Direction::South } else { Direction::North })
        }
    }

    /// Every tile within `range`, row by row.
    pub fn within(self, range: i32) -> impl Iterator<Item = Self> {
        (-range..=range).flat_map(move |dy| {
            let reach = range - dy.abs();
            (-reach..=reach).map(move |dx| self.offset(dx, dy))
        })
    }

    /// The tiles on a straight line to `end`, without this one.
    pub fn line_to(self, end: Self) -> impl Iterator<Item = Self> {
        let (dx, dy) = (i64::from(end.x) - i64::from(self.x), i64::from(end.y) - i64::from(self.y));
        let steps = dx.abs().max(dy.abs());
        let part = move |whole: i64, step: i64| {
            (whole.signum() * ((whole.abs() * step + steps / 2) / steps)) as i32
        };
        (1..=steps).map(move |step| self.offset(part(dx, step), part(dy, step)))
    }
}

impl From<[i32; 2]> for Pos {
    fn from([x, y]: [i32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Pos> for [i32; 2] {
    fn from(pos: Pos) -> Self {
        [pos.x, pos.y]
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "[{}, {}]", self.x, self.y)
    }
}

coded! {
    /// One of the four ways to step. There will never be others.
    Direction {
        /// Up the screen.
        North = 1,
        /// Right.
        East = 2,
        /// Down the screen.
        South = 3,
        /// Left.
        West = 4,
    }
}

impl Direction {
    /// Clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The change in column and row.
    pub const fn delta(self) -> (i32, i32) {
        match self {
            Self::North => (0, -1),
            Self::East => (1, 0),
            Self::South => (0, 1),
            Self::West => (-1, 0),
        }
    }

    /// A quarter turn to the right.
    pub const fn clockwise(self) -> Self {
        Self::ALL[self as usize % 4]
    }

    /// A half turn.
    pub const fn opposite(self) -> Self {
        self.clockwise().clockwise()
    }
}

/// A rectangle of tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Area {
    /// The top left tile.
    pub min: Pos,
    /// The bottom right tile.
    pub max: Pos,
}

impl Area {
    /// The rectangle with these opposite corners.
    pub fn new(a: Pos, b: Pos) -> Self {
        Self {
            min: Pos::new(a.x.min(b.x), a.y.min(b.y)),
            max: Pos::new(a.x.max(b.x), a.y.max(b.y)),
        }
    }

    /// Whether `at` is one of its tiles.
    pub fn contains(self, at: Pos) -> bool {
        (self.min.x..=self.max.x).contains(&at.x) && (self.min.y..=self.max.y).contains(&at.y)
    }

    /// Its tiles, row by row.
    pub fn tiles(self) -> impl Iterator<Item = Pos> {
        (self.min.y..=self.max.y)
            .flat_map(move |y| (self.min.x..=self.max.x).map(move |x| Pos::new(x, y)))
    }
}

coded! {
    /// What a place on the map is built of. An unknown code reads as a wall.
    #[non_exhaustive]
    Tile {
        /// Beyond the walls.
        Outside = 0,
        /// Can be walked on.
        Floor = 1,
        /// Stops movement and sight.
        Wall = 2,
    }
}

/// A wall, as an unknown code reads.
#[allow(clippy::derivable_impls)]
impl Default for Tile {
    fn default() -> Self {
        Self::Wall
    }
}
