//! Showing that a level can be finished, from what its objects declare.
//!
//! The level becomes a graph of open regions and blocked tiles. Then an adversary spends the keys
//! in every order that could matter, looking for one that leaves the exit out of reach.

use std::collections::{BTreeMap, BTreeSet};

use waydown_content::{Grid, Reference};
use waydown_host::Registry;
use waydown_plugin::{Pos, Role, Side, Whom};

use super::Plan;
use crate::{Profile, Profiles};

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
}

fn list(opening: &str, names: &[String]) -> String {
    if names.is_empty() {
        String::new()
    } else {
        format!("{opening}{}", names[..names.len().min(4)].join(", "))
    }
}

/// What the hero gains somewhere.
#[derive(Default)]
struct Gains {
    items: Vec<String>,
    signals: Vec<String>,
    exit: bool,
}

/// An object that blocks the hero.
#[derive(Default)]
struct Barrier {
    label: String,
    opens_freely: bool,
    keys: Vec<String>,
    signals: Vec<String>,
    /// Sent by touching it, even if it stays shut.
    sends: Vec<String>,
}

/// An open region, or one tile with barriers.
#[derive(Default)]
struct Node {
    neighbours: BTreeSet<usize>,
    barriers: Vec<usize>,
    gains: Gains,
}

#[derive(Default)]
struct Graph {
    nodes: Vec<Node>,
    barriers: Vec<Barrier>,
    starts: Vec<usize>,
    node_of: Option<Grid<Option<usize>>>,
}

/// Each barrier that a key was spent on, with the key's kind.
type Spent<'a> = BTreeMap<usize, &'a str>;

/// How far the hero gets without spending another key.
#[derive(Default)]
struct Reach<'a> {
    exit: bool,
    keys: BTreeMap<&'a str, usize>,
    shut: BTreeSet<usize>,
    entered: Vec<bool>,
}

/// What the hero can get to, if each key that she finds opens every lock of its kind.
pub struct Survey {
    /// Floor that she can stand on, or come up against.
    pub reached: Grid<bool>,
    /// Locks whose every key lies out of reach, each as "the Door at [x, y]".
    pub self_locked: Vec<String>,
}

pub fn survey(plan: &Plan, entrances: &[Pos], profiles: &mut Profiles) -> Survey {
    let graph = Graph::new(plan, entrances, profiles);
    let mut spent = Spent::new();
    let reach = loop {
        let (reach, before) = (graph.reach(&spent), spent.len());
        let opens = |&number: &usize| {
            Some((
                number,
                graph.barriers[number]
                    .keys
                    .iter()
                    .find(|key| reach.keys.contains_key(key.as_str()))?
                    .as_str(),
            ))
        };
        spent.extend(reach.shut.iter().filter_map(opens));
        if spent.len() == before {
            break reach;
        }
    };
    let is_reached = |node: usize| {
        reach.entered[node] || graph.nodes[node].barriers.iter().any(|it| reach.shut.contains(it))
    };
    let mut reached = plan.tiles.like(false);
    graph
        .node_of
        .iter()
        .flat_map(Grid::iter)
        .for_each(|(at, node)| reached.set(at, node.is_some_and(is_reached)));
    let items: BTreeSet<&String> = graph.nodes.iter().flat_map(|node| &node.gains.items).collect();
    let locks = reach
        .shut
        .iter()
        .map(|&number| &graph.barriers[number])
        .filter(|it| it.keys.iter().any(|key| items.contains(key)));
    Survey { reached, self_locked: locks.map(|it| it.label.clone()).collect() }
}

pub fn solve(plan: &Plan, profiles: &mut Profiles) -> Result<(), Unsolvable> {
    let graph = Graph::new(plan, &[plan.start], profiles);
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
    let at_best = graph.reach(&locks.collect());
    if !at_best.exit {
        return Err(barred(at_best));
    }
    let mut tried = BTreeSet::new();
    let mut states = vec![Spent::new()];
    while let Some(spent) = states.pop() {
        if !tried.insert(spent.clone()) {
            continue;
        }
        if tried.len() > MOST_STATES {
            return Err(Unsolvable::TooManyLocks);
        }
        let reach = graph.reach(&spent);
        let next = if reach.exit { continue } else { graph.ways_to_spend(&spent, &reach) };
        if next.is_empty() && spent.is_empty() {
            return Err(barred(reach));
        } else if next.is_empty() {
            return Err(Unsolvable::KeysWasted(labels(spent.into_keys().collect())));
        }
        states.extend(next);
    }
    Ok(())
}

