//! Joining rooms.
//!
//! Plain rooms form a tree with a few loops. Authored rooms hang off it by each of their doorways,
//! so that whatever is locked in one never cuts the level in two.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;
use waydown_content::Grid;
use waydown_plugin::{Direction, Pos, Tile};

use super::Setback;
use super::rooms::Site;
use crate::dice::Dice;

const DIG_COST: i32 = 10;
const REUSE_COST: i32 = 4;
const TURN_COST: i32 = 12;
/// Keeps corridors from running side by side, which would make a hall of them.
const BESIDE_FLOOR_COST: i32 = 30;
const BESIDE_WALL_COST: i32 = 4;

type Doorway = (Pos, Direction);

pub fn join(
    tiles: &mut Grid<Tile>,
    sites: &mut [Site],
    loops: i32,
    dice: &mut Dice,
) -> Result<(), Setback> {
    let plain: Vec<usize> = (0..sites.len()).filter(|&index| sites[index].room.is_none()).collect();
    let mut digger = Digger { dug: tiles.like(false), tiles };
    for (a, b) in links(sites, &plain, loops, dice) {
        let ends = [(a, b), (b, a)].map(|(own, other)| {
            let toward = sites[other].centre();
            doorway_toward(&mut sites[own], toward, dice)
        });
        digger.dig(ends[0], ends[1]).ok_or_else(|| Setback {
            cause: "two rooms could not be joined".into(),
            suspects: Vec::new(),
        })?;
    }
    for index in 0..sites.len() {
        let Some(room) = sites[index].room.clone() else { continue };
        let mut joined = false;
        for doorway in sites[index].doorways.clone() {
            let ahead = (0..4).fold(doorway.0, |at, _| at.step(doorway.1));
            if let Some(&nearest) =
                plain.iter().min_by_key(|&&other| sites[other].centre().distance(ahead))
            {
                joined |=
                    digger.dig(doorway, doorway_toward(&mut sites[nearest], ahead, dice)).is_some();
            }
        }
        if !joined {
            return Err(Setback {
                cause: "no corridor can reach a `+` doorway of it".into(),
                suspects: vec![room],
            });
        }
    }
    Ok(())
}

/// The shortest tree through the plain rooms, and then links from random rooms to near ones.
fn links(sites: &[Site], plain: &[usize], loops: i32, dice: &mut Dice) -> Vec<(usize, usize)> {
    let length = |&(a, b): &(usize, usize)| sites[a].centre().distance(sites[b].centre());
    let mut links = Vec::new();
    // Each room that is not in the tree yet, with the nearest one that is.
    let mut waiting: Vec<(usize, usize)> =
        plain.iter().skip(1).map(|&site| (site, plain[0])).collect();
    while let Some(index) = (0..waiting.len()).min_by_key(|&index| length(&waiting[index])) {
        let (newest, anchor) = waiting.swap_remove(index);
        links.push((newest, anchor));
        waiting
            .iter_mut()
            .for_each(|link| *link = std::cmp::min_by_key(*link, (link.0, newest), length));
    }
    for _ in 0..loops {
        let Some(&from) = dice.pick(plain) else { break };
        let linked: Vec<usize> = links
            .iter()
            .filter_map(|&(a, b)| [(a, b), (b, a)].into_iter().find(|link| link.0 == from))
            .map(|link| link.1)
            .collect();
        links.extend(
            plain
                .iter()
                .filter(|&&to| to != from && !linked.contains(&to))
                .map(|&to| (from, to))
                .min_by_key(length),
        );
    }
    links
}

/// A plain room has one doorway on each side that needs one.
fn doorway_toward(site: &mut Site, target: Pos, dice: &mut Dice) -> Doorway {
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

struct Digger<'a> {
    tiles: &'a mut Grid<Tile>,
    dug: Grid<bool>,
}

impl Digger<'_> {
    /// Digs by A* through the outside, never through a room, and opens both doorways.
    fn dig(&mut self, from: Doorway, to: Doorway) -> Option<()> {
        let (start, goal) = (from.0.step(from.1), to.0.step(to.1));
        let mut best = FxHashMap::from_iter([(start, (0, from.1))]);
        let mut frontier = BinaryHeap::from([Reverse((0, 0, start))]);
        loop {
            let Reverse((_, cost, at)) = frontier.pop()?;
            let (least, heading) = best[&at];
            if at == goal {
                break;
            }
            for direction in Direction::ALL.into_iter().filter(|_| cost == least) {
                let next = at.step(direction);
                let Some(toll) = self.toll(next, direction) else { continue };
                let cost = cost + toll + if direction == heading { 0 } else { TURN_COST };
                if best.get(&next).is_none_or(|&(known, _)| cost < known) {
                    best.insert(next, (cost, direction));
                    frontier.push(Reverse((cost + DIG_COST * next.distance(goal), cost, next)));
                }
            }
        }
        for at in std::iter::successors(Some(goal), |&at| {
            (at != start).then(|| at.step(best[&at].1.opposite()))
        }) {
            self.tiles.set(at, Tile::Floor);
            self.dug.set(at, true);
        }
        self.tiles.set(from.0, Tile::Floor);
        self.tiles.set(to.0, Tile::Floor);
        Some(())
    }

    fn toll(&self, at: Pos, heading: Direction) -> Option<i32> {
        if self.dug.value(at) {
            return Some(REUSE_COST);
        }
        let beside = |side: Direction| match self.tiles.tile(at.step(side)) {
            Tile::Floor => BESIDE_FLOOR_COST,
            Tile::Wall => BESIDE_WALL_COST,
            _ => 0,
        };
        let is_diggable = self.tiles.is_inner(at) && self.tiles.tile(at) == Tile::Outside;
        is_diggable.then(|| {
            DIG_COST + beside(heading.clockwise()) + beside(heading.clockwise().opposite())
        })
    }
}
