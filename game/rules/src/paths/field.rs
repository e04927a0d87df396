//! Distances to one tile, worked out only as far as someone has asked.
//!
//! It spreads one ring of equal distance at a time. The processor cannot predict whether a neighbour
//! has been reached, so the loop uses arithmetic in place of that branch.

use std::collections::VecDeque;
use std::ops::Range;

use waydown_plugin::Pos;

use super::tolls::{CLOSED, Ground, Tolls};
use crate::barriers::Barriers;

/// How many plain steps a mover would rather take than one harmful one.
const HARM_COST: u32 = 8;
/// How many rows beyond the ring have their states prepared, and so how many rings that lasts.
const ROWS_AT_ONCE: usize = 16;

#[derive(Default)]
pub struct DistanceField {
    /// A cell holds its distance plus `zero`. Anything lower is left from an earlier target, so reuse
    /// needs no clearing.
    pub(super) cells: Vec<u32>,
    pub(super) zero: u32,
    /// What the cells of the ring will hold.
    pub(super) value: u32,
    /// 1 where a cell is closed or has been reached. Only `prepared_rows` are up to date.
    states: Vec<u8>,
    prepared_rows: Range<usize>,
    target: usize,
    /// The first `ring_length` cells of the first are still to be spread from, into the second.
    rings: [Vec<u32>; 2],
    ring_length: usize,
    /// How many cells it has been spread from.
    pub(super) work: usize,
    /// Harmful cells, which wait here until the ring has spread to their distance.
    costly: VecDeque<u32>,
    ways_on: WaysOn,
}

/// The steps from a cell to its open neighbours, which depend only on the map's width.
#[derive(Default)]
struct WaysOn {
    stride: usize,
    /// For each set of closed sides, the offsets of the open ones and how many there are.
    by_closed_sides: [([u32; 4], u32); 16],
}

impl WaysOn {
    fn new(stride: usize) -> Self {
        let by_closed_sides = std::array::from_fn(|closed| {
            let (mut open, mut count) = ([0; 4], 0);
            for (side, offset) in offsets(stride).into_iter().enumerate() {
                if closed >> side & 1 == 0 {
                    open[count] = offset;
                    count += 1;
                }
            }
            (open, count as u32)
        });
        Self { stride, by_closed_sides }
    }
}

/// From a cell to its neighbours, clockwise from north. Adding one that is negated wraps round, and
/// so subtracts.
fn offsets(stride: usize) -> [u32; 4] {
    let stride = stride as u32;
    [stride.wrapping_neg(), 1, stride, 1u32.wrapping_neg()]
}

impl DistanceField {
    /// Forgets everything, and begins again from `target`.
    pub fn start(&mut self, map: &Barriers, target: Pos) {
        let size = map.cells.len();
        if self.cells.len() != size || self.value > u32::MAX / 2 {
            (self.cells, self.states, self.value) = (vec![0; size], vec![0; size], 0);
        }
        self.value += HARM_COST;
        (self.zero, self.ring_length, self.work) = (self.value, 0, 0);
        self.costly.clear();
        if self.ways_on.stride != map.stride {
            self.ways_on = WaysOn::new(map.stride);
        }
        if let Some(index) = map.index(target) {
            (self.target, self.prepared_rows) = (index, index / map.stride..index / map.stride);
            self.add_to_ring(index as u32);
        }
    }

    #[inline]
    pub fn distance(&self, map: &Barriers, at: Pos) -> Option<u32> {
        self.cells[map.index(at)?].checked_sub(self.zero)
    }

    /// Spreads until `at`, its neighbours and everything nearer have their distances. For a tile
    /// that is cut off, that is everywhere.
    #[inline]
    pub fn reach(&mut self, ground: Ground, tolls: &mut Tolls, at: Pos) -> Option<u32> {
        let goal = ground.map.index(at)?;
        while !((self.zero..self.value - 1).contains(&self.cells[goal])
            || (self.ring_length == 0 && self.costly.is_empty()))
        {
            while let Some(due) =
                self.costly.pop_front_if(|it| self.cells[*it as usize] == self.value)
            {
                self.add_to_ring(due);
            }
            if ((self.value - self.zero) as usize).is_multiple_of(ROWS_AT_ONCE) {
                self.prepare_rows(ground, tolls);
            }
            self.spread(tolls);
        }
        self.cells[goal].checked_sub(self.zero)
    }

    fn add_to_ring(&mut self, cell: u32) {
        self.rings[0].truncate(self.ring_length);
        self.rings[0].push(cell);
        self.ring_length += 1;
    }

    /// Sets the states of the rows that the next few rings could touch.
    fn prepare_rows(&mut self, ground: Ground, tolls: &mut Tolls) {
        let (stride, old) = (ground.map.stride, self.prepared_rows.clone());
        let (middle, reach) =
            (self.target / stride, (self.value - self.zero) as usize + ROWS_AT_ONCE);
        let new =
            middle.saturating_sub(reach)..(self.states.len() / stride).min(middle + reach + 1);
        for rows in [new.start..old.start, old.end..new.end] {
            let states = &mut self.states[rows.start * stride..rows.end * stride];
            states
                .iter_mut()
                .zip(tolls.rows(ground, rows))
                .for_each(|(state, toll)| *state = toll & CLOSED);
        }
        (self.prepared_rows, self.states[self.target]) = (new, CLOSED);
    }

