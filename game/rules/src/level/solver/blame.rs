//! Finding what stopped the hero, of all the things that stayed shut.

use std::fmt::Write;

use waydown_content::Id;
use waydown_plugin::Pos;
use waydown_plugin::digging::search::Search;

use super::barrier::{Barrier, Nature};
use super::deeds::{Destination, Need};
use super::graph::Graph;
use super::hero::Capability;
use super::means::Means;
use super::pieces::Origin;
use super::reach::{Reach, Spent};
use super::verdict::{Cause, Unsolvable};

/// A door is likelier to be the way that was meant than a row of statues is.
const LOCK_COST: u32 = 1;
const OBSTACLE_COST: u32 = 4;
/// Barriers that are named, each of which keeps her from what opens the one before.
const LONGEST_CHAIN: usize = 4;

/// A state from which she does not get to an exit.
pub struct Stuck<'a> {
    pub graph: &'a Graph<'a>,
    pub spent: &'a Spent<'a>,
    pub reach: &'a Reach<'a>,
}

impl Stuck<'_> {
    /// The placed things that bar the likeliest way to an exit.
    pub fn obstacles(&self) -> Vec<(Pos, Id)> {
        let Graph { pieces, barriers, .. } = self.graph;
        let way = self.way_to(|node| self.graph.nodes[node].gains.exit);
        let sources = way.into_iter().map(|it| pieces[barriers[it].piece].source(pieces));
        sources.map(|it| (it.at, it.profile.reference.id.clone())).collect()
    }

    /// Names the first barrier on the way, and follows what would open it to the root of the trouble.
    pub fn barred(&self, capability: &Capability) -> Unsolvable {
        let graph = self.graph;
        let Some(&first) = self.way_to(|node| self.graph.nodes[node].gains.exit).first() else {
            return Cause::WalledOff.into();
        };
        let (mut chain, mut story) = (vec![first], String::new());
        while let Some(&number) = chain.last() {
            let barrier = &graph.barriers[number];
            story += &self.describe(number, capability);
            let helps = |node: usize| self.has_opener(node, barrier);

            if let Some(lack) = self.lack_of_opener(barrier) {
                story += &lack;
                break;
            }
            if !(0..graph.nodes.len()).any(helps) {
                story += &self.what_is_missing(barrier);
                break;
            }
            story += match barrier.nature {
                Nature::Solid => ", as what opens it ",
                _ => ", and what would get her past it ",
            };
            match self.way_to(helps).first() {
                Some(&next) if !chain.contains(&next) && chain.len() < LONGEST_CHAIN => {
                    story += "lies beyond ";
                    chain.push(next);
                }
                next => {
                    story +=
                        if next == Some(&number) { "lies beyond it" } else { "is out of reach" };
                    break;
                }
            }
        }
        let barriers = || chain.iter().map(|&it| &graph.barriers[it]);
        let is_plain =
            |it: &Barrier| matches!(it.nature, Nature::Solid) && !graph.pieces[it.piece].is_left();
        let is_proven = |it: &Barrier| match it.nature {
            // The rules keep the only bridge from burning, and she may find a secret.
            Nature::Solid => {
                let piece = &graph.pieces[it.piece];
                let is_kept_bridge = piece.is_left() && piece.profile.reference.is_terrain;
                !piece.is_secret() && !is_kept_bridge
            }
            Nature::Deadly(wound) => capability.is_known && wound.at_once >= capability.health,
            Nature::Unhurt => false,
        };
        let cause = if barriers().all(is_plain) { Cause::Barred } else { Cause::Endangered };
        Unsolvable {
            is_proven: barriers().all(is_proven),
            obstacles: self.obstacles(),
            ..cause(story).into()
        }
    }

    fn describe(&self, number: usize, capability: &Capability) -> String {
        let (barrier, mut text) = (&self.graph.barriers[number], self.graph.label(number));
        match barrier.nature {
            Nature::Solid if self.graph.pieces[barrier.piece].is_secret() => {
                text += ", which is a secret"
            }
            Nature::Solid => {}
            Nature::Deadly(wound) => {
                let (damage, health) = (wound.at_once + wound.later, capability.health);
                _ = write!(
                    text,
                    ", which always does at least {damage} damage to her {health} health"
                );
            }
            Nature::Unhurt => {
                let is_key = |id: &&Id| {
                    self.graph.barriers.iter().flat_map(|it| &it.keys).any(|it| it == id.as_str())
                };
                let carried = self
                    .graph
                    .pieces
                    .iter()
                    .filter(|it| it.origin == Origin::Inside(barrier.piece));
                if let Some(key) = carried.map(|it| &it.profile.kind.id).find(is_key) {
                    _ = write!(text, ", the bearer of the key `{key}`");
                }
                text += match barrier.means[..] {
                    [] => ", which nothing that she can have hurts enough to kill",
                    _ => ", which her blows do not hurt enough to kill",
                };
            }
        }
        text
    }

    /// Whether `means` would help her past a barrier, and she does not have it.
    fn lacks(&self, means: &Means, barrier: &Barrier) -> bool {
        !self.reach.means.contains(means) && barrier.wants().any(|it| it == means)
    }

    fn has_opener(&self, number: usize, barrier: &Barrier) -> bool {
        let node = &self.graph.nodes[number];
        let touched = node.barriers.iter().map(|&it| &self.graph.barriers[it]);
        let given = touched.filter(|it| it.is_certain).flat_map(|it| &it.gives);
        let deeds = self.graph.deeds.iter().filter(|it| match &it.destination {
            Destination::Anywhere => false,
            Destination::Beside(own) => *own == number,
            Destination::AnyOf(all) | Destination::AllOf(all) => all.contains(&number),
        });
        node.gains
            .items
            .iter()
            .chain(deeds.clone().flat_map(|it| &it.items))
            .any(|it| barrier.keys.contains(it))
            || node
                .gains
                .means
                .iter()
                .chain(given)
                .chain(deeds.flat_map(|it| &it.gives))
                .any(|means| self.lacks(means, barrier))
    }

    /// Why a barrier stays shut though she gets to what should open it.
    fn lack_of_opener(&self, barrier: &Barrier) -> Option<String> {
        let (graph, reach) = (self.graph, self.reach);
        if let Some(name) = barrier.contrary_signal() {
            return Some(format!(
                ", as it needs the signal `{}` to be both on and off",
                written(name)
            ));
        }
        let mut deeds =
            graph.deeds.iter().filter(|it| it.gives.iter().any(|means| self.lacks(means, barrier)));
        deeds.find_map(|deed| {
            let lack = match deed.needs.iter().find(|it| !graph.is_met(it, &reach.means, reach))? {
                Need::Item(item) => format!("the item `{item}`"),
                Need::AnySignal(names) => format!("the signal `{}`", written(names.first()?)),
                Need::Variable(..) => return None,
            };
            Some(format!(", as {} needs {lack}, which she cannot get before that", deed.label))
        })
    }

    /// For a barrier that nothing on the level opens.
    fn what_is_missing(&self, barrier: &Barrier) -> String {
        match (
            barrier.nature,
            &barrier.keys[..],
            barrier.wants().find(|it| !self.reach.means.contains(it)),
        ) {
            (Nature::Solid, [key, ..], _) => {
                format!(", as nothing on the level is sure to give its key, `{key}`")
            }
            (Nature::Solid, _, Some(Means::Signal(name))) => {
                format!(", as nothing on the level is sure to send its signal, `{}`", written(name))
            }
            _ => String::new(),
        }
    }

    fn shut_in(&self, node: usize) -> impl Iterator<Item = usize> {
        self.graph.nodes[node].barriers.iter().copied().filter(|number| {
            let barrier = &self.graph.barriers[*number];
            !barrier.opens_freely
                && !self.spent.contains_key(number)
                && !barrier.yields_to(&self.reach.means)
        })
    }

    /// The barriers that are shut on the easiest way to a goal that she has not got to, in order.
    fn way_to(&self, is_goal: impl Fn(usize) -> bool) -> Vec<usize> {
        let graph = self.graph;
        let Some(&start) = graph.starts.first() else { return Vec::new() };
        let cost = |number: usize| match &graph.barriers[number] {
            it if it.keys.is_empty() && it.wants().next().is_none() => OBSTACLE_COST,
            _ => LOCK_COST,
        };
        let mut search = Search::new(graph, start);
        while let Some((node, arrival)) = search.visit() {
            if is_goal(node) && !self.reach.entered[node] {
                let mut way: Vec<usize> = search.way_back(node).map(|(it, _)| it).collect();
                way.push(start);
                // A lever gives its signal from outside, so it is not in its own way.
                let is_in_the_way = |&number: &usize| {
                    graph.barriers[number].gives.is_empty()
                        || graph.nodes[node].gains.exit
                        || !graph.nodes[node].barriers.contains(&number)
                };
                let shut = way.into_iter().rev().flat_map(|it| self.shut_in(it));
                return shut.filter(is_in_the_way).collect();
            }
            for &next in &graph.nodes[node].neighbours {
                let toll: u32 = self.shut_in(next).map(cost).sum();
                search.offer(next, node, arrival.cost.saturating_add(toll), 0);
            }
        }
        Vec::new()
    }
}

/// Without the number of the room's copy, which a stamped room's signals end in.
fn written(signal: &str) -> &str {
    signal.rsplit_once('#').map_or(signal, |(name, _)| name)
}
