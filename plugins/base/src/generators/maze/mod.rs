//! The `maze` shape.
//!
//! Crooked ways over a lattice join the rooms, and are then braided with side ways that part from
//! them and meet them again. Those can be seen into from either end, so they offer a choice, or an
//! escape, without adding much to walk. A maze that filled the level would take twice as long.

mod lattice;

use lattice::Lattice;
use smallvec::SmallVec;
use waydown_plugin::digging::search::Search;
use waydown_plugin::{Behaviour, Draft, Generator, Tile};

use super::digger::{Digger, doorway_toward};
use super::network;
use super::sites::{self, Site};

/// Each passage on a way between rooms costs a roll up to this, which makes the way crooked.
const MOST_CHANCE_COST: i32 = 20;
const STRAIGHT_ON_COST: u32 = 10;
const THROUGH_ROOM_COST: u32 = 100;
/// The search's estimate for each tile that is still to go.
const DISTANCE_COST: u32 = 6;
/// The estimate between rooms that are further apart than this. It is over what a tile costs, so the
/// search keeps near a line, where the other would spread over much of a huge level.
const FAR_APART: i32 = 128;
const FAR_DISTANCE_COST: u32 = 12;

/// Each round adds side ways to those of the last.
const BRAID_ROUNDS: u32 = 2;
/// The middle of a long side way cannot be seen from its ends, so many would make exploring slow.
const LONG_WAY_PERCENT: i32 = 30;
const SHORT_WAY_PERCENT: i32 = 60;
const DEAD_END_PERCENT: i32 = 4;
/// A room or a crossing with this many ways gets no side way.
const MOST_WAYS: usize = 3;

/// Rectangular rooms, set in a labyrinth that has loops, and few dead ends.
#[derive(Behaviour)]
pub struct Maze;

impl Generator for Maze {
    fn generate(&mut self, level: &mut Draft) {
        let Some(mut sites) = sites::place(level, Draft::add_walled_room) else { return };
        let loops = level.throw(level.loops());
        let tiles = sites::build_halls(level, &sites);
        let mut maze = Labyrinth::new(Lattice::new(&tiles, &sites), sites.len());
        let mut links = network::links(&sites, loops, level);
        links.retain(|&(a, b)| maze.thread(a, b, level).is_none());
        for _ in 0..BRAID_ROUNDS {
            maze.braid(level);
        }
        maze.add_dead_ends(level);

        let mut digger = Digger::new(tiles);
        maze.dig(&mut digger, &mut sites);
        // The lattice can miss a small room, or be cut in two by large ones.
        for link in links {
            digger.link(&mut sites, link, level);
        }
        network::hang_authored(&mut sites, |doorway, ahead, nearest| {
            digger.branch(doorway, doorway_toward(nearest, ahead, level));
        });
        digger.mend_corners();
        digger.hand_over(level);
    }
}

struct Labyrinth {
    lattice: Lattice,
    /// Junctions below this number are rooms.
    rooms: usize,
    /// For each passage.
    is_open: Vec<bool>,
    /// For each junction, how many of its passages are open.
    open_ways: Vec<usize>,
}

impl Labyrinth {
    fn new(lattice: Lattice, rooms: usize) -> Self {
        Self {
            is_open: vec![false; lattice.passages.len()],
            open_ways: vec![0; lattice.junctions.len()],
            lattice,
            rooms,
        }
    }

    /// Each passage from a junction, and where it leads.
    fn ways(&self, junction: usize) -> impl Iterator<Item = (usize, usize)> {
        let passages = self.lattice.junctions[junction].passages.iter().map(|&it| it as usize);
        passages.map(move |it| (it, self.lattice.passages[it].other_end(junction)))
    }

    fn open(&mut self, passage: usize) {
        if !std::mem::replace(&mut self.is_open[passage], true) {
            for end in self.lattice.passages[passage].ends() {
                self.open_ways[end] += 1;
            }
        }
    }