    /// Gives the ring its distance. Its open neighbours become the next ring.
    #[inline]
    fn spread(&mut self, tolls: &Tolls) {
        let Self { cells, states, rings: [ring, next], ways_on, .. } = self;
        let ring = &ring[..self.ring_length];
        if next.len() < 4 * ring.len() {
            next.resize(8 * ring.len(), 0);
        }
        self.ring_length = spread_ring(ring, self.value, ways_on, cells, states, next);
        self.work += ring.len();
        self.rings.swap(0, 1);
        if tolls.has_harm() {
            self.set_harm_aside(tolls);
        }
        self.value += 1;
    }

    /// Gives the new ring's harmful cells their distances, and has them wait for it to get that far.
    fn set_harm_aside(&mut self, tolls: &Tolls) {
        self.rings[0].truncate(self.ring_length);
        for cell in self.rings[0].extract_if(.., |it| tolls.is_harmful(*it as usize)) {
            self.cells[cell as usize] = self.value + HARM_COST;
            self.costly.push_back(cell);
            self.ring_length -= 1;
        }
    }
}

/// Returns how many cells it has put in `next`. It is not inlined, and takes each slice apart, so that
/// its loop keeps its variables in registers.
#[inline(never)]
fn spread_ring(
    ring: &[u32],
    value: u32,
    ways_on: &WaysOn,
    cells: &mut [u32],
    states: &mut [u8],
    next: &mut [u32],
) -> usize {
    // Narrow types and a known least stride let the compiler drop most checks of bounds.
    let (stride, mut found) = (usize::from(ways_on.stride as u16).max(1), 0u32);
    let cells = &mut cells[..states.len()];
    for &cell in ring {
        let around = &mut states[cell as usize - stride..=cell as usize + stride];
        let old = [0, stride + 1, 2 * stride, stride - 1]
            .map(|it| usize::from(std::mem::replace(&mut around[it], CLOSED)));
        cells[cell as usize] = value;
        let (open, count) =
            ways_on.by_closed_sides[(old[0] + 2 * old[1] + 4 * old[2] + 8 * old[3]) % 16];
        // Writing all four avoids a branch. The next cell overwrites those that are not open.
        next[found as usize..found as usize + 4]
            .copy_from_slice(&open.map(|it| cell.wrapping_add(it)));
        found += count;
    }
    found as usize
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use waydown_content::Grid;
    use waydown_plugin::{Presence, Tile, Whom};

    use super::*;
    use crate::terrain::Footing;

    const SIZE: (i32, i32) = (5, 40);

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn however_it_is_asked_it_agrees_with_plain_relaxation(
            sorts in prop::collection::vec(0..12, (SIZE.0 * SIZE.1) as usize),
            questions in prop::collection::vec(((0..SIZE.0, 0..SIZE.1), (0..SIZE.0, 0..SIZE.1)), 3),
        ) {
            let tiles = Grid::new(SIZE.0, SIZE.1, Tile::Floor);
            let (mut map, mut field) = (Barriers::new(&tiles), DistanceField::default());
            let presences = [Presence::SOLID, Presence::NONE.harming(Whom::WALKERS), Presence::NONE.blocking(Whom::HERO)];
            for (at, &sort) in tiles.positions().zip(&sorts) {
                map.set(at, sort != 3, presences.get(sort as usize).copied().unwrap_or_default(), (4..7).contains(&sort));
            }
            let sort = |at: Pos| sorts[(at.y * SIZE.0 + at.x) as usize] as usize;
            let footing = |at| [Footing::Deadly, Footing::Harmful, Footing::Clear][sort(at) - 4];
            let toll = |at| [None, Some(HARM_COST), Some(1), None, None, Some(HARM_COST)].get(sort(at)).copied().unwrap_or(Some(1));
            let (ground, mut tolls) = (Ground { map: &map, whom: Whom::WALKERS, footing: &footing }, Tolls::default());
            tolls.forget(&map);
            for (target, asked) in questions {
                let (target, asked) = (Pos::new(target.0, target.1), Pos::new(asked.0, asked.1));
                let mut best: Grid<Option<u32>> = tiles.like(None);
                best.set(target, Some(0));
                let mut stack = vec![target];
                while let Some(at) = stack.pop() {
                    for next in at.neighbours().into_iter().filter(|&it| tiles.contains(it)) {
                        let found = best.value(at).zip(toll(next)).map(|(a, b)| a + b);
                        if found.is_some_and(|found| best.value(next).is_none_or(|old| found < old)) {
                            best.set(next, found);
                            stack.insert(0, next);
                        }
                    }
                }
                field.start(&map, target);
                for at in [asked, Pos::new(0, 0)] {
                    prop_assert_eq!(field.reach(ground, &mut tolls, at), best.value(at));
                    for near in at.neighbours().into_iter().filter(|_| best.value(at).is_some()) {
                        prop_assert_eq!(field.distance(&map, near), best.value(near));
                    }
                }
            }
        }
    }

    #[test]
    fn one_field_serves_maps_of_the_same_area_and_other_widths() {
        let mut field = DistanceField::default();
        for (width, height) in [(3, 7), (7, 3)] {
            let map = Barriers::new(&Grid::new(width, height, Tile::Floor));
            let (ground, mut tolls) = (
                Ground { map: &map, whom: Whom::WALKERS, footing: &|_| Footing::Clear },
                Tolls::default(),
            );
            tolls.forget(&map);
            field.start(&map, Pos::new(0, 0));
            assert_eq!(field.reach(ground, &mut tolls, Pos::new(width - 1, height - 1)), Some(8));
        }
    }
}
