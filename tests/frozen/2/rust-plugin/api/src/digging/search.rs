//! The best-first search behind corridors, tunnels, mazes and the hero's routes.
//!
//! The caller drives it: [`Search::visit`] gives the most promising node, the caller
//! [offers](Search::offer) that node's neighbours, and stops when it has what it wants.
//!
//! | To get | Offer each neighbour with |
//! | --- | --- |
//! | A* | Its cost from the start, and an estimate of the rest |
//! | The straightest way, whatever it costs | No cost, and its remoteness as the estimate |
//! | The nearest of many goals, as exploring needs | Its cost from the start, and no estimate |
//!
//! A goal that cannot be entered, such as a chest, is never offered. Test each neighbour that is not
//! yet [reached](Search::arrival), and on finding a goal put that last step before the
//! [way back](Search::way_back) from the node being visited. A budget is a test of each visit's cost.
//!
//! Nodes are visited by cost plus estimate, then by cost, then in their own order. Every seed's level
//! depends on that.

use std::cell::Cell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Grid;
use crate::{Direction, Pos};

/// What can be searched. Which edges may be taken, and at what cost, is for the caller to say.
pub trait Graph {
    /// A place.
    type Node: Copy + Ord;
    /// A step from one to another.
    type Edge: Copy;

    /// How many nodes it has.
    fn node_count(&self) -> usize;
    /// Below [`node_count`](Self::node_count).
    fn node_number(&self, node: Self::Node) -> usize;
    /// Any number but `u32::MAX`.
    fn edge_number(edge: Self::Edge) -> u32;
    /// The edge with this [number](Self::edge_number).
    fn numbered_edge(number: u32) -> Self::Edge;
    /// The node from which `edge` leads to `node`.
    fn before(&self, node: Self::Node, edge: Self::Edge) -> Self::Node;
}

/// Only tiles that are on the grid may be named.
impl<T> Graph for Grid<T> {
    type Node = Pos;
    type Edge = Direction;

    fn node_count(&self) -> usize {
        (self.width() * self.height()) as usize
    }

    fn node_number(&self, at: Pos) -> usize {
        debug_assert!(self.contains(at));
        (at.y * self.width() + at.x) as usize
    }

    fn edge_number(step: Direction) -> u32 {
        step as u32 - Direction::ALL[0] as u32
    }

    fn numbered_edge(number: u32) -> Direction {
        Direction::ALL[number as usize]
    }

    fn before(&self, at: Pos, step: Direction) -> Pos {
        at.step(step.opposite())
    }
}

/// The best way to a node so far.
#[derive(Clone, Copy)]
pub struct WayIn<Edge> {
    /// From the start.
    pub cost: u32,
    /// `None` at the start.
    pub by: Option<Edge>,
}

const NO_EDGE: u32 = u32::MAX;

#[derive(Clone, Copy, Default)]
struct Record {
    /// The search's own stamp if the node is reached, and one more once it is visited. Anything lower
    /// is left from an earlier search.
    stamp: u32,
    cost: u32,
    edge: u32,
}

thread_local! {
    /// The last search's records and stamp. Reusing them, uncleared, keeps a short search cheap on a
    /// huge level. They never change an answer.
    static SPARE: Cell<(Vec<Record>, u32)> = const { Cell::new((Vec::new(), 0)) };
}

/// One search in progress.
pub struct Search<'a, G: Graph> {
    graph: &'a G,
    /// By node number.
    records: Vec<Record>,
    stamp: u32,
    /// Cost plus estimate is in the upper half of each rank and cost in the lower, to compare at once.
    frontier: BinaryHeap<Reverse<(u64, G::Node)>>,
}

impl<'a, G: Graph> Search<'a, G> {
    /// A search in which only `start` is waiting.
    pub fn new(graph: &'a G, start: G::Node) -> Self {
        let (mut records, mut last_stamp) = SPARE.take();
        if last_stamp > u32::MAX - 3 {
            (records, last_stamp) = (Vec::new(), 0);
        }
        records.resize(records.len().max(graph.node_count()), Record::default());
        let stamp = last_stamp + 2;
        records[graph.node_number(start)] = Record { stamp, cost: 0, edge: NO_EDGE };
        Self { graph, records, stamp, frontier: BinaryHeap::from([Reverse((0, start))]) }
    }

    /// The most promising node that is waiting, or `None` if there is none.
    pub fn visit(&mut self) -> Option<(G::Node, WayIn<G::Edge>)> {
        loop {
            let Reverse((_, node)) = self.frontier.pop()?;
            let record = &mut self.records[self.graph.node_number(node)];
            // A node that was reached in several ways is in the frontier once for each.
            if record.stamp == self.stamp {
                record.stamp += 1;
                return Some((node, Self::arrival_in(*record)));
            }
        }
    }

