//! Digging corridors through the rock between rooms. One that finds no way is left for the game to mend.

use waydown_plugin::digging::search::Search;
use waydown_plugin::digging::{Doorway, Grid};
use waydown_plugin::{Direction, Draft, Pos, Tile};

use super::sites::Site;

const DIG_COST: u32 = 10;
const REUSE_COST: u32 = 4;
const TURN_COST: u32 = 12;
/// Keeps corridors from running side by side, which would make a hall of them.
const BESIDE_FLOOR_COST: u32 = 30;
const BESIDE_WALL_COST: u32 = 4;

/// The doorway on the side of a plain room that faces `target`. It is chosen on first use.
pub fn doorway_toward(site: &mut Site, target: Pos, level: &Draft) -> Doorway {
    let out = site.centre().direction_to(target).unwrap_or(Direction::North);
    if let Some(&doorway) = site.doorways.iter().find(|(_, side)| *side == out) {
        return doorway;
    }
    let (inside, bounds) = (site.bounds.inside(), site.bounds);
    let (x, y) = (
        level.roll(inside.min.x + 1, inside.max.x - 1),
        level.roll(inside.min.y + 1, inside.max.y - 1),
    );
    let at = match out {
        Direction::North => Pos::new(x, bounds.min.y),
        Direction::South => Pos::new(x, bounds.max.y),
        Direction::West => Pos::new(bounds.min.x, y),
        Direction::East => Pos::new(bounds.max.x, y),
    };
    site.doorways.push((at, out));
    (at, out)
}

pub struct Digger {
    pub tiles: Grid<Tile>,
    /// The floor that it has made, and may reuse.
    pub dug: Grid<bool>,
}

impl Digger {
    pub fn new(tiles: Grid<Tile>) -> Self {
        Self { dug: tiles.like(false), tiles }
    }

    /// Joins two plain rooms.
    pub fn link(&mut self, sites: &mut [Site], (a, b): (usize, usize), level: &Draft) {
        let ends = [(a, b), (b, a)].map(|(own, other)| {
            let toward = sites[other].centre();
            doorway_toward(&mut sites[own], toward, level)
        });
        self.dig(ends[0], ends[1]);
    }

    /// Digs toward `to`, but only as far as the first corridor on the way.
    pub fn branch(&mut self, from: Doorway, to: Doorway) {
        let Some(route) = self.route(from, to) else { return };
        let met = route.iter().position(|&at| self.dug.value(at));
        self.open(&route[..met.unwrap_or(route.len())]);
        self.tiles.set(from.0, Tile::Floor);
        if met.is_none() {
            self.tiles.set(to.0, Tile::Floor);
        }
    }

    pub fn open(&mut self, route: &[Pos]) {
        for &at in route {
            self.tiles.set(at, Tile::Floor);
            self.dug.set(at, true);
        }
    }

    /// Digs all the way, and opens both doorways.
    pub fn dig(&mut self, from: Doorway, to: Doorway) {
        let Some(route) = self.route(from, to) else { return };
        self.open(&route);
        self.tiles.set(from.0, Tile::Floor);
        self.tiles.set(to.0, Tile::Floor);
    }

    /// A way by A* through rock and corridors, never through a room.
    fn route(&self, from: Doorway, to: Doorway) -> Option<Vec<Pos>> {
        let (start, goal) = (from.0.step(from.1), to.0.step(to.1));
        let mut search = Search::new(&self.tiles, start);
        loop {
            let (at, arrival) = search.visit()?;
            if at == goal {
                break;
            }
            let heading = arrival.by.unwrap_or(from.1);
            for direction in Direction::ALL {
                let next = at.step(direction);
                let Some(toll) = self.toll(next, direction) else { continue };
                let cost = arrival.cost + toll + if direction == heading { 0 } else { TURN_COST };
                search.offer(next, direction, cost, DIG_COST * next.distance(goal) as u32);
            }
        }
        let mut route: Vec<Pos> = search.way_back(goal).map(|(at, _)| at).chain([start]).collect();
        route.reverse();
        Some(route)
    }

    /// See [`Grid::mend_corners`]. Nothing is dug after it.
    pub fn mend_corners(&mut self) {
        let mut dug = self.dug.iter().filter(|(_, dug)| **dug).map(|(at, _)| at).collect();
        self.tiles.mend_corners(&mut dug);
    }

    pub fn hand_over(self, level: &mut Draft) {
        for (at, tile) in self.tiles.iter() {
            if *tile == Tile::Floor {
                level.dig(at);
            }
        }
    }

    fn toll(&self, at: Pos, heading: Direction) -> Option<u32> {
        if self.dug.value(at) {
            return Some(REUSE_COST);
        }
        let beside = |side: Direction| match self.tiles.tile(at.step(side)) {
            Tile::Floor => BESIDE_FLOOR_COST,
            Tile::Wall => BESIDE_WALL_COST,
            _ => 0,
        };
        self.tiles.can_dig(at).then(|| {
            DIG_COST + beside(heading.clockwise()) + beside(heading.clockwise().opposite())
        })
    }
}
