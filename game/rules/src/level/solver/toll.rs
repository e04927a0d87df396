//! Traps that she survives one by one, but not all together.

use waydown_content::Grid;
use waydown_plugin::digging::search::Search;
use waydown_plugin::{Direction, Pos, Role};

use super::graph::Graph;
use super::hero::Capability;
use super::pieces::Piece;
use super::reach::Luck;
use super::verdict::{Cause, Unsolvable};

/// Whether all of a level's traps together could wear her out.
pub fn is_heavy(pieces: &[Piece], capability: &Capability) -> bool {
    pieces.iter().map(|it| capability.wound(it).at_once).sum::<i64>() >= capability.endurance
}

/// Adds up the safest way straight to an exit. The ways to keys and levers are not counted.
pub fn check(graph: &Graph, start: Pos, capability: &Capability) -> Result<(), Unsolvable> {
    let (pieces, reach) = (graph.pieces, graph.reach_with_lasting_keys(Luck::Worst));
    let is_armed = |trap: &&Piece| {
        capability.wound(trap).at_once > 0
            && !capability.protections(trap).iter().any(|it| reach.means.contains(it))
    };
    let traps: Vec<&Piece> = pieces.iter().filter(is_armed).collect();
    let (mut tolls, mut exits) = (graph.node_of.like(0u32), graph.node_of.like(false));
    for trap in &traps {
        let toll = i64::from(tolls.value(trap.at)) + capability.wound(trap).at_once;
        tolls.set(trap.at, toll.try_into().unwrap_or(u32::MAX));
    }
    for exit in pieces.iter().filter(|it| it.is_certain && it.profile.has(&Role::Exit)) {
        exits.set(exit.at, true);
    }
    let is_open = |at: Pos| graph.node_of.value(at).is_some_and(|node| reach.entered[node]);
    let way = cheapest_way(&tolls, start, is_open, |at| exits.value(at));
    let damage = way.iter().map(|&at| i64::from(tolls.value(at))).sum();
    if damage < capability.endurance {
        return Ok(());
    }
    let mut step_of = tolls.like(None);
    way.iter().enumerate().for_each(|(step, &at)| step_of.set(at, Some(step)));
    let mut met: Vec<&Piece> =
        traps.into_iter().filter(|it| step_of.value(it.at).is_some()).collect();
    met.sort_by_key(|it| step_of.value(it.at));
    let first = met.first().map(|it| it.label(pieces)).unwrap_or_default();
    let sources = met.into_iter().map(|it| it.source(pieces));
    Err(Unsolvable {
        is_proven: false,
        obstacles: sources.map(|it| (it.at, it.profile.reference.id.clone())).collect(),
        ..Cause::Exhausting { damage, endurance: capability.endurance, first }.into()
    })
}

/// Each tile after `start`, or none if there is no way.
fn cheapest_way(
    tolls: &Grid<u32>,
    start: Pos,
    is_open: impl Fn(Pos) -> bool,
    is_goal: impl Fn(Pos) -> bool,
) -> Vec<Pos> {
    let mut search = Search::new(tolls, start);
    while let Some((at, arrival)) = search.visit() {
        if is_goal(at) {
            let mut way: Vec<Pos> = search.way_back(at).map(|(at, _)| at).collect();
            way.reverse();
            return way;
        }
        for direction in Direction::ALL.into_iter().filter(|&it| is_open(at.step(it))) {
            let next = at.step(direction);
            search.offer(next, direction, arrival.cost.saturating_add(tolls.value(next)), 0);
        }
    }
    Vec::new()
}
