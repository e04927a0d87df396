//! What each tile costs one sort of mover, worked out a row at a time as fields need it.

use std::ops::Range;

use waydown_plugin::{Pos, Whom};

use crate::barriers::{Barriers, Cell};
use crate::terrain::Footing;

/// Numbers and not an enum, as a field does arithmetic on them.
pub const OPEN: u8 = 0;
pub const CLOSED: u8 = 1;
pub const HARMFUL: u8 = 2;

/// A map as it is to one mover.
#[derive(Clone, Copy)]
pub struct Ground<'a> {
    pub map: &'a Barriers,
    pub whom: Whom,
    /// Is asked about the tiles that have a hazard.
    pub footing: &'a dyn Fn(Pos) -> Footing,
}

impl Ground<'_> {
    #[inline]
    pub fn toll(&self, index: usize) -> u8 {
        let cell = self.map.cells[index];
        match toll_of_things(cell, self.whom) {
            toll if toll == CLOSED || !cell.has_hazard() => toll,
            toll => match (self.footing)(self.map.place(index)) {
                Footing::Clear => toll,
                Footing::Harmful => HARMFUL,
                Footing::Deadly | Footing::Blocked => CLOSED,
            },
        }
    }
}

#[inline]
fn toll_of_things(cell: Cell, whom: Whom) -> u8 {
    // A cloud passes anything, but prefers a way on which the hero can follow it.
    let is_shunned = match whom == Whom::NOBODY {
        true => (cell.blocks() | cell.harms()).overlaps(Whom::HERO),
        false => cell.harms().overlaps(whom),
    };
    match (cell.is_wall() || cell.blocks().overlaps(whom), is_shunned) {
        (true, _) => CLOSED,
        (_, true) => HARMFUL,
        _ => OPEN,
    }
}

#[derive(Default)]
pub struct Tolls {
    cells: Vec<u8>,
    /// For each row.
    is_known: Vec<bool>,
    has_harm: bool,
}

impl Tolls {
    /// Call this when the ground or its mover is another.
    pub fn forget(&mut self, map: &Barriers) {
        self.cells.resize(map.cells.len(), CLOSED);
        self.has_harm = false;
        self.is_known.clear();
        self.is_known.resize(map.cells.len() / map.stride, false);
    }

    /// In the rows that are known.
    #[inline]
    pub fn has_harm(&self) -> bool {
        self.has_harm
    }

    #[inline]
    pub fn is_harmful(&self, index: usize) -> bool {
        self.cells[index] == HARMFUL
    }

    pub fn rows(&mut self, ground: Ground, rows: Range<usize>) -> &[u8] {
        let stride = ground.map.stride;
        for row in rows.clone().filter(|&it| !std::mem::replace(&mut self.is_known[it], true)) {
            let span = row * stride..(row + 1) * stride;
            let (tolls, cells) = (&mut self.cells[span.clone()], &ground.map.cells[span.clone()]);
            // With no branch, this loop takes many cells at once. Few rows need the next.
            let mut has_hazard = false;
            for (toll, &cell) in tolls.iter_mut().zip(cells) {
                *toll = toll_of_things(cell, ground.whom);
                has_hazard |= cell.has_hazard() & !cell.is_wall();
            }
            if has_hazard {
                tolls.iter_mut().zip(span).for_each(|(toll, index)| *toll = ground.toll(index));
            }
            self.has_harm |= tolls.contains(&HARMFUL);
        }
        &self.cells[rows.start * stride..rows.end * stride]
    }
}
