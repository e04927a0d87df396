//! What is kept of a field when it makes room for another: the part round whoever last asked.
//!
//! With more targets than fields, each asker then needs a new field once in [`REACH`] steps.

use rustc_hash::FxHashMap;
use waydown_plugin::Pos;

use super::Purpose;
use super::field::DistanceField;
use crate::barriers::Barriers;
use crate::terrain::Mover;

const REACH: usize = 16;
const SIDE: usize = 2 * REACH + 1;
/// Each takes about 4 kB.
const MOST_EXCERPTS: usize = 16_384;

pub struct Excerpt {
    mover: Mover,
    /// The north-west one.
    corner: Pos,
    /// As in the field, row by row.
    cells: Box<[u32]>,
    zero: u32,
    /// How far the field had been spread.
    end: u32,
}

impl Excerpt {
    pub fn distance(&self, at: Pos) -> Option<u32> {
        let (x, y) = ((at.x - self.corner.x) as usize, (at.y - self.corner.y) as usize);
        (x < SIDE && y < SIDE).then(|| self.cells.get(y * SIDE + x)?.checked_sub(self.zero))?
    }

    /// Whether it has the distances of a tile, and of those of its neighbours that are nearer.
    fn covers(&self, at: Pos) -> bool {
        let is_inner = |at: i32, corner: i32| (1..SIDE as i32 - 1).contains(&(at - corner));
        is_inner(at.x, self.corner.x)
            && is_inner(at.y, self.corner.y)
            && self.distance(at).is_some_and(|it| it < self.end)
    }
}

#[derive(Default)]
pub struct Excerpts {
    by_target: FxHashMap<Pos, Vec<Excerpt>>,
    count: usize,
    /// The state of the obstacles that they are for.
    version: u64,
}

impl Excerpts {
    /// The field must be of the map as it is.
    pub fn keep(&mut self, map: &Barriers, purpose: Purpose, field: &DistanceField, asker: Pos) {
        // A small one is soon made again.
        let Some(centre) = map.index(asker).filter(|_| field.work > 3 * SIDE * SIDE) else {
            return;
        };
        if self.version != purpose.version || self.count >= MOST_EXCERPTS {
            *self = Self { version: purpose.version, ..Self::default() };
        }
        let (column, row) = (centre % map.stride, centre / map.stride);
        let first = row.saturating_sub(REACH) * map.stride + column.saturating_sub(REACH);
        let mut cells = vec![0; SIDE * SIDE].into_boxed_slice();
        for (kept, row) in cells.chunks_mut(SIDE).zip(field.cells[first..].chunks(map.stride)) {
            let length = row.len().min(SIDE);
            kept[..length].copy_from_slice(&row[..length]);
        }
        let (zero, end) = (field.zero, field.value - field.zero);
        let excerpt = Excerpt { mover: purpose.mover, corner: map.place(first), cells, zero, end };
        self.by_target.entry(purpose.target).or_default().push(excerpt);
        self.count += 1;
    }

    pub fn covering(&self, purpose: Purpose, at: Pos) -> Option<&Excerpt> {
        let own =
            self.by_target.get(&purpose.target).filter(|_| self.version == purpose.version)?;
        own.iter().rfind(|it| it.mover == purpose.mover && it.covers(at))
    }
}
