//! Distances to one tile, worked out only as far as someone has asked.
//!
//! It spreads one ring of equal distance at a time. Whether a neighbour is new cannot be predicted,
//! so the loops do sums with that, and branch only for the rare tile that has an obstacle on it.

use std::collections::VecDeque;
use std::ops::Range;

use waydown_plugin::{Pos, Whom};

use crate::ground::{Cell, Ground};

/// How many plain steps a mover would rather take than one harmful one.
const HARM_COST: u32 = 8;
const ROWS_AT_ONCE: usize = 16;

/// Marks. Shifted by their sides and added up, those of four neighbours fit in a byte.
const OPEN: u8 = 0;
const CLOSED: u8 = 1;
const OBSTACLE: u8 = 16;

#[derive(Default)]
pub struct Field {
    whom: Whom,
    /// A cell holds its distance plus `zero`. Anything lower is left from before, so reuse needs no
    /// clearing.
    cells: Vec<u32>,
    zero: u32,
    /// What the cells of `ring` will hold.
    value: u32,
    /// Walls, and cells that have been reached, are closed. Only `marked_rows` are up to date.
    marks: Vec<u8>,
    marked_rows: Range<usize>,
    target_row: usize,
    /// The cells in the order of their distances, with room for them all.
    queue: Vec<u32>,
    /// The part of the queue that is still to be spread from.
    ring: Range<usize>,
    /// For each cell of the ring, the marks of its neighbours.
    sides: Vec<u8>,
    /// Harmful cells, which wait here until their distance comes.
    costly: VecDeque<u32>,
    /// For each set of closed sides, the offsets of the open ones and how many there are.
    ways_on: [([u32; 4], usize); 16],
}

fn cost(cell: Cell, whom: Whom) -> Option<u32> {
    // A cloud passes anything, but prefers a way on which the hero can follow it.
    let shunned = if whom == Whom::NOBODY {
        (cell.blocks() | cell.harms()).overlaps(Whom::HERO)
    } else {
        cell.harms().overlaps(whom)
    };
    match (cell.is_wall() || cell.blocks().overlaps(whom), shunned) {
        (true, _) => None,
        (_, true) => Some(HARM_COST),
        _ => Some(1),
    }
}

/// In the order of their bits. They wrap round, to go back.
fn offsets(ground: &Ground) -> [u32; 4] {
    let stride = ground.stride as u32;
    [stride.wrapping_neg(), 1, stride, 1u32.wrapping_neg()]
}

impl Field {
    /// Forgets everything, and begins again from `target`.
    pub fn start(&mut self, ground: &Ground, whom: Whom, target: Pos) {
        let size = ground.cells.len();
        if self.cells.len() != size || self.value > u32::MAX / 2 {
            (self.cells, self.marks, self.queue) = (vec![0; size], vec![0; size], vec![0; size]);
            self.value = 0;
        }
        self.value += HARM_COST;
        (self.whom, self.zero, self.ring) = (whom, self.value, 0..0);
        self.costly.clear();
        for (closed, (open, count)) in self.ways_on.iter_mut().enumerate() {
            *count = 0;
            for (side, offset) in offsets(ground).into_iter().enumerate() {
                open[*count] = offset;
                *count += usize::from(closed >> side & 1 == 0);
            }
        }
        if let Some(index) = ground.index(target) {
            self.target_row = index / ground.stride;
            self.marked_rows = self.target_row..self.target_row;
            self.mark_rows(ground);
            (self.marks[index], self.queue[0], self.ring) = (CLOSED, index as u32, 0..1);
        }
    }

    pub fn distance(&self, ground: &Ground, at: Pos) -> Option<u32> {
        self.cells[ground.index(at)?].checked_sub(self.zero)
    }

