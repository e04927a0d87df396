//! Making one network of whatever floor a generator dug, in time that is linear in the map's size.
//!
//! The network never leads through an authored room, so nothing locked in one cuts the level in two.

use std::collections::VecDeque;

use waydown_content::Grid;
use waydown_plugin::{Direction, Pos, Tile};

use super::rooms::{SMALLEST_ROOM, Site};
use super::setback::Fault;

/// A pocket with less floor than this is filled, and not joined.
pub const SMALLEST_POCKET: usize = (SMALLEST_ROOM * SMALLEST_ROOM) as usize;

/// Adds `dug` to `tiles`, which hold the authored rooms, and gives the floor that is outside those.
pub fn lay(
    tiles: &mut Grid<Tile>,
    mut dug: Vec<Pos>,
    authored: &[Site],
) -> Result<Grid<bool>, Fault> {
    dug.retain(|&at| tiles.dig(at));
    tiles.mend_corners(&mut dug);
    let mut pockets = Pockets::find(tiles, &dug);
    let largest = (0..pockets.sizes.len()).max_by_key(|&pocket| pockets.sizes[pocket]);
    let largest = largest.ok_or(Fault::NoFloor)?;
    dug.retain(|&at| tiles.is_floor(at));
    for (doorway, out) in authored.iter().flat_map(|site| &site.doorways) {
        let front = doorway.step(*out);
        if tiles.dig(front) {
            pockets.add(&[front]);
            dug.push(front);
        }
    }
    if pockets.sizes.len() > 1 {
        pockets.join(tiles, &mut dug);
        // What the authored rooms shut off cannot be joined.
        for &at in &dug {
            if !pockets.of.value(at).is_some_and(|it| pockets.are_joined(it, largest as u32)) {
                tiles.set(at, Tile::Outside);
            }
        }
        dug.retain(|&at| tiles.is_floor(at));
        tiles.mend_corners(&mut dug);
    }
    let mut network = tiles.like(false);
    dug.into_iter().for_each(|at| network.set(at, true));
    Ok(network)
}

/// Opens each doorway that has the network in front of it. Returns whether there was one.
pub fn open_doorways(tiles: &mut Grid<Tile>, network: &Grid<bool>, room: &Site) -> bool {
    let mut is_joined = false;
    for &(doorway, out) in &room.doorways {
        if network.value(doorway.step(out)) {
            tiles.set(doorway, Tile::Floor);
            is_joined = true;
        }
    }
    is_joined
}

/// The separate stretches of floor, by number.
struct Pockets {
    /// The pocket that a tile is in. Once they are being joined, rock belongs to the nearest.
    of: Grid<Option<u32>>,
    sizes: Vec<usize>,
    /// A union-find forest: pockets with one root have been joined.
    parents: Vec<u32>,
}

impl Pockets {
    /// Fills those that are too small.
    fn find(tiles: &mut Grid<Tile>, dug: &[Pos]) -> Self {
        let mut pockets = Self { of: tiles.like(None), sizes: Vec::new(), parents: Vec::new() };
        let mut unvisited = tiles.like(false);
        dug.iter().for_each(|&at| unvisited.set(at, true));
        let mut visit = |at: &Pos| unvisited.get_mut(*at).is_some_and(std::mem::take);
        for first in dug {
            if !visit(first) {
                continue;
            }
            let (mut pocket, mut spread) = (vec![*first], 0);
            while let Some(&at) = pocket.get(spread) {
                pocket.extend(at.neighbours().into_iter().filter(&mut visit));
                spread += 1;
            }
            if pocket.len() < SMALLEST_POCKET {
                pocket.into_iter().for_each(|at| tiles.set(at, Tile::Outside));
            } else {
                pockets.add(&pocket);
            }
        }
        pockets
    }

    fn add(&mut self, pocket: &[Pos]) {
        let number = self.sizes.len() as u32;
        pocket.iter().for_each(|&at| self.of.set(at, Some(number)));
        self.sizes.push(pocket.len());
        self.parents.push(number);
    }

    /// Spreads from every pocket at once through the rock. Where two meet that are not yet joined,
    /// it digs back to each, so the shortest tunnels come first.
    fn join(&mut self, tiles: &mut Grid<Tile>, dug: &mut Vec<Pos>) {
        let mut way_back: Grid<Option<Direction>> = tiles.like(None);
        let mut queue: VecDeque<Pos> = dug.iter().copied().collect();
        while let Some(at) = queue.pop_front() {
            let Some(own) = self.of.value(at) else { continue };
            for direction in Direction::ALL {
                let next = at.step(direction);
                match self.of.value(next) {
                    None if tiles.can_dig(next) => {
                        self.of.set(next, Some(own));
                        way_back.set(next, Some(direction.opposite()));
                        queue.push_back(next);
                    }
                    Some(other) if !self.are_joined(own, other) => {
                        let root = self.root(other);
                        self.parents[root as usize] = self.root(own);
                        for end in [at, next] {
                            let back = |&at: &Pos| Some(at.step(way_back.value(at)?));
                            let tunnel = std::iter::successors(Some(end), back);
                            dug.extend(tunnel.take_while(|&at| tiles.dig(at)));
                        }
                    }
                    _ => {}
                }
            }
        }
    }

    fn are_joined(&mut self, a: u32, b: u32) -> bool {
        a == b || self.root(a) == self.root(b)
    }

    fn root(&mut self, mut pocket: u32) -> u32 {
        while self.parents[pocket as usize] != pocket {
            let grandparent = self.parents[self.parents[pocket as usize] as usize];
            self.parents[pocket as usize] = grandparent;
            pocket = grandparent;
        }
        pocket
    }
}
