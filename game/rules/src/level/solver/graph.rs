//! A level as open regions and blocked tiles, with what each gives and needs.

use std::collections::BTreeSet;

use waydown_content::{Grid, Reference};
use waydown_plugin::{Pos, Role, Side, Whom};
use waydown_runtime::Registry;

use crate::level::Plan;
use crate::{Profile, Profiles};

/// What the hero gains somewhere.
#[derive(Default)]
pub struct Gains {
    pub items: Vec<String>,
    pub signals: Vec<String>,
    pub exit: bool,
}

/// An object that blocks the hero.
#[derive(Default)]
pub struct Barrier {
    pub label: String,
    /// Whether it is there however the choices roll.
    pub is_certain: bool,
    pub opens_freely: bool,
    pub keys: Vec<String>,
    pub signals: Vec<String>,
    /// Sent by touching it, even if it stays shut.
    pub sends: Vec<String>,
}

/// An open region, or one tile with barriers.
#[derive(Default)]
pub struct Node {
    pub neighbours: BTreeSet<usize>,
    pub barriers: Vec<usize>,
    pub gains: Gains,
    /// What only some rolls give.
    pub lucky_gains: Gains,
}

#[derive(Default)]
pub struct Graph {
    pub nodes: Vec<Node>,
    pub barriers: Vec<Barrier>,
    pub starts: Vec<usize>,
    pub node_of: Option<Grid<Option<usize>>>,
}

impl Graph {
    pub fn new(plan: &Plan, starts: &[Pos], profiles: &mut Profiles) -> Self {
        let certain = plan.certain_things(0).map(|placed| (placed, true));
        let mut things: Vec<_> = certain
            .chain(plan.alternatives.possible.iter().map(|placed| (placed, false)))
            .filter_map(|((at, thing), is_certain)| Some((*at, profiles.of(thing)?, is_certain)))
            .collect();
        let inside: Vec<_> = things
            .iter()
            .flat_map(|(at, it, is_certain)| {
                sure_contents(it, profiles.registry).map(|thing| (*at, thing, *is_certain))
            })
            .collect();
        things.extend(
            inside
                .into_iter()
                .filter_map(|(at, thing, is_certain)| Some((at, profiles.of(&thing)?, is_certain))),
        );
        let blocks = |profile: &Profile| profile.presence.blocks.overlaps(Whom::HERO);
        let mut blocked = plan.tiles.like(false);
        for (at, ..) in things.iter().filter(|(_, profile, _)| blocks(profile)) {
            blocked.set(*at, true);
        }

        let mut graph = Self::default();
        let mut node_of = plan.tiles.like(None);
        for first in plan.tiles.positions().filter(|&at| plan.tiles.is_floor(at)) {
            if node_of.value(first).is_some() {
                continue;
            }
            let node = graph.nodes.len();
            graph.nodes.push(Node::default());
            node_of.set(first, Some(node));
            let mut stack = vec![first];
            while let Some(at) = stack.pop() {
                for near in at.neighbours().into_iter().filter(|&near| plan.tiles.is_floor(near)) {
                    match node_of.value(near) {
                        None if !blocked.value(at) && !blocked.value(near) => {
                            node_of.set(near, Some(node));
                            stack.push(near);
                        }
                        Some(other) if other != node => {
                            graph.nodes[node].neighbours.insert(other);
                            graph.nodes[other].neighbours.insert(node);
                        }
                        _ => {}
                    }
                }
            }
        }
        graph.starts = starts.iter().filter_map(|&at| node_of.value(at)).collect();
        for (at, profile, is_certain) in things {
            let Some(node) = node_of.value(at) else { continue };
            let Node { gains, lucky_gains, .. } = &mut graph.nodes[node];
            if is_certain { gains } else { lucky_gains }.add(&profile);
            if blocks(&profile) {
                graph.nodes[node].barriers.push(graph.barriers.len());
                graph.barriers.push(Barrier::new(at, &profile, is_certain));
            }
        }
        Self { node_of: Some(node_of), ..graph }
    }

    /// Whether any choice bears on the way: by a barrier, a key, a signal or an exit.
    pub fn depends_on_luck(&self) -> bool {
        let keys: BTreeSet<&String> = self.barriers.iter().flat_map(|it| &it.keys).collect();
        let matters = |gains: &Gains| {
            gains.exit
                || !gains.signals.is_empty()
                || gains.items.iter().any(|it| keys.contains(it))
        };
        self.barriers.iter().any(|it| !it.is_certain && !it.opens_freely)
            || self.nodes.iter().any(|node| matters(&node.lucky_gains))
    }
}

impl Gains {
    fn add(&mut self, profile: &Profile) {
        self.items.extend(profile.kind.is_item().then(|| profile.kind.id.to_string()));
        self.signals.extend(sent_by(profile));
        self.exit |= profile.has(&Role::Exit);
    }
}

impl Barrier {
    fn new(at: Pos, profile: &Profile, is_certain: bool) -> Self {
        let maybe = if is_certain { "" } else { " that may be" };
        let mut barrier = Self {
            label: format!("the {}{maybe} at {at}", profile.kind.name),
            is_certain,
            sends: sent_by(profile).collect(),
            ..Self::default()
        };
        for role in &profile.roles {
            match role {
                Role::Opens => barrier.opens_freely = true,
                Role::OpenedBy(key) => barrier.keys.push(key.as_ref().to_owned()),
                Role::OpenedBySignal(signal) => barrier.signals.push(signal.as_ref().to_owned()),
                _ => {}
            }
        }
        barrier
    }
}

/// What is sure to lie on a thing's tile once the hero has opened or killed it.
fn sure_contents(profile: &Profile, registry: &Registry) -> impl Iterator<Item = Reference> {
    let held = profile.roles.iter().filter_map(|role| {
        if let Role::Holds(thing) = role {
            registry.catalog.reference(thing.as_ref(), "").ok()
        } else {
            None
        }
    });
    let kind = &profile.kind;
    let only_drop = kind.drops.iter().filter(|_| kind.drops.len() == 1 && kind.drop_chance == 100);
    let spoils = kind
        .inventory
        .iter()
        .chain(only_drop)
        .filter(|_| kind.takes_up_tile() && kind.side.fights(Side::Hero));
    held.chain(spoils.map(|thing| thing.framed(profile.reference.frame)))
}

fn sent_by(profile: &Profile) -> impl Iterator<Item = String> {
    profile.roles.iter().filter_map(|role| {
        if let Role::Sends(signal) = role { Some(signal.as_ref().to_owned()) } else { None }
    })
}