    /// Takes this way to `node` if it is the first, or cheaper than the one known.
    pub fn offer(&mut self, node: G::Node, by: G::Edge, cost: u32, estimate: u32) {
        if self.arrival(node).is_none_or(|known| cost < known.cost) {
            self.take(node, by, cost, estimate);
        }
    }

    /// Takes this way to `node`, which must cost no more than the one known. Even a node that has been
    /// visited then waits for a visit.
    pub fn take(&mut self, node: G::Node, by: G::Edge, cost: u32, estimate: u32) {
        self.records[self.graph.node_number(node)] =
            Record { stamp: self.stamp, cost, edge: G::edge_number(by) };
        let rank = u64::from(cost.saturating_add(estimate)) << 32 | u64::from(cost);
        self.frontier.push(Reverse((rank, node)));
    }

    /// `None` if the node has not been reached.
    pub fn arrival(&self, node: G::Node) -> Option<WayIn<G::Edge>> {
        let record = self.records[self.graph.node_number(node)];
        (record.stamp >= self.stamp).then(|| Self::arrival_in(record))
    }

    /// Whether [`visit`](Self::visit) has given `node`, and no cheaper way has been taken since.
    pub fn is_visited(&self, node: G::Node) -> bool {
        self.records[self.graph.node_number(node)].stamp > self.stamp
    }

    /// Each node from `node` back to the one after the start, with the edge that led to it.
    pub fn way_back(&self, node: G::Node) -> impl Iterator<Item = (G::Node, G::Edge)> {
        let with_edge = |node| Some((node, self.arrival(node)?.by?));
        std::iter::successors(with_edge(node), move |&(node, edge)| {
            with_edge(self.graph.before(node, edge))
        })
    }

    fn arrival_in(Record { cost, edge, .. }: Record) -> WayIn<G::Edge> {
        WayIn { cost, by: (edge != NO_EDGE).then(|| G::numbered_edge(edge)) }
    }
}

impl<G: Graph> Drop for Search<'_, G> {
    fn drop(&mut self) {
        SPARE.set((std::mem::take(&mut self.records), self.stamp));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Direction::{East, North, South};

    /// The steps of the cheapest way from the top left to `goal`. A digit is what entering a tile costs.
    fn cheapest(rows: &[&str], goal: Pos, estimate: impl Fn(Pos) -> u32) -> Option<Vec<Direction>> {
        let mut tolls = Grid::new(rows[0].len() as i32, rows.len() as i32, None);
        for at in tolls.positions() {
            tolls.set(at, char::from(rows[at.y as usize].as_bytes()[at.x as usize]).to_digit(10));
        }
        let mut search = Search::new(&tolls, Pos::new(0, 0));
        while !search.is_visited(goal) {
            let (at, arrival) = search.visit()?;
            for (step, next) in Direction::ALL.map(|step| (step, at.step(step))) {
                if let Some(toll) = tolls.value(next) {
                    search.offer(next, step, arrival.cost + toll, estimate(next));
                }
            }
        }
        let mut steps: Vec<Direction> = search.way_back(goal).map(|(_, step)| step).collect();
        steps.reverse();
        Some(steps)
    }

    #[test]
    fn it_goes_round_what_is_dear_and_gives_up_on_what_is_cut_off() {
        let goal = Pos::new(2, 0);
        assert_eq!(cheapest(&["191", "111"], goal, |_| 0), Some(vec![South, East, East, North]));
        assert_eq!(cheapest(&["1#1", "1#1"], goal, |_| 0), None);
        assert_eq!(cheapest(&["121", "111"], goal, |_| 0), Some(vec![East, East]));
    }

    #[test]
    fn of_two_equal_ways_it_keeps_the_one_through_the_lower_node() {
        assert_eq!(cheapest(&["11", "11"], Pos::new(1, 1), |_| 0), Some(vec![South, East]));
    }

    #[test]
    fn a_cheaper_way_to_a_visited_node_is_passed_on() {
        // The estimate holds back the cheap way until the middle has been visited by the dear one.
        let estimate = |at| if at == Pos::new(0, 1) { 5 } else { 0 };
        let steps = cheapest(&["13##", "1119"], Pos::new(3, 1), estimate);
        assert_eq!(steps, Some(vec![South, East, East, East]));
    }

    #[test]
    fn no_search_sees_another_even_when_the_stamps_run_out() {
        let (grid, [left, right]) = (Grid::new(2, 1, ()), [Pos::new(0, 0), Pos::new(1, 0)]);
        SPARE.set((Vec::new(), u32::MAX - 7));
        for _ in 0..6 {
            let mut outer = Search::new(&grid, left);
            assert!(outer.arrival(right).is_none());
            outer.offer(right, East, 1, 0);
            assert!(Search::new(&grid, left).arrival(right).is_none());
            let visits = std::iter::from_fn(|| outer.visit()).map(|(at, _)| at);
            assert_eq!(visits.collect::<Vec<_>>(), [left, right]);
        }
    }
}
