//! Distances to one tile, worked out only as far as someone has asked.
//!
//! It spreads one ring of equal distance at a time. The processor cannot predict whether a neighbour
//! has been reached, so the loops use arithmetic in place of that branch. They branch only for the
//! rare tile that has an obstacle on it.

use std::collections::VecDeque;
use std::ops::Range;

use waydown_plugin::{Pos, Whom};

use crate::barriers::{Barriers, Cell};
use crate::terrain::Footing;

/// How many plain steps a mover would rather take than one harmful one.
const HARM_COST: u32 = 8;
/// How many rows beyond the ring have their states prepared, and so how many rings that lasts.
const ROWS_AT_ONCE: usize = 16;

/// A cell's states. Each neighbour's is shifted by the number of its side, so that all four fit in a
/// byte: the low half says which are closed, and the high half which have an obstacle.
const OPEN: u8 = 0;
const CLOSED: u8 = 1;
const OBSTACLE: u8 = 16;

#[derive(Default)]
pub struct DistanceField {
    whom: Whom,
    /// A cell holds its distance plus `zero`. Anything lower is left from an earlier target, so reuse
    /// needs no clearing.
    cells: Vec<u32>,
    zero: u32,
    /// What the cells of `ring` will hold.
    value: u32,
    /// Walls, and cells that have been reached, are closed. Only `prepared_rows` are up to date.
    states: Vec<u8>,
    prepared_rows: Range<usize>,
    target_row: usize,
    /// The cells in the order of their distances, with room for them all.
    queue: Vec<u32>,
    /// The part of the queue that is still to be spread from.
    ring: Range<usize>,
    /// For each cell of the ring, the states of its neighbours.
    sides: Vec<u8>,
    /// Harmful cells, which wait here until the ring has spread to their distance.
    costly: VecDeque<u32>,
    ways_on: WaysOn,
}

/// The steps from a cell to its open neighbours, which depend only on the map's width.
#[derive(Default)]
struct WaysOn {
    stride: usize,
    /// For each set of closed sides, the offsets of the open ones and how many there are.
    by_closed_sides: [([u32; 4], usize); 16],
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
            (open, count)
        });
        Self { stride, by_closed_sides }
    }
}

