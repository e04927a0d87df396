//! Showing that a level can be finished, from what its things declare.
//!
//! The level becomes a graph of open regions and barriers: what is solid, what would kill the hero,
//! and what she cannot kill. Then an adversary spends the keys in every order that could matter,
//! looking for one that leaves the exit out of reach. The adversary rolls the level's choices too,
//! and springs every trap.

mod barrier;
mod blame;
mod deeds;
mod graph;
mod hero;
mod jams;
mod means;
mod pieces;
mod reach;
mod terrain;
mod toll;
mod verdict;

use std::collections::BTreeSet;

use barrier::Nature;
use blame::Stuck;
use graph::{Graph, Trust};
use hero::Capability;
pub use hero::Hero;
use pieces::pieces;
use reach::{Luck, Spent};
pub use verdict::{Cause, Unsolvable};
use waydown_content::{Body, Grid};
use waydown_plugin::Pos;

use super::Plan;
use crate::Profiles;

/// Sets of opened locks that are tried before giving up.
const MOST_STATES: usize = 4096;
/// Doubts that are each tried, to find one that the way down needs.
const MOST_DOUBTS_TRIED: usize = 16;

/// What the hero can get to, if each key that she finds opens every lock of its kind.
pub struct Reachable {
    /// Floor that she can stand on, or come up against.
    pub reached: Grid<bool>,
    /// Locks whose every key lies out of reach, each as "the Door at [x, y]".
    pub self_locked: Vec<String>,
}

/// Whoever the hero is, so only what is solid stops her.
pub fn reachable(plan: &Plan, entrances: &[Pos], profiles: &mut Profiles) -> Reachable {
    let mut pieces = pieces(plan, &[], false, profiles);
    terrain::add_terrain(&mut pieces, plan, None, profiles);
    let mut graph = Graph::new(&plan.tiles, &pieces, entrances, None);
    deeds::add_deeds(&mut graph, profiles);
    let reach = graph.reach_with_lasting_keys(Luck::Worst);
    let is_reached = |node: usize| {
        reach.entered[node] || graph.nodes[node].barriers.iter().any(|it| reach.shut.contains(it))
    };
    let mut reached = plan.tiles.like(false);
    for (at, node) in graph.node_of.iter() {
        // Nobody is meant to stand in the middle of a chasm.
        reached.set(
            at,
            node.is_some_and(is_reached)
                || plan.terrain.at(at).iter().any(|it| it.swallows || !it.blocks.is_empty()),
        );
    }
    let items: BTreeSet<&String> = graph.nodes.iter().flat_map(|node| &node.gains.items).collect();
    let locks = reach
        .shut
        .iter()
        .filter(|&&it| graph.barriers[it].keys.iter().any(|key| items.contains(key)));
    Reachable { reached, self_locked: locks.map(|&it| graph.label(it)).collect() }
}

pub fn solve(plan: &Plan, hero: &Hero, profiles: &mut Profiles) -> Result<(), Unsolvable> {
    let trust = if hero.is_fresh { Trust::Hopeful } else { Trust::HopefulOfHerBag };
    with_graph(plan, hero, profiles, |graph, capability| {
        graph.trust = trust;
        verdict(graph, plan, capability)
    })
}

/// What the way down needs that is not sure to work.
pub fn doubt(plan: &Plan, hero: &Hero, profiles: &mut Profiles) -> Option<String> {
    with_graph(plan, hero, profiles, |graph, capability| {
        let doubts = graph.doubts();
        graph.trust = Trust::Wary;
        if doubts.is_empty() || verdict(graph, plan, capability).is_ok() {
            return graph.lasting_jam();
        }
        // Those without which even the hopeful run fails say most.
        graph.trust = Trust::HopefulOfHerBag;
        let all = std::mem::take(&mut graph.deeds);
        let needed = doubts.iter().take(MOST_DOUBTS_TRIED).find(|label| {
            graph.deeds = all.iter().filter(|it| it.label != **label).cloned().collect();
            !graph.reach_with_lasting_keys(Luck::Worst).exit
        });
        needed.or(doubts.first()).cloned()
    })
}

fn with_graph<R>(
    plan: &Plan,
    hero: &Hero,
    profiles: &mut Profiles,
    judge: impl FnOnce(&mut Graph, &Capability) -> R,
) -> R {
    let mut pieces = pieces(plan, &hero.items, hero.kind.body == Body::Flier, profiles);
    terrain::add_terrain(&mut pieces, plan, Some(&hero.kind), profiles);
    let capability = Capability::new(hero, &pieces, &profiles.registry.catalog);
    let mut graph = Graph::new(&plan.tiles, &pieces, &[plan.start], Some(&capability));
    if toll::is_heavy(&pieces, &capability)
        || graph.barriers.iter().any(|it| !matches!(it.nature, Nature::Solid))
    {
        let brought = hero.finds.iter().flat_map(|it| means::aids(it, profiles)).collect();
        graph.add_aids(&capability, brought, profiles);
    }
    deeds::add_deeds(&mut graph, profiles);
    judge(&mut graph, &capability)
}

fn verdict(graph: &Graph, plan: &Plan, capability: &Capability) -> Result<(), Unsolvable> {
    try_every_spending(graph, capability).map_err(|it| Unsolvable {
        is_left_to_chance: it.cause != Cause::TooManyLocks
            && graph.depends_on_luck()
            && graph.reach_with_lasting_keys(Luck::Best).exit,
        ..it
    })?;
    if toll::is_heavy(graph.pieces, capability) {
        toll::check(graph, plan.start, capability)
    } else {
        Ok(())
    }
}

fn try_every_spending(graph: &Graph, capability: &Capability) -> Result<(), Unsolvable> {
    if !graph.nodes.iter().any(|node| node.gains.exit) && !graph.deeds.iter().any(|it| it.exit) {
        return Err(Cause::NoExit.into());
    }
    // If opening every lock is not enough, the keys are not to blame.
    let spent = graph.every_lock_opened();
    let reach = graph.reach(&spent, Luck::Worst);
    if !reach.exit {
        return Err(Stuck { graph, spent: &spent, reach: &reach }.barred(capability));
    }
    let depends_on_luck = graph.depends_on_luck();
    let mut tried = BTreeSet::new();
    let mut states = vec![Spent::new()];
    while let Some(spent) = states.pop() {
        if !tried.insert(spent.clone()) {
            continue;
        }
        if tried.len() > MOST_STATES {
            let spent = &Spent::new();
            let obstacles =
                Stuck { graph, spent, reach: &graph.reach(spent, Luck::Worst) }.obstacles();
            return Err(Unsolvable { is_proven: false, obstacles, ..Cause::TooManyLocks.into() });
        }
        let reach = graph.reach(&spent, Luck::Worst);
        let mut locks = if reach.exit { continue } else { graph.affordable(&reach) };
        let stuck = Stuck { graph, spent: &spent, reach: &reach };
        if locks.is_empty() {
            let barred = stuck.barred(capability);
            // Keys were wasted only if keeping them would have got her through.
            if spent.is_empty() || !graph.reach_with_lasting_keys(Luck::Worst).exit {
                return Err(barred);
            }
            let cause = Cause::KeysWasted(spent.keys().map(|&it| graph.label(it)).collect());
            return Err(Unsolvable { cause, ..barred });
        } else if depends_on_luck {
            // Good luck can harm her too, by opening the way to a lock that wastes a key.
            locks = graph.affordable(&graph.reach(&spent, Luck::Best));
        }
        states.extend(graph.ways_to_spend(&spent, &reach, &locks));
    }
    Ok(())
}
