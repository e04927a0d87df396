//! Signals that shut a gate again, which the rest of the solver takes to stay open.

use waydown_plugin::Role;

use super::graph::Graph;
use super::means::Means;
use super::reach::Luck;

/// Jams that are tried, and places for each. Any more are a doubt.
const MOST_TRIED: usize = 64;

/// A signal that something turns on or off, and that she cannot just turn back.
#[derive(Clone)]
pub struct Jam {
    pub signal: String,
    pub turns_on: bool,
    /// Where she may be when it happens. With none, at the start.
    pub nodes: Vec<usize>,
    /// What does it.
    pub label: String,
}

impl Graph<'_> {
    /// The first jam that nothing is sure to undo, and that leaves her no other way down.
    pub fn lasting_jam(&self) -> Option<String> {
        let jams: Vec<Jam> = self.jams.iter().cloned().chain(self.plates()).collect();
        let mut tried = 0;
        for jam in jams {
            let Some(gate) = (0..self.barriers.len()).find(|&it| self.shuts(&jam, it)) else {
                continue;
            };
            let open = jam.nodes.iter().copied().filter(|&it| self.nodes[it].barriers.is_empty());
            let mut places: Vec<usize> = open.collect();
            places.extend(self.starts.first().filter(|_| jam.nodes.is_empty()));
            places.extend(jam.nodes.first().filter(|_| places.is_empty()));
            for node in places {
                tried += 1;
                if tried > MOST_TRIED || self.traps_her(&jam, node) {
                    let (gate, jam) = (self.label(gate), jam.label);
                    return Some(format!("whether {gate} opens again after {jam} has shut it"));
                }
            }
        }
        None
    }

    /// Those that send once, underfoot.
    fn plates(&self) -> impl Iterator<Item = Jam> {
        let senders =
            self.pieces.iter().filter(|it| !it.blocks() && !it.profile.has(&Role::Briefly));
        senders.flat_map(|piece| {
            let sent = piece.profile.roles.iter().filter(|it| matches!(it, Role::Sends(_)));
            sent.filter_map(Role::signal).map(|signal| Jam {
                signal: signal.to_owned(),
                turns_on: true,
                nodes: Vec::from_iter(self.node_of.value(piece.at)),
                label: piece.label(self.pieces),
            })
        })
    }

    fn shuts(&self, jam: &Jam, barrier: usize) -> bool {
        let barrier = &self.barriers[barrier];
        match jam.turns_on {
            true => barrier.bars.contains(&jam.signal),
            false => barrier.wants().any(|it| *it == Means::Signal(jam.signal.clone())),
        }
    }

    fn traps_her(&self, jam: &Jam, node: usize) -> bool {
        let [on, off] = [Means::Signal, Means::SignalOff].map(|it| it(jam.signal.clone()));
        let before = self.reach_with_lasting_keys(Luck::Worst);
        if !before.entered[node] && self.nodes[node].barriers.is_empty() {
            return false;
        }
        let kept = before.means.into_iter().filter(|it| ![&on, &off].contains(it)).cloned();
        let mut brought: Vec<Means> = kept.collect();
        brought.extend(jam.turns_on.then(|| on.clone()));

        let mut after = Graph { starts: vec![node], brought, ..self.clone() };
        after.deeds.retain(|it| !it.may_be_past);
        // She is there already, whatever else stands on the tile.
        let beside = after.nodes[node].neighbours.clone();
        after.starts.extend(beside.first().filter(|_| !after.nodes[node].barriers.is_empty()));
        for barrier in after.barriers.iter_mut().filter(|it| it.bars.contains(&jam.signal)) {
            if jam.turns_on {
                barrier.opens_freely = false;
                barrier.needs.push(off.clone());
            }
        }
        let reach = after.reach(&after.every_lock_opened(), Luck::Worst);
        !reach.exit && !reach.means.contains(if jam.turns_on { &off } else { &on })
    }
}