fn cost(cell: Cell, whom: Whom, footing: impl FnOnce() -> Footing) -> Option<u32> {
    let footing = if cell.has_hazard() { footing() } else { Footing::Clear };
    // A cloud passes anything, but prefers a way on which the hero can follow it.
    let shunned = if whom == Whom::NOBODY {
        (cell.blocks() | cell.harms()).overlaps(Whom::HERO)
    } else {
        cell.harms().overlaps(whom)
    };
    match (
        cell.is_wall() || cell.blocks().overlaps(whom) || footing.bars(),
        shunned || footing == Footing::Harmful,
    ) {
        (true, _) => None,
        (_, true) => Some(HARM_COST),
        _ => Some(1),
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
    pub fn start(&mut self, map: &Barriers, whom: Whom, target: Pos) {
        let size = map.cells.len();
        if self.cells.len() != size || self.value > u32::MAX / 2 {
            (self.cells, self.states, self.queue) = (vec![0; size], vec![0; size], vec![0; size]);
            self.value = 0;
        }
        self.value += HARM_COST;
        (self.whom, self.zero, self.ring) = (whom, self.value, 0..0);
        self.costly.clear();
        if self.ways_on.stride != map.stride {
            self.ways_on = WaysOn::new(map.stride);
        }
        if let Some(index) = map.index(target) {
            self.target_row = index / map.stride;
            self.prepared_rows = self.target_row..self.target_row;
            self.prepare_rows(map);
            (self.states[index], self.queue[0], self.ring) = (CLOSED, index as u32, 0..1);
        }
    }

    pub fn distance(&self, map: &Barriers, at: Pos) -> Option<u32> {
        self.cells[map.index(at)?].checked_sub(self.zero)
    }

    /// Spreads until `at`, its neighbours and everything nearer have their distances. For a tile
    /// that is cut off, that is everywhere. `footing` is asked about the tiles that have a hazard.
    pub fn reach(
        &mut self,
        map: &Barriers,
        at: Pos,
        footing: &dyn Fn(Pos) -> Footing,
    ) -> Option<u32> {
        let goal = map.index(at)?;
        while !((self.zero..self.value - 1).contains(&self.cells[goal])
            || (self.ring.is_empty() && self.costly.is_empty()))
        {
            while let Some(due) =
                self.costly.pop_front_if(|it| self.cells[*it as usize] == self.value)
            {
                self.queue[self.ring.end] = due;
                self.ring.end += 1;
            }
            if ((self.value - self.zero) as usize).is_multiple_of(ROWS_AT_ONCE) {
                self.prepare_rows(map);
            }
            self.spread(map, footing);
        }
        self.cells[goal].checked_sub(self.zero)
    }

    /// Sets the states of the rows that the next few rings could touch.
    fn prepare_rows(&mut self, map: &Barriers) {
        let (steps, old) = ((self.value - self.zero) as usize, self.prepared_rows.clone());
        let (reach, last) = (steps + ROWS_AT_ONCE, map.cells.len() / map.stride);
        let new = self.target_row.saturating_sub(reach)..last.min(self.target_row + reach + 1);
        for rows in [new.start..old.start, old.end..new.end] {
            let span = rows.start * map.stride..rows.end * map.stride;
            for (state, cell) in self.states[span.clone()].iter_mut().zip(&map.cells[span]) {
                *state = if cell.is_wall() {
                    CLOSED
                } else if cell.is_bare() {
                    OPEN
                } else {
                    OBSTACLE
                };
            }
        }
        self.prepared_rows = new;
    }

    /// Gives the ring its distance. Its open neighbours become the next ring.
    fn spread(&mut self, map: &Barriers, footing: &dyn Fn(Pos) -> Footing) {
        let (length, end) = (self.ring.len(), self.ring.end);
        if self.sides.len() < length {
            self.sides.resize(length, 0);
        }
        let ring = &self.queue[self.ring.clone()];
        if close_round(ring, map.stride, &mut self.states, &mut self.sides) >= OBSTACLE {
            self.weigh_obstacles(map, footing);
        }
        let (behind, ahead) = self.queue.split_at_mut(end);
        let (cells, value, mut found) = (&mut self.cells[..], self.value, 0);
        for (&sides, &cell) in self.sides.iter().zip(&behind[self.ring.start..]) {
            cells[cell as usize] = value;
            let (open, count) = self.ways_on.by_closed_sides[usize::from(sides % OBSTACLE)];
            // Writing all four avoids a branch. The next cell overwrites those that are not open.
            ahead[found..found + 4].copy_from_slice(&open.map(|it| cell.wrapping_add(it)));
            found += count;
        }
        (self.ring, self.value) = (end..end + found, value + 1);
    }

    /// Closes each side whose obstacle blocks or harms this mover, and sets the harmful ones aside.
    /// Not inlined, as it is rare and would crowd the loop that calls it.
    #[inline(never)]
    fn weigh_obstacles(&mut self, map: &Barriers, footing: &dyn Fn(Pos) -> Footing) {
        let ring = self.sides.iter_mut().zip(&self.queue[self.ring.clone()]);
        for (sides, cell) in ring.filter(|(sides, _)| **sides >= OBSTACLE) {
            for (side, offset) in offsets(map.stride).into_iter().enumerate() {
                if *sides & OBSTACLE << side == 0 {
                    continue;
                }
                let next = cell.wrapping_add(offset);
                match cost(map.cells[next as usize], self.whom, || {
                    footing(map.place(next as usize))
                }) {
                    Some(1) => continue,
                    Some(cost) => {
                        self.cells[next as usize] = self.value + cost;
                        self.costly.push_back(next);
                    }
                    None => {}
                }
                *sides |= CLOSED << side;
            }
        }
    }
}

/// Closes the neighbours of each cell, and notes in `sides` how they were. Returns all of those bits.
/// Not inlined, so that its loop keeps its variables in registers.
#[inline(never)]
fn close_round(ring: &[u32], stride: usize, states: &mut [u8], sides: &mut [u8]) -> u8 {
    let mut all = 0;
    for (sides, &cell) in sides.iter_mut().zip(ring) {
        let around = &mut states[cell as usize - stride..][..2 * stride + 1];
        let old = [0, stride + 1, 2 * stride, stride - 1]
            .map(|it| std::mem::replace(&mut around[it], CLOSED));
        *sides = old[0] + 2 * old[1] + 4 * old[2] + 8 * old[3];
        all |= *sides;
    }
    all
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use waydown_content::Grid;
    use waydown_plugin::{Presence, Tile};

    use super::*;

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
                field.start(&map, Whom::WALKERS, target);
                for at in [asked, Pos::new(0, 0)] {
                    prop_assert_eq!(field.reach(&map, at, &footing), best.value(at));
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
            field.start(&map, Whom::WALKERS, Pos::new(0, 0));
            assert_eq!(
                field.reach(&map, Pos::new(width - 1, height - 1), &|_| Footing::Clear),
                Some(8)
            );
        }
    }
}
