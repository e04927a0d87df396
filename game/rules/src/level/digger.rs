//! Digging corridors through the rock between rooms.

use waydown_content::Grid;
use waydown_plugin::{Direction, Pos, Tile};

use super::Setback;
use super::network::{self, Doorway};
use super::rooms::Site;
use crate::dice::Dice;
use crate::search::Search;

const DIG_COST: u32 = 10;
const REUSE_COST: u32 = 4;
const TURN_COST: u32 = 12;
/// Keeps corridors from running side by side, which would make a hall of them.
const BESIDE_FLOOR_COST: u32 = 30;
const BESIDE_WALL_COST: u32 = 4;

/// The doorway on the side of a plain room that faces `target`. It is chosen on first use.
pub fn doorway_toward(site: &mut Site, target: Pos, dice: &mut Dice) -> Doorway {
    let out = site.centre().direction_to(target).unwrap_or(Direction::North);
    if let Some(&doorway) = site.doorways.iter().find(|(_, side)| *side == out) {
        return doorway;
    }
    let (inside, bounds) = (site.inside(), site.bounds);
    let (x, y) = (
        dice.roll(inside.min.x + 1, inside.max.x - 1),
        dice.roll(inside.min.y + 1, inside.max.y - 1),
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

pub struct Digger<'a> {
    pub tiles: &'a mut Grid<Tile>,
    /// The floor that it has made, and may reuse.
    pub dug: Grid<bool>,
}

impl<'a> Digger<'a> {
    pub fn new(tiles: &'a mut Grid<Tile>) -> Self {
        Self { dug: tiles.like(false), tiles }
    }

    /// Joins two plain rooms.
    pub fn link(
        &mut self,
        sites: &mut [Site],
        (a, b): (usize, usize),
        dice: &mut Dice,
    ) -> Result<(), Setback> {
        let ends = [(a, b), (b, a)].map(|(own, other)| {
            let toward = sites[other].centre();
            doorway_toward(&mut sites[own], toward, dice)
        });
        self.dig(ends[0], ends[1]).ok_or_else(network::unjoined)
    }

    /// Digs toward `to`, but only as far as the first corridor on the way.
    pub fn branch(&mut self, from: Doorway, to: Doorway) -> Option<()> {
        let route = self.route(from, to)?;
        let met = route.iter().position(|&at| self.dug.value(at));
        self.open(&route[..met.unwrap_or(route.len())]);
        self.tiles.set(from.0, Tile::Floor);
        if met.is_none() {
            self.tiles.set(to.0, Tile::Floor);
        }
        Some(())
    }

    pub fn open(&mut self, route: &[Pos]) {
        for &at in route {
            self.tiles.set(at, Tile::Floor);
            self.dug.set(at, true);
        }
    }

    /// Digs all the way, and opens both doorways.
    pub fn dig(&mut self, from: Doorway, to: Doorway) -> Option<()> {
        self.open(&self.route(from, to)?);
        self.tiles.set(from.0, Tile::Floor);
        self.tiles.set(to.0, Tile::Floor);
        Some(())
    }

    /// A way by A* through rock and corridors, never through a room.
    fn route(&self, from: Doorway, to: Doorway) -> Option<Vec<Pos>> {
        let (start, goal) = (from.0.step(from.1), to.0.step(to.1));
        let mut search = Search::new(&*self.tiles, start);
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

    pub fn is_diggable(&self, at: Pos) -> bool {
        self.tiles.is_inner(at) && self.tiles.tile(at) == Tile::Outside
    }

    /// Digs a little more wherever two floor tiles touch only at a corner, which looks like a way
    /// but is none.
    pub fn mend_corners(&mut self) {
        let mut unchecked: Vec<Pos> =
            self.dug.iter().filter(|(_, dug)| **dug).map(|(at, _)| at).collect();
        while let Some(at) = unchecked.pop() {
            let ring = at.around();
            for corner in [1, 3, 5, 7] {
                let sides = [ring[corner - 1], ring[(corner + 1) % 8]];
                if self.tiles.is_floor(ring[corner])
                    && !sides.iter().any(|&side| self.tiles.is_floor(side))
                    && let Some(side) = sides.into_iter().find(|&side| self.is_diggable(side))
                {
                    self.open(&[side]);
                    unchecked.push(side);
                }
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
        self.is_diggable(at).then(|| {
            DIG_COST + beside(heading.clockwise()) + beside(heading.clockwise().opposite())
        })
    }
}