    /// Opens a crooked way between two rooms, by A* with tolls that are partly chance.
    fn thread(&mut self, from: usize, to: usize, level: &Draft) -> Option<()> {
        let place = |junction: usize| self.lattice.junctions[junction].at;
        let heading = |passage: usize| self.lattice.passages[passage].heading;
        let is_far = place(from).distance(place(to)) > FAR_APART;
        let distance_cost = if is_far { FAR_DISTANCE_COST } else { DISTANCE_COST };
        let mut search = Search::new(&self.lattice, from);
        while !search.is_visited(to) {
            let (junction, arrival) = search.visit()?;
            for (passage, next) in self.ways(junction) {
                if search.is_visited(next) {
                    continue;
                }
                let is_straight_on = arrival.by.map(heading) == Some(heading(passage));
                let cost = arrival.cost
                    + level.roll(1, MOST_CHANCE_COST) as u32
                    + u32::from(is_straight_on) * STRAIGHT_ON_COST
                    + u32::from(next < self.rooms && next != to) * THROUGH_ROOM_COST;
                // Of two ways that cost the same, the one by the lower passage wins.
                if search.arrival(next).is_none_or(|it| (cost, Some(passage)) < (it.cost, it.by)) {
                    let estimate = distance_cost * place(next).distance(place(to)) as u32;
                    search.take(next, passage, cost, estimate);
                }
            }
        }
        let way: Vec<usize> = search.way_back(to).map(|(_, passage)| passage).collect();
        drop(search);
        for passage in way {
            self.open(passage);
        }
        Some(())
    }

    /// For a crossing that is not dug yet, its passages to dug junctions with room for another way.
    fn ways_in(&self, crossing: usize) -> SmallVec<[(usize, usize); 4]> {
        let can_take = |&(_, next): &(usize, usize)| (1..MOST_WAYS).contains(&self.open_ways[next]);
        let is_rock = self.open_ways[crossing] == 0;
        self.ways(crossing).filter(|way| is_rock && can_take(way)).collect()
    }

    /// Adds side ways of one or two crossings, which leave the maze and come back to it.
    fn braid(&mut self, level: &Draft) {
        for crossing in self.rooms..self.lattice.junctions.len() {
            let Some(&(first, mouth)) = level.pick(&self.ways_in(crossing)) else { continue };
            let ways_back =
                |from| self.ways_in(from).into_iter().filter(move |&(_, to)| to != mouth);
            let endings: Vec<Vec<usize>> = if level.chance(LONG_WAY_PERCENT) {
                self.ways(crossing)
                    .filter(|&(_, next)| next >= self.rooms)
                    .flat_map(|(middle, next)| {
                        ways_back(next).map(move |(last, _)| vec![middle, last])
                    })
                    .collect()
            } else if level.chance(SHORT_WAY_PERCENT) {
                ways_back(crossing).map(|(last, _)| vec![last]).collect()
            } else {
                continue;
            };
            if let Some(ending) = level.pick(&endings) {
                self.open(first);
                ending.iter().for_each(|&passage| self.open(passage));
            }
        }
    }

    /// Each dead end is one passage long, so a glance shows that it leads nowhere.
    fn add_dead_ends(&mut self, level: &Draft) {
        for crossing in self.rooms..self.lattice.junctions.len() {
            let mut ways = self.ways_in(crossing);
            ways.retain(|&mut (_, mouth)| mouth >= self.rooms && self.open_ways[mouth] > 1);
            if let Some(&(passage, _)) = level.pick(&ways)
                && level.chance(DEAD_END_PERCENT)
            {
                self.open(passage);
            }
        }
    }

    fn dig(&self, digger: &mut Digger, sites: &mut [Site]) {
        let passages = self.lattice.passages.iter().zip(&self.is_open);
        for (passage, _) in passages.filter(|(_, is_open)| **is_open) {
            let mut ends =
                [(passage.from, passage.heading), (passage.to, passage.heading.opposite())];
            for ((at, out), junction) in ends.iter_mut().zip(passage.ends()) {
                if let Some(site) = sites.get_mut(junction) {
                    let doorway = at.step(*out);
                    digger.tiles.set(doorway, Tile::Floor);
                    site.doorways.push((doorway, *out));
                    *at = doorway.step(*out);
                }
            }
            let [(from, _), (to, _)] = ends;
            digger.open(&from.line_to(to).chain([from]).collect::<Vec<_>>());
        }
    }
}
