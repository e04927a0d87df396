//! A level as open regions and blocked tiles, with what each gives and needs.

use std::collections::{BTreeMap, BTreeSet};

use waydown_content::Grid;
use waydown_plugin::digging::search;
use waydown_plugin::{Pos, Role, Tile};

use super::barrier::{Barrier, Nature};
use super::deeds::Deed;
use super::hero::{Capability, moves};
use super::jams::Jam;
use super::means::{Means, aids, signals};
use super::pieces::{Origin, Piece};
use crate::Profiles;

/// What the hero gains somewhere.
#[derive(Clone, Default)]
pub struct Gains {
    pub items: Vec<String>,
    pub means: Vec<Means>,
    pub exit: bool,
}

/// An open region, one tile with barriers, or what a monster carries about.
#[derive(Clone, Default)]
pub struct Node {
    pub neighbours: BTreeSet<usize>,
    pub barriers: Vec<usize>,
    pub gains: Gains,
    /// What only some rolls give.
    pub lucky_gains: Gains,
}

#[derive(Clone)]
pub struct Graph<'a> {
    pub pieces: &'a [Piece],
    pub nodes: Vec<Node>,
    pub barriers: Vec<Barrier>,
    pub starts: Vec<usize>,
    pub node_of: Grid<Option<usize>>,
    /// What she has before her first step.
    pub brought: Vec<Means>,
    /// The node of what a monster carries about, by the monster's piece.
    pub bags: BTreeMap<usize, usize>,
    pub deeds: Vec<Deed>,
    pub jams: Vec<Jam>,
    pub trust: Trust,
}

/// Which deeds are counted on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trust {
    /// Only those that are sure.
    Wary,
    /// All, and each variable is as it needs to be.
    Hopeful,
    /// The same, and she has brought any item that one asks for.
    HopefulOfHerBag,
}

impl<'a> Graph<'a> {
    /// With no `capability`, neither traps nor monsters stop her.
    pub fn new(
        tiles: &Grid<Tile>,
        pieces: &'a [Piece],
        starts: &[Pos],
        capability: Option<&Capability>,
    ) -> Self {
        let numbered = pieces.iter().enumerate();
        let barriers: Vec<Barrier> =
            numbered.clone().flat_map(|(number, it)| Barrier::of(number, it, capability)).collect();
        // She can get round a monster that moves, so it keeps her only from what it carries.
        let roams =
            |it: &Barrier| matches!(it.nature, Nature::Unhurt) && moves(&pieces[it.piece].profile);
        let mut blocked = tiles.like(false);
        for barrier in barriers.iter().filter(|it| !roams(it)) {
            blocked.set(pieces[barrier.piece].at, true);
        }
        let (mut nodes, node_of) = regions(tiles, &blocked);

        let mut bags = BTreeMap::new();
        for (number, barrier) in barriers.iter().enumerate() {
            let Some(mut node) = node_of.value(pieces[barrier.piece].at) else { continue };
            if roams(barrier) {
                let bag = nodes.len();
                nodes.push(Node::default());
                nodes[node].neighbours.insert(bag);
                bags.insert(barrier.piece, bag);
                node = bag;
            }
            nodes[node].barriers.push(number);
        }
        let starts = starts.iter().filter_map(|&at| node_of.value(at)).collect();
        let mut graph = Self {
            pieces,
            nodes,
            barriers,
            starts,
            node_of,
            bags,
            brought: Vec::new(),
            deeds: Vec::new(),
            jams: Vec::new(),
            trust: Trust::HopefulOfHerBag,
        };
        for piece in pieces {
            let Some(gains) = graph.gains_of(piece) else { continue };
            let profile = &piece.profile;
            gains.items.extend(profile.kind.is_item().then(|| profile.kind.id.to_string()));
            gains.means.extend(signals(profile));
            gains.exit |= profile.has(&Role::Exit);
        }
        graph
    }

