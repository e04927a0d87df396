//! Who can see what: symmetric shadowcasting, in whole numbers.
//!
//! A clear tile is seen when the line between the two centres is open, which is the same from
//! either end. An opaque one is seen when any light falls on it.

use waydown_content::Grid;
use waydown_plugin::{Pos, Tile};

use crate::barriers::{Barriers, Cell};

pub const RADIUS: i32 = waydown_content::limits::SIGHT;

/// A set of tiles within [`RADIUS`] of a centre along each axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NearbyTiles {
    centre: Pos,
    rows: [u32; 2 * RADIUS as usize + 1],
}

impl NearbyTiles {
    pub fn around(centre: Pos) -> Self {
        Self { centre, ..Self::default() }
    }

    pub fn contains(&self, at: Pos) -> bool {
        self.bit(at).is_some_and(|(row, bit)| self.rows[row] & bit != 0)
    }

    /// Returns whether `at` is new. A tile too far from the centre is never added.
    pub fn insert(&mut self, at: Pos) -> bool {
        let Some((row, bit)) = self.bit(at) else { return false };
        let is_new = self.rows[row] & bit == 0;
        self.rows[row] |= bit;
        is_new
    }

    /// Those in a circle round the centre. With a radius of 1, that takes in the corners.
    pub fn within(self, radius: i32) -> Self {
        let (mut near, radius) = (Self::around(self.centre), radius.min(RADIUS));
        let squared = |at: &Pos| (at.x - self.centre.x).pow(2) + (at.y - self.centre.y).pow(2);
        for at in self.tiles().filter(|at| squared(at) <= radius * (radius + 1)) {
            near.insert(at);
        }
        near
    }

    /// Its tiles, row by row.
    pub fn tiles(self) -> impl Iterator<Item = Pos> {
        (-RADIUS..).zip(self.rows).flat_map(move |(dy, row)| {
            let rest = std::iter::successors(Some(row), |bits| Some(bits & bits.wrapping_sub(1)));
            rest.take_while(|&bits| bits != 0)
                .map(move |bits| self.centre.offset(bits.trailing_zeros() as i32 - RADIUS, dy))
        })
    }

    fn bit(&self, at: Pos) -> Option<(usize, u32)> {
        let index = |at: i32, centre: i32| {
            Some(at.wrapping_sub(centre).wrapping_add(RADIUS) as usize)
                .filter(|&it| it < self.rows.len())
        };
        Some((index(at.y, self.centre.y)?, 1 << index(at.x, self.centre.x)?))
    }
}

/// Every tile in sight of `from`.
pub fn field_of_view(map: &Barriers, from: Pos) -> NearbyTiles {
    let mut seen = NearbyTiles::around(from);
    seen.insert(from);
    let Some(centre) = map.index(from) else { return seen };
    let stride = map.stride as isize;
    let look = |ahead, aside| {
        let mut quarter =
            Quarter { cells: &map.cells, centre: centre as isize, ahead, aside, seen: [0; DEPTHS] };
        quarter.scan(1, LEFTMOST, RIGHTMOST);
        quarter.seen
    };
    let (north, south, west, east) =
        (look(-stride, 1), look(stride, 1), look(-1, stride), look(1, stride));
    let middle = RADIUS as usize;
    for depth in 1..DEPTHS {
        seen.rows[middle - depth] |= north[depth] & CIRCLE[depth];
        seen.rows[middle + depth] |= south[depth] & CIRCLE[depth];
        for (mut bits, column) in [
            (west[depth] & CIRCLE[depth], middle - depth),
            (east[depth] & CIRCLE[depth], middle + depth),
        ] {
            while bits != 0 {
                seen.rows[bits.trailing_zeros() as usize] |= 1 << column;
                bits &= bits - 1;
            }
        }
    }
    seen
}

/// As [`field_of_view`], on a map that is only known through `is_opaque`.
pub fn field_where(from: Pos, is_opaque: impl Fn(Pos) -> bool) -> NearbyTiles {
    let (mut tiles, middle) =
        (Grid::new(2 * RADIUS + 1, 2 * RADIUS + 1, Tile::Floor), Pos::new(RADIUS, RADIUS));
    for at in tiles.positions().filter(|at| is_opaque(from.offset(at.x - RADIUS, at.y - RADIUS))) {
        tiles.set(at, Tile::Wall);
    }
    NearbyTiles { centre: from, ..field_of_view(&Barriers::new(&tiles), middle) }
}

const DEPTHS: usize = RADIUS as usize + 1;
const SIDES: usize = 2 * RADIUS as usize + 2;