    /// Spreads until `at`, its neighbours and everything nearer have their distances. For a tile
    /// that is cut off, that is everywhere.
    pub fn reach(&mut self, ground: &Ground, at: Pos) -> Option<u32> {
        let goal = ground.index(at)?;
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
                self.mark_rows(ground);
            }
            self.spread(ground);
        }
        self.cells[goal].checked_sub(self.zero)
    }

    /// Brings up to date the rows that the next few rings could touch.
    fn mark_rows(&mut self, ground: &Ground) {
        let (steps, old) = ((self.value - self.zero) as usize, self.marked_rows.clone());
        let (reach, last) = (steps + ROWS_AT_ONCE, ground.cells.len() / ground.stride);
        let new = self.target_row.saturating_sub(reach)..last.min(self.target_row + reach + 1);
        for rows in [new.start..old.start, old.end..new.end] {
            let span = rows.start * ground.stride..rows.end * ground.stride;
            for (mark, cell) in self.marks[span.clone()].iter_mut().zip(&ground.cells[span]) {
                *mark = if cell.is_wall() {
                    CLOSED
                } else if cell.is_bare() {
                    OPEN
                } else {
                    OBSTACLE
                };
            }
        }
        self.marked_rows = new;
    }

    /// Gives the ring its distance, and makes the next of its open neighbours.
    fn spread(&mut self, ground: &Ground) {
        let (length, end) = (self.ring.len(), self.ring.end);
        if self.sides.len() < length {
            self.sides.resize(length, 0);
        }
        let ring = &self.queue[self.ring.clone()];
        if close_round(ring, ground.stride, &mut self.marks, &mut self.sides) >= OBSTACLE {
            self.weigh_obstacles(ground);
        }
        let (behind, ahead) = self.queue.split_at_mut(end);
        let (cells, value, mut found) = (&mut self.cells[..], self.value, 0);
        for (&sides, &cell) in self.sides.iter().zip(&behind[self.ring.start..]) {
            cells[cell as usize] = value;
            let (open, count) = self.ways_on[usize::from(sides % OBSTACLE)];
            // All four are written, and the next cell's overwrite those that were not wanted.
            ahead[found..found + 4].copy_from_slice(&open.map(|it| cell.wrapping_add(it)));
            found += count;
        }
        (self.ring, self.value) = (end..end + found, value + 1);
    }

    /// Closes each side whose obstacle matters to this mover.
    #[inline(never)]
    fn weigh_obstacles(&mut self, ground: &Ground) {
        let ring = self.sides.iter_mut().zip(&self.queue[self.ring.clone()]);
        for (sides, cell) in ring.filter(|(sides, _)| **sides >= OBSTACLE) {
            for (side, offset) in offsets(ground).into_iter().enumerate() {
                let next = cell.wrapping_add(offset);
                match cost(ground.cells[next as usize], self.whom) {
                    _ if *sides & OBSTACLE << side == 0 => continue,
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
/// On its own, it has the registers to itself.
#[inline(never)]
fn close_round(ring: &[u32], stride: usize, marks: &mut [u8], sides: &mut [u8]) -> u8 {
    let mut all = 0;
    for (sides, &cell) in sides.iter_mut().zip(ring) {
        let around = &mut marks[cell as usize - stride..][..2 * stride + 1];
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
            let (mut ground, mut field) = (Ground::new(&tiles), Field::default());
            let presences = [Presence::SOLID, Presence::NONE.harming(Whom::WALKERS), Presence::NONE.blocking(Whom::HERO)];
            for (at, &sort) in tiles.positions().zip(&sorts) {
                ground.set(at, sort != 3, presences.get(sort as usize).copied().unwrap_or_default());
            }
            let toll = |at: Pos| [None, Some(HARM_COST), Some(1), None].get(sorts[(at.y * SIZE.0 + at.x) as usize] as usize).copied().unwrap_or(Some(1));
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
                field.start(&ground, Whom::WALKERS, target);
                for at in [asked, Pos::new(0, 0)] {
                    prop_assert_eq!(field.reach(&ground, at), best.value(at));
                    for near in at.neighbours().into_iter().filter(|_| best.value(at).is_some()) {
                        prop_assert_eq!(field.distance(&ground, near), best.value(near));
                    }
                }
            }
        }
    }
}