impl Graph {
    fn new(plan: &Plan, starts: &[Pos], profiles: &mut Profiles) -> Self {
        let mut things: Vec<_> =
            plan.things.iter().filter_map(|(at, thing)| Some((*at, profiles.of(thing)?))).collect();
        let inside: Vec<_> = things
            .iter()
            .flat_map(|(at, it)| sure_contents(it, profiles.registry).map(|thing| (*at, thing)))
            .collect();
        things
            .extend(inside.into_iter().filter_map(|(at, thing)| Some((at, profiles.of(&thing)?))));
        let blocks = |profile: &Profile| profile.presence.blocks.overlaps(Whom::HERO);
        let mut blocked = plan.tiles.like(false);
        things
            .iter()
            .filter(|(_, profile)| blocks(profile))
            .for_each(|(at, _)| blocked.set(*at, true));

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
        for (at, profile) in things {
            let Some(node) = node_of.value(at) else { continue };
            graph.nodes[node].gains.add(&profile);
            if blocks(&profile) {
                graph.nodes[node].barriers.push(graph.barriers.len());
                graph.barriers.push(Barrier::new(at, &profile));
            }
        }
        Self { node_of: Some(node_of), ..graph }
    }

    fn reach<'a>(&'a self, spent: &Spent<'a>) -> Reach<'a> {
        let mut reach = Reach::default();
        let mut signals = BTreeSet::new();
        // Nodes that the hero has come up against, by the signals that might let her in.
        let mut waiting: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
        let mut entered = vec![false; self.nodes.len()];
        let mut stack = self.starts.clone();
        while let Some(index) = stack.pop() {
            if entered[index] {
                continue;
            }
            let node = &self.nodes[index];
            let mut sent: Vec<&str> = Vec::new();
            let mut is_clear = true;
            for &number in &node.barriers {
                let barrier = &self.barriers[number];
                sent.extend(barrier.sends.iter().map(String::as_str));
                if barrier.opens_freely
                    || spent.contains_key(&number)
                    || barrier.signals.iter().any(|it| signals.contains(it.as_str()))
                {
                    reach.shut.remove(&number);
                } else {
                    is_clear = false;
                    reach.shut.insert(number);
                    barrier
                        .signals
                        .iter()
                        .for_each(|signal| waiting.entry(signal).or_default().push(index));
                }
            }
            if is_clear {
                entered[index] = true;
                reach.exit |= node.gains.exit;
                node.gains.items.iter().for_each(|item| *reach.keys.entry(item).or_default() += 1);
                sent.extend(node.gains.signals.iter().map(String::as_str));
                stack.extend(&node.neighbours);
            }
            for signal in sent.into_iter().filter(|&signal| signals.insert(signal)) {
                stack.extend(waiting.remove(signal).unwrap_or_default());
            }
        }
        for key in spent.values() {
            reach.keys.entry(key).and_modify(|count| *count = count.saturating_sub(1));
        }
        Reach { entered, ..reach }
    }

    fn ways_to_spend<'a>(&'a self, spent: &Spent<'a>, reach: &Reach<'a>) -> Vec<Spent<'a>> {
        let held = |key: &str| reach.keys.get(key).copied().unwrap_or(0);
        let locks = reach.shut.iter().flat_map(|&number| {
            self.barriers[number].keys.iter().map(move |key| (number, key.as_str()))
        });
        let affordable: Vec<(usize, &str)> = locks.filter(|(_, key)| held(key) > 0).collect();
        let mut locks_left: BTreeMap<&str, usize> = BTreeMap::new();
        for (_, barrier) in
            self.barriers.iter().enumerate().filter(|(number, _)| !spent.contains_key(number))
        {
            barrier.keys.iter().for_each(|key| *locks_left.entry(key).or_default() += 1);
        }
        let with = |locks: &[(usize, &'a str)]| {
            spent.iter().map(|(number, key)| (*number, *key)).chain(locks.iter().copied()).collect()
        };
        // With a key for every lock of a kind, the order cannot matter.
        let plentiful: Vec<_> =
            affordable.iter().copied().filter(|(_, key)| held(key) >= locks_left[key]).collect();
        if plentiful.is_empty() {
            affordable.chunks(1).map(with).collect()
        } else {
            vec![with(&plentiful)]
        }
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
    fn new(at: Pos, profile: &Profile) -> Self {
        let mut barrier = Self {
            label: format!("the {} at {at}", profile.kind.name),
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