/// The tiles of each row that are within [`RADIUS`]. Here and below, bit [`RADIUS`] is straight ahead.
const CIRCLE: [u32; DEPTHS] = {
    let (mut rows, mut depth) = ([0; DEPTHS], 0);
    while depth <= RADIUS {
        let reach = (RADIUS * RADIUS - depth * depth).isqrt();
        rows[depth as usize] = ((1 << (2 * reach + 1)) - 1) << (RADIUS - reach);
        depth += 1;
    }
    rows
};

/// Where a ray from the middle of the viewer's tile crosses each row, so that a scan needs no division.
#[derive(Clone, Copy)]
struct Ray([Crossing; DEPTHS]);

/// Where a ray crosses one row, as bit numbers. The first of each pair applies when the ray is a
/// beam's left edge, and the second when it is the right edge.
#[derive(Clone, Copy)]
struct Crossing {
    /// The outermost tile that the beam touches.
    touched: [u8; 2],
    /// The outermost tile whose centre is in the beam.
    lit: [u8; 2],
}

/// The ray that goes `sideways` tiles aside for each `ahead` tiles.
const fn ray(sideways: i32, ahead: i32) -> Ray {
    const fn bit(side: i32) -> u8 {
        if side < -RADIUS {
            0
        } else if side > RADIUS {
            2 * RADIUS as u8
        } else {
            (side + RADIUS) as u8
        }
    }
    let (mut crossings, mut depth) = ([Crossing { touched: [0; 2], lit: [0; 2] }; DEPTHS], 0);
    while depth <= RADIUS {
        let aside = depth * sideways;
        crossings[depth as usize] = Crossing {
            touched: [
                bit((2 * aside + ahead).div_euclid(2 * ahead)),
                bit(-(ahead - 2 * aside).div_euclid(2 * ahead)),
            ],
            lit: [bit(-(-aside).div_euclid(ahead)), bit(aside.div_euclid(ahead))],
        };
        depth += 1;
    }
    Ray(crossings)
}

const LEFTMOST: &Ray = &ray(-1, 1);
const RIGHTMOST: &Ray = &ray(1, 1);

/// By depth and bit, the ray through the left edge of that tile.
static EDGES: [[Ray; SIDES]; DEPTHS] = {
    let (mut edges, mut index) = ([[ray(0, 1); SIDES]; DEPTHS], SIDES);
    while index < SIDES * DEPTHS {
        let (depth, bit) = (index / SIDES, index % SIDES);
        edges[depth][bit] = ray(2 * (bit as i32 - RADIUS) - 1, 2 * depth as i32);
        index += 1;
    }
    edges
};

/// The quarter of the view that lies toward one of the four directions.
struct Quarter<'a> {
    cells: &'a [Cell],
    centre: isize,
    /// From a cell to the next one ahead, and to the next one aside.
    ahead: isize,
    aside: isize,
    seen: [u32; DEPTHS],
}

/// Bits `first` to `last`, or none if they are the wrong way round.
fn span(first: u8, last: u8) -> u32 {
    (u32::MAX << first) & !(u32::MAX << (last + 1))
}

impl Quarter<'_> {
    /// Lights each row from `from_depth` on between two rays, and splits the beam round what is opaque.
    fn scan(&mut self, from_depth: usize, mut left: &'static Ray, mut right: &'static Ray) {
        for (depth, edges) in EDGES.iter().enumerate().skip(from_depth) {
            let (first, last) = (left.0[depth].touched[0], right.0[depth].touched[1]);
            let row = self.centre + self.ahead * depth as isize - self.aside * RADIUS as isize;
            let is_opaque =
                |bit: u8| self.cells[(row + self.aside * isize::from(bit)) as usize].is_opaque();
            let opaque =
                (first..last + 1).fold(0, |bits, bit| bits | u32::from(is_opaque(bit)) << bit);
            self.seen[depth] |= opaque | span(left.0[depth].lit[0], right.0[depth].lit[1]);
            let mut clear = span(first, last) & !opaque;
            if clear == 0 {
                return;
            }
            // Every gap but the last gets a scan of its own, and this one carries on through the last.
            while clear != 0 {
                let start = clear.trailing_zeros() as u8;
                let end = start + (clear >> start).trailing_ones() as u8;
                clear &= u32::MAX << end;
                let beam = (
                    if start > first { &edges[usize::from(start)] } else { left },
                    if end <= last { &edges[usize::from(end)] } else { right },
                );
                if clear == 0 {
                    (left, right) = beam;
                } else {
                    self.scan(depth + 1, beam.0, beam.1);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests;