    /// Adds what helps her against monsters and traps. Most levels need none of it.
    pub fn add_aids(
        &mut self,
        capability: &Capability,
        brought: Vec<Means>,
        profiles: &mut Profiles,
    ) {
        let pieces = self.pieces;
        let offered: Vec<Vec<Means>> =
            pieces.iter().map(|it| aids(&it.profile, profiles)).collect();
        let all: BTreeSet<Means> = offered.iter().flatten().chain(&brought).cloned().collect();
        for barrier in &mut self.barriers {
            let piece = &pieces[barrier.piece];
            match barrier.nature {
                Nature::Unhurt => barrier.means = capability.banes(&piece.profile, &all),
                _ if piece.is_left() || piece.profile.kind.is_item() => {}
                _ => barrier.gives.extend_from_slice(&offered[barrier.piece]),
            }
        }
        for (piece, aids) in pieces.iter().zip(offered) {
            if let Some(gains) = self.gains_of(piece) {
                gains.means.extend(aids);
            }
        }
        self.brought = brought;
    }

    /// The gains to which a piece adds, if she can count on it at all.
    fn gains_of(&mut self, piece: &Piece) -> Option<&mut Gains> {
        let bag = match piece.origin {
            Origin::Inside(bearer) => self.bags.get(&bearer).copied(),
            _ => None,
        };
        let node = bag
            .or(self.node_of.value(piece.at))
            .filter(|_| !piece.is_left() && !piece.is_secret())?;
        let Node { gains, lucky_gains, .. } = &mut self.nodes[node];
        Some(if piece.is_certain { gains } else { lucky_gains })
    }

    pub fn bag_of(&self, piece: usize) -> Option<usize> {
        self.bags.get(&piece).copied()
    }

    /// The labels of the deeds that are not sure.
    pub fn doubts(&self) -> Vec<String> {
        self.deeds.iter().filter(|it| it.is_doubtful()).map(|it| it.label.clone()).collect()
    }

    pub fn label(&self, barrier: usize) -> String {
        self.pieces[self.barriers[barrier].piece].label(self.pieces)
    }

    /// Whether any choice bears on the way: by a barrier, what gets past one, or an exit.
    pub fn depends_on_luck(&self) -> bool {
        let keys: BTreeSet<&String> = self.barriers.iter().flat_map(|it| &it.keys).collect();
        let matters = |gains: &Gains| {
            gains.exit || !gains.means.is_empty() || gains.items.iter().any(|it| keys.contains(it))
        };
        self.barriers.iter().any(|it| !it.is_certain && !it.opens_freely)
            || self.nodes.iter().any(|node| matters(&node.lucky_gains))
            || self.deeds.iter().any(|it| !it.is_certain)
    }
}

/// A node for each blocked tile and for each stretch of floor between them, and each tile's node.
fn regions(tiles: &Grid<Tile>, blocked: &Grid<bool>) -> (Vec<Node>, Grid<Option<usize>>) {
    let (mut nodes, mut node_of) = (Vec::<Node>::new(), tiles.like(None));
    for first in tiles.positions().filter(|&at| tiles.is_floor(at)) {
        if node_of.value(first).is_some() {
            continue;
        }
        let node = nodes.len();
        nodes.push(Node::default());
        node_of.set(first, Some(node));
        let mut stack = vec![first];
        while let Some(at) = stack.pop() {
            for near in at.neighbours().into_iter().filter(|&near| tiles.is_floor(near)) {
                match node_of.value(near) {
                    None if !blocked.value(at) && !blocked.value(near) => {
                        node_of.set(near, Some(node));
                        stack.push(near);
                    }
                    Some(other) if other != node => {
                        nodes[node].neighbours.insert(other);
                        nodes[other].neighbours.insert(node);
                    }
                    _ => {}
                }
            }
        }
    }
    (nodes, node_of)
}

impl search::Graph for Graph<'_> {
    type Node = usize;
    /// The node that it comes from.
    type Edge = usize;

    fn node_count(&self) -> usize {
        self.nodes.len()
    }

    fn node_number(&self, node: usize) -> usize {
        node
    }

    fn edge_number(from: usize) -> u32 {
        from as u32
    }

    fn numbered_edge(number: u32) -> usize {
        number as usize
    }

    fn before(&self, _: usize, from: usize) -> usize {
        from
    }
}
