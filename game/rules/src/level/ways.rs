//! Where the floor of a level leads, and which tiles a way depends on.

use std::collections::VecDeque;

use waydown_content::Grid;
use waydown_plugin::{Pos, Tile};

/// Whether the open tiles round `at` join one another, so that no way needs `at` itself.
pub fn is_one_arc(at: Pos, is_open: impl Fn(Pos) -> bool) -> bool {
    let ring = at.around().map(is_open);
    (0..8).filter(|&index| !ring[index] && ring[(index + 1) % 8]).count() <= 1
}

/// Whether the only way over `at` is straight on.
pub fn is_narrow(at: Pos, is_floor: impl Fn(Pos) -> bool) -> bool {
    let [north, east, south, west] = at.neighbours().map(is_floor);
    north == south && east == west && north != east
}

/// Steps over floor from `start`, whatever stands on it, up to `most`.
pub fn steps_from(tiles: &Grid<Tile>, start: Pos, most: u32) -> Grid<Option<u32>> {
    let mut steps = tiles.like(None);
    steps.set(start, Some(0));
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((at, distance)) = queue.pop_front().filter(|(_, distance)| *distance < most) {
        for next in at.neighbours() {
            if tiles.is_floor(next) && steps.value(next).is_none() {
                steps.set(next, Some(distance + 1));
                queue.push_back((next, distance + 1));
            }
        }
    }
    steps
}

/// The open tiles that can be walked to, the nearest first. The way does not lead on from `ends`.
pub fn flood(is_open: &Grid<bool>, start: Pos, ends: &[Pos]) -> Vec<Pos> {
    let (mut seen, mut queue, mut found) =
        (is_open.like(false), VecDeque::from([start]), Vec::new());
    seen.set(start, true);
    while let Some(at) = queue.pop_front() {
        found.push(at);
        for next in at.neighbours().into_iter().filter(|_| !ends.contains(&at)) {
            if is_open.value(next) && !seen.value(next) {
                seen.set(next, true);
                queue.push_back(next);
            }
        }
    }
    found
}
