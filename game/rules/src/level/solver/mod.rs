//! Showing that a level can be finished, from what its objects declare.
//!
//! The level becomes a graph of open regions and blocked tiles. Then an adversary spends the keys
//! in every order that could matter, looking for one that leaves the exit out of reach.
//! The adversary rolls the level's choices too.

mod graph;
mod reach;

use std::collections::BTreeSet;

use graph::Graph;
use reach::{Luck, Reach, Spent};
use waydown_content::Grid;
use waydown_plugin::Pos;

use super::Plan;
use crate::Profiles;

/// Sets of opened locks that are tried before giving up.
const MOST_STATES: usize = 4096;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsolvable {
    #[error("it has no way down; draw one as `>`")]
    NoExit,
    #[error("the way down cannot be reached from the start{}", list(": the hero never gets past ", .0))]
    Barred(Vec<String>),
    #[error("the way down cannot be reached once keys are spent{}", list(" on ", .0))]
    KeysWasted(Vec<String>),
    #[error("there are too many ways to spend its keys to show that each leaves a way down")]
    TooManyLocks,
    #[error("if its `one_of` choices roll badly, {0}")]
    LeftToChance(Box<Self>),
}

fn list(opening: &str, names: &[String]) -> String {
    if names.is_empty() {
        String::new()
    } else {
        format!("{opening}{}", names[..names.len().min(4)].join(", "))
    }
}

/// What the hero can get to, if each key that she finds opens every lock of its kind.
pub struct Reachable {
    /// Floor that she can stand on, or come up against.
    pub reached: Grid<bool>,
    /// Locks whose every key lies out of reach, each as "the Door at [x, y]".
    pub self_locked: Vec<String>,
}

pub fn reachable(plan: &Plan, entrances: &[Pos], profiles: &mut Profiles) -> Reachable {
    let graph = Graph::new(plan, entrances, profiles);
    let reach = graph.reach_with_lasting_keys(Luck::Worst);
    let is_reached = |node: usize| {
        reach.entered[node] || graph.nodes[node].barriers.iter().any(|it| reach.shut.contains(it))
    };
    let mut reached = plan.tiles.like(false);
    for (at, node) in graph.node_of.iter().flat_map(Grid::iter) {
        reached.set(at, node.is_some_and(is_reached));
    }
    let items: BTreeSet<&String> = graph.nodes.iter().flat_map(|node| &node.gains.items).collect();
    let locks = reach
        .shut
        .iter()
        .map(|&number| &graph.barriers[number])
        .filter(|it| it.keys.iter().any(|key| items.contains(key)));
    Reachable { reached, self_locked: locks.map(|it| it.label.clone()).collect() }
}

pub fn solve(plan: &Plan, profiles: &mut Profiles) -> Result<(), Unsolvable> {
    let graph = Graph::new(plan, &[plan.start], profiles);
    try_every_spending(&graph).map_err(|cause| {
        let luck_may_help =
            || graph.depends_on_luck() && graph.reach_with_lasting_keys(Luck::Best).exit;
        if cause != Unsolvable::TooManyLocks && luck_may_help() {
            Unsolvable::LeftToChance(Box::new(cause))
        } else {
            cause
        }
    })
}

fn try_every_spending(graph: &Graph) -> Result<(), Unsolvable> {
    if !graph.nodes.iter().any(|node| node.gains.exit) {
        return Err(Unsolvable::NoExit);
    }
    let labels = |barriers: Vec<usize>| {
        barriers.into_iter().map(|it| graph.barriers[it].label.clone()).collect()
    };
    let barred = |reach: Reach| {
        Unsolvable::Barred(labels(
            reach.shut.into_iter().filter(|&it| graph.barriers[it].sends.is_empty()).collect(),
        ))
    };
    // If opening every lock is not enough, the keys are not to blame.
    let locks = graph
        .barriers
        .iter()
        .enumerate()
        .filter_map(|(number, it)| Some((number, it.keys.first()?.as_str())));
    let at_best = graph.reach(&locks.collect(), Luck::Worst);
    if !at_best.exit {
        return Err(barred(at_best));
    }
    let depends_on_luck = graph.depends_on_luck();
    let mut tried = BTreeSet::new();
    let mut states = vec![Spent::new()];
    while let Some(spent) = states.pop() {
        if !tried.insert(spent.clone()) {
            continue;
        }
        if tried.len() > MOST_STATES {
            return Err(Unsolvable::TooManyLocks);
        }
        let reach = graph.reach(&spent, Luck::Worst);
        let mut locks = if reach.exit { continue } else { graph.affordable(&reach) };
        if locks.is_empty() && spent.is_empty() {
            return Err(barred(reach));
        } else if locks.is_empty() {
            return Err(Unsolvable::KeysWasted(labels(spent.into_keys().collect())));
        } else if depends_on_luck {
            // Good luck can harm her too, by opening the way to a lock that wastes a key.
            locks = graph.affordable(&graph.reach(&spent, Luck::Best));
        }
        states.extend(graph.ways_to_spend(&spent, &reach, &locks));
    }
    Ok(())
}
