//! Distances to one tile, worked out only as far as someone has asked.

use waydown_plugin::{Pos, Whom};

use crate::ground::{Cell, Ground};

/// How many plain steps a mover would rather take than one harmful one.
const HARM_COST: u8 = 8;

pub struct Field {
    /// A cell holds its distance plus `zero`. Anything lower is left from before, so reuse needs no
    /// clearing.
    cells: Vec<u32>,
    zero: u32,
    /// The highest value that a cell has had.
    highest: u32,
    /// Of a step on to each sort of [`Cell`], or 0 if there is no way.
    costs: [u8; 256],
    /// Cells to spread from, plain and costly ones apart, which keeps each queue sorted.
    queues: [Vec<u32>; 2],
    heads: [usize; 2],
}

impl Default for Field {
    fn default() -> Self {
        Self {
            cells: Vec::new(),
            zero: 1,
            highest: 0,
            costs: [0; 256],
            queues: Default::default(),
            heads: [0; 2],
        }
    }
}

fn cost(cell: Cell, whom: Whom) -> u8 {
    // A cloud passes anything, but prefers a way on which the hero can follow it.
    let shunned = if whom == Whom::NOBODY {
        (cell.blocks() | cell.harms()).overlaps(Whom::HERO)
    } else {
        cell.harms().overlaps(whom)
    };
    match (cell.is_wall() || cell.blocks().overlaps(whom), shunned) {
        (true, _) => 0,
        (_, true) => HARM_COST,
        _ => 1,
    }
}

impl Field {
    /// Forgets everything, and begins again from `target`.
    pub fn start(&mut self, ground: &Ground, whom: Whom, target: Pos) {
        if self.cells.len() != ground.cells.len() || self.highest > u32::MAX / 2 {
            (self.cells, self.highest) = (vec![0; ground.cells.len()], 0);
        }
        self.zero = self.highest + 1;
        (self.highest, self.heads) = (self.zero, [0; 2]);
        self.costs = std::array::from_fn(|bits| cost(Cell(bits as u8), whom));
        self.queues.iter_mut().for_each(Vec::clear);
        if let Some(index) = ground.index(target) {
            self.cells[index] = self.zero;
            self.queues[0].push(index as u32);
        }
    }

    pub fn distance(&self, ground: &Ground, at: Pos) -> Option<u32> {
        self.cells[ground.index(at)?].checked_sub(self.zero)
    }

    /// Spreads until `at`, its neighbours and everything nearer have their distances. For a tile
    /// that is cut off, that is everywhere.
    pub fn reach(&mut self, ground: &Ground, at: Pos) -> Option<u32> {
        let (goal, zero, stride) = (ground.index(at)?, self.zero, ground.stride);
        let Self {
            cells,
            queues: [plain, costly],
            heads: [plain_head, costly_head],
            costs,
            highest,
            ..
        } = self;
        let (cells, sorts) = (&mut cells[..], &ground.cells[..]);
        // One distance at a time, so that the inner loop has nothing to compare.
        loop {
            let fronts = [plain.get(*plain_head), costly.get(*costly_head)];
            let Some(value) = fronts.into_iter().flatten().map(|&it| cells[it as usize]).min()
            else {
                break;
            };
            if (zero..value).contains(&cells[goal]) {
                break;
            }
            while let Some(&due) =
                costly.get(*costly_head).filter(|&&it| cells[it as usize] == value)
            {
                plain.push(due);
                *costly_head += 1;
            }
            let ring = std::mem::replace(plain_head, plain.len())..plain.len();
            for position in ring {
                let from = plain[position] as usize;
                for next in [from - stride, from + 1, from + stride, from - 1] {
                    if cells[next] < zero {
                        match costs[usize::from(sorts[next].0)] {
                            0 => {}
                            1 => {
                                cells[next] = value + 1;
                                plain.push(next as u32);
                            }
                            cost => {
                                cells[next] = value + u32::from(cost);
                                costly.push(next as u32);
                            }
                        }
                    }
                }
            }
            *highest = value + u32::from(HARM_COST);
        }
        cells[goal].checked_sub(zero)
    }
}
