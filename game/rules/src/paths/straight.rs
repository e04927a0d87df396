//! Ways that never lead away from their target. No way is shorter, so finding one spares a field.

use smallvec::SmallVec;
use waydown_plugin::Pos;

use super::tolls::{Ground, OPEN};

/// Tiles that are tried for each step of the way, before it is given up.
const TRIES_PER_STEP: i32 = 3;

/// Whether it finds such a way over open tiles. It may miss one that would take long to find.
pub fn finds_way(ground: Ground, from: Pos, target: Pos) -> bool {
    let (Some(first), Some(last)) = (ground.map.index(from), ground.map.index(target)) else {
        return false;
    };
    let (across, down) = (target.x - from.x, target.y - from.y);
    let offsets = [across.signum() as isize, down.signum() as isize * ground.map.stride as isize];
    // Each is a cell, and the steps that are left from there along each axis.
    let mut untried = SmallVec::<[(usize, [i32; 2]); 64]>::new();
    let mut next = Some((first, [across.abs(), down.abs()]));
    for _ in 0..=TRIES_PER_STEP * from.distance(target) {
        let Some((cell, left)) = next.take().or_else(|| untried.pop()) else { return false };
        if cell == last {
            return true;
        }
        if ground.toll(cell) == OPEN {
            let step = |axis: usize| {
                let mut left = left;
                left[axis] -= 1;
                (left[axis] >= 0).then(|| (cell.wrapping_add_signed(offsets[axis]), left))
            };
            // Taking the longer axis first keeps both open to the end.
            let longer = usize::from(left[1] > left[0]);
            untried.extend(step(1 - longer));
            next = step(longer);
        }
    }
    false
}
