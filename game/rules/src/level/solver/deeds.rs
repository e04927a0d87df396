//! What triggers, and signals that roles cannot vouch for, may do for the hero.
//!
//! The solver runs twice. Hopeful, it counts every deed that might be done, and a level that still
//! fails is broken. Wary, it counts only those that it is sure of, and a level that fails then is in doubt.

use std::sync::Arc;

use waydown_content::{
    Clause, Condition, Details, Instruction, Movers, Reaction, Reference, RoomFrame, Test, Trigger,
    Verb, When, Who,
};
use waydown_plugin::{Area, Pos, Role, Roll, Whom};

use super::graph::Graph;
use super::jams::Jam;
use super::means::{Means, signals};
use super::pieces::{Piece, is_foe, sure_contents};
use crate::{Profile, Profiles};

/// Things that triggers make, whose own triggers make things, are followed this far.
const LONGEST_CHAIN: usize = 4;
/// And no more than so many, for one thing that is placed.
const MOST_FOLLOWED: usize = 64;

/// Where she must get to.
#[derive(Clone)]
pub enum Destination {
    Anywhere,
    /// She can stand on or beside this node.
    Beside(usize),
    AnyOf(Vec<usize>),
    AllOf(Vec<usize>),
}

#[derive(Clone)]
pub enum Need {
    AnySignal(Vec<String>),
    Item(String),
    Variable(String, Roll),
}

#[derive(Clone)]
pub struct Deed {
    pub destination: Destination,
    pub needs: Vec<Need>,
    pub gives: Vec<Means>,
    pub items: Vec<String>,
    pub exit: bool,
    /// Whether it is there however the choices roll.
    pub is_certain: bool,
    /// Whether it is sure to be done, once she has got there with all that it needs.
    pub is_sure: bool,
    /// Whether it may be done already, and so never again, when a gate shuts.
    pub may_be_past: bool,
    /// Where she may be when it is done. With none, at the start.
    pub scene: Vec<usize>,
    /// What does it.
    pub label: String,
}

impl Deed {
    /// Whether the two runs may differ on it.
    pub fn is_doubtful(&self) -> bool {
        !self.is_sure || self.needs.iter().any(|it| !matches!(it, Need::AnySignal(_)))
    }
}

/// Adds the deeds of every piece, and lets those that clear barriers do so.
pub fn add_deeds(graph: &mut Graph, profiles: &mut Profiles) {
    let is_doer = |it: &Profile| {
        it.kind.all_triggers().next().is_some()
            || it.roles.iter().any(|it| matches!(it, Role::MaySend(_) | Role::Briefly))
    };
    for (number, piece) in graph.pieces.iter().enumerate() {
        if is_doer(&piece.profile) && !piece.is_left() && !piece.is_secret() {
            let Some(node) = graph.node_of.value(piece.at) else { continue };
            let deed = Deed {
                destination: Destination::Beside(node),
                needs: Vec::new(),
                gives: Vec::new(),
                items: Vec::new(),
                exit: false,
                is_certain: piece.is_certain,
                is_sure: true,
                may_be_past: false,
                scene: vec![node],
                label: piece.label(graph.pieces),
            };
            let mut reader = Reader { graph, profiles, piece: number, followed: 0 };
            reader.read_thing(&piece.profile, &deed, 0);
        }
    }
}

/// Reads the deeds out of one placed piece's roles and triggers.
struct Reader<'r, 'g, 'p> {
    graph: &'r mut Graph<'g>,
    profiles: &'r mut Profiles<'p>,
    /// The placed piece that all this comes of.
    piece: usize,
    followed: usize,
}

impl<'g> Reader<'_, 'g, '_> {
    fn placed(&self) -> &'g Piece {
        &self.graph.pieces[self.piece]
    }

    /// `before` is what it takes to get at the thing. It is the placed piece itself at depth 0.
    fn read_thing(&mut self, profile: &Arc<Profile>, before: &Deed, depth: usize) {
        let (frame, kind) = (profile.reference.frame, &profile.kind);
        let of_triggers: Vec<String> = kind
            .all_triggers()
            .flat_map(|it| it.sent_signals())
            .map(|it| it.in_level(frame))
            .collect();
        let heard: Vec<String> = profile.heard_signals().map(str::to_owned).collect();
        for role in &profile.roles {
            let mut deed = Deed { is_sure: false, ..before.clone() };
            match role {
                Role::Sends(signal) if profile.has(&Role::Briefly) => {
                    deed.gives.push(Means::Signal(signal.as_ref().to_owned()))
                }
                Role::MaySend(signal) if of_triggers.iter().all(|it| it != signal.as_ref()) => {
                    deed.gives.push(Means::Signal(signal.as_ref().to_owned()));
                    if !heard.is_empty() {
                        deed.destination = Destination::Anywhere;
                        deed.needs.push(Need::AnySignal(heard.clone()));
                    }
                    self.add_jam(&deed, signal.as_ref(), true);
                }
                _ => continue,
            }
            self.graph.deeds.push(deed);
        }
        for (label, trigger) in Trigger::labels(kind.all_triggers()) {
            let owner = match kind.id.is_overseer() || depth > 0 {
                true => kind.name.clone(),
                false => self.placed().label(self.graph.pieces),
            };
            let label = format!("the trigger `{}` of {owner}", label.trim());
            let mut deed = Deed { label, ..before.clone() };
            self.add_occasion(trigger, profile, &mut deed, depth);
            let otherwise = Deed { is_sure: false, ..deed.clone() };
            self.read_instructions(&trigger.otherwise, frame, &otherwise, depth);
            add_needs(&mut deed, &trigger.conditions, frame);
            // She may come before she has what it needs, and then it is too late.
            let comes_once =
                matches!(trigger.when, When::Died | When::Cleared | When::Spawned | When::Arrived);
            deed.is_sure &= !comes_once || trigger.conditions.is_empty();
            self.read_instructions(&trigger.instructions, frame, &deed, depth);
        }
    }

    /// Adds to a deed what she must do to set a trigger off.
    fn add_occasion(&self, trigger: &Trigger, profile: &Profile, deed: &mut Deed, depth: usize) {
        let (graph, frame, kind) = (&*self.graph, profile.reference.frame, &profile.kind);
        let map =
            Area::new(Pos::default(), Pos::new(graph.node_of.width(), graph.node_of.height()));
        let whole = kind.id.is_overseer().then(|| frame.map_or(map, RoomFrame::inside));
        let area = trigger.area.map(|it| frame.map_or(it, |frame| frame.area(it))).or(whole);
        let own = graph.bag_of(self.piece).or(graph.node_of.value(self.placed().at));
        let (destination, is_sure) = match (trigger.when, area) {
            (When::Spawned | When::Arrived | When::Turn, _) => (Destination::Anywhere, true),
            (When::SignalOn | When::SignalOff, _) => {
                let signal = trigger.signal.iter().map(|it| it.in_level(frame)).collect();
                deed.needs
                    .extend((trigger.when == When::SignalOn).then_some(Need::AnySignal(signal)));
                (Destination::Anywhere, trigger.when == When::SignalOn)
            }
            (When::Entered, Some(area)) => {
                let mut nodes: Vec<usize> =
                    area.tiles().filter_map(|at| graph.node_of.value(at)).collect();
                nodes.sort_unstable();
                nodes.dedup();
                (Destination::AnyOf(nodes), trigger.by != Some(Movers::Monster))
            }
            (When::Cleared, Some(area)) => {
                let foes = graph.pieces.iter().enumerate();
                let foes = foes.filter(|(_, it)| is_foe(&it.profile) && area.contains(it.at));
                let node = |(number, it): (usize, &Piece)| {
                    graph.bag_of(number).or(graph.node_of.value(it.at))
                };
                let is_sure = foes.clone().any(|(_, it)| it.is_certain);
                (Destination::AllOf(foes.filter_map(node).collect()), is_sure)
            }
            (When::Touched, _) => (deed.destination.clone(), !is_foe(profile)),
            (When::Entered, _) if trigger.range.is_none() => {
                (Destination::AnyOf(Vec::from_iter(own)), trigger.by != Some(Movers::Monster))
            }
            (When::Died, _) => (Destination::AnyOf(Vec::from_iter(own)), is_foe(profile)),
            (When::Taken | When::Used, _) => {
                (Destination::AnyOf(Vec::from_iter(own)), kind.is_item())
            }
            _ => (Destination::Anywhere, false),
        };
        // What a trigger makes is there only once that has fired, and is taken to be within reach.
        if depth == 0 {
            deed.scene = match &destination {
                Destination::AnyOf(nodes) | Destination::AllOf(nodes) => nodes.clone(),
                _ if matches!(trigger.when, When::Spawned | When::Arrived | When::Turn) => {
                    Vec::new()
                }
                _ => deed.scene.clone(),
            };
            deed.destination = destination;
        }
        deed.may_be_past |= match trigger.when {
            When::Spawned | When::Arrived => depth == 0,
            When::Died | When::Cleared => false,
            _ => trigger.once,
        };
        deed.is_sure &= is_sure;
    }

    fn read_instructions(
        &mut self,
        all: &[Instruction],
        frame: Option<RoomFrame>,
        before: &Deed,
        depth: usize,
    ) {
        let takes_key = |it: &Instruction| {
            let is_key =
                |id: &str| self.graph.barriers.iter().any(|it| it.keys.iter().any(|key| key == id));
            matches!(&it.head, Verb::Take(id) if is_key(id.as_str()))
        };
        let is_sure = before.is_sure && !all.iter().any(takes_key);
        for Clause { head, details } in all {
            let mut deed = Deed { is_sure, ..before.clone() };
            add_needs(&mut deed, &details.conditions, frame);
            match head {
                Verb::SignalFlip(signal) => deed
                    .gives
                    .extend([Means::Signal, Means::SignalOff].map(|it| it(signal.in_level(frame)))),
                Verb::SignalOn(signal) | Verb::SignalOff(signal) => {
                    let (name, on) = (signal.in_level(frame), matches!(head, Verb::SignalOn(_)));
                    self.add_jam(&deed, &name, on);
                    deed.gives.push(if on { Means::Signal(name) } else { Means::SignalOff(name) })
                }
                Verb::Do(group) => {
                    self.read_instructions(group, frame, &deed, depth);
                    continue;
                }
                Verb::Set(values) | Verb::Add(values) => {
                    deed.is_sure &= details.who.is_none();
                    deed.gives
                        .extend(values.iter().map(|(name, it)| Means::Variable(name.clone(), *it)))
                }
                Verb::HandOver(item) => deed.items.push(item.to_string()),
                Verb::Give(thing) | Verb::Spawn(thing) | Verb::Transform(thing)
                    if !thing.is_terrain =>
                {
                    deed.is_sure &= !matches!(head, Verb::Spawn(_)) || !details.names_a_place();
                    self.read_made_thing(
                        &thing.framed(frame),
                        &mut deed,
                        details.count.unwrap_or(1),
                        depth,
                    );
                    if matches!(head, Verb::Transform(_)) {
                        self.clear_things(
                            details.who.unwrap_or(Who::Me),
                            details,
                            frame,
                            &mut deed,
                        );
                    }
                }
                Verb::Ask(question) => {
                    for reply in &question.options {
                        let mut chosen = Deed {
                            is_sure: deed.is_sure && reply.price.is_empty(),
                            ..deed.clone()
                        };
                        add_needs(&mut chosen, &reply.conditions, frame);
                        self.read_instructions(&reply.instructions, frame, &chosen, depth);
                    }
                    continue;
                }
                Verb::Remove(who) | Verb::Kill(who) => {
                    self.clear_things(*who, details, frame, &mut deed)
                }
                Verb::ClearTerrain(id) | Verb::SetTerrain(id) => {
                    let lays = matches!(head, Verb::SetTerrain(_));
                    let laid = self.profiles.of(&Reference::terrain(id.clone())).filter(|_| lays);
                    let area = self.area_of(details, frame, !lays, &mut deed);
                    if !laid.is_some_and(|it| it.presence.blocks.overlaps(Whom::HERO)) {
                        self.clear(&mut deed, |_, it| {
                            let terrain = &it.profile.reference;
                            terrain.is_terrain
                                && (lays || terrain.id == *id)
                                && area.is_none_or(|area| area.contains(it.at))
                        });
                    }
                }
                Verb::Descend(true) => deed.exit = true,
                Verb::DamageTerrain(_) => {
                    let catalog = &self.profiles.registry.catalog;
                    let answers = |it: &Reaction| {
                        details.damage_kind.as_ref().is_none_or(|kind| it.to.contains(kind))
                    };
                    // It may spread, so it is not kept to an area.
                    deed.is_sure = false;
                    self.clear(&mut deed, |_, it| {
                        let terrain = catalog.terrains.get(&it.profile.reference.id);
                        terrain.map_or(&it.profile.kind.reacts, |it| &it.reacts).iter().any(answers)
                    });
                }
                // What is brought to her takes her nowhere.
                Verb::Teleport(_) if matches!(details.near, Some(Who::Hero | Who::Bearer)) => {
                    continue;
                }
                // These may take her past anything.
                Verb::Teleport(Who::Hero | Who::Other) | Verb::SetTile(false) => {
                    (deed.exit, deed.is_sure) = (true, false)
                }
                _ => continue,
            }
            if deed.exit || !deed.gives.is_empty() || !deed.items.is_empty() {
                self.graph.deeds.push(deed);
            }
        }
    }

    fn add_jam(&mut self, deed: &Deed, signal: &str, turns_on: bool) {
        let (signal, nodes, label) = (signal.to_owned(), deed.scene.clone(), deed.label.clone());
        self.graph.jams.push(Jam { signal, turns_on, nodes, label });
    }

    /// Adds to a deed what a thing that it makes gives her.
    fn read_made_thing(&mut self, thing: &Reference, deed: &mut Deed, count: i32, depth: usize) {
        let Some(profile) = self.profiles.of(thing) else { return };
        if depth < LONGEST_CHAIN && self.followed < MOST_FOLLOWED {
            self.followed += 1;
            self.read_thing(&profile, &deed.clone(), depth + 1);
        }
        let inside = sure_contents(&profile, self.profiles.registry).map(|it| it.id);
        let own = (0..count).filter(|_| profile.kind.is_item()).map(|_| profile.kind.id.clone());
        deed.items.extend(own.chain(inside).map(|it| it.to_string()));
        deed.gives.extend(signals(&profile));
        deed.exit |= profile.has(&Role::Exit);
    }

    /// `None` if that may be anywhere. With `means_all`, a room or a level that names no place means itself.
    fn area_of(
        &self,
        details: &Details,
        frame: Option<RoomFrame>,
        means_all: bool,
        deed: &mut Deed,
    ) -> Option<Area> {
        let placed = self.placed();
        if let Some(area) = details.area {
            return Some(frame.map_or(area, |it| it.area(area)));
        } else if means_all && placed.profile.kind.id.is_overseer() && !details.names_a_place() {
            deed.is_sure &= details.range.is_none();
            return frame.map(RoomFrame::inside);
        }
        let (range, stays) = (details.range.unwrap_or(0), !placed.profile.kind.is_monster);
        let named = details.at.map(|at| frame.map_or(at, |it| it.place(at)));
        let at = named.or(Some(placed.at).filter(|_| stays && details.near.is_none()));
        deed.is_sure &= at.is_some() && range == 0;
        at.map(|at| Area::new(at.offset(-range, -range), at.offset(range, range)))
    }

    fn clear_things(
        &mut self,
        who: Who,
        details: &Details,
        frame: Option<RoomFrame>,
        deed: &mut Deed,
    ) {
        let own = self.piece;
        if who == Who::Me {
            return self.clear(deed, |number, _| number == own);
        }
        let is_bounded = details.names_a_place() || self.placed().profile.kind.id.is_overseer();
        let area = self.area_of(details, frame, true, deed).filter(|_| is_bounded);
        deed.is_sure &= is_bounded && matches!(who, Who::Things | Who::Objects);
        self.clear(deed, |_, it| {
            !it.profile.reference.is_terrain
                && details.only.as_ref().is_none_or(|only| *only == it.profile.kind.id)
                && area.is_none_or(|area| area.contains(it.at))
        });
    }

    /// Lets a deed take away the barriers of the pieces that it is meant for.
    fn clear(&mut self, deed: &mut Deed, is_meant: impl Fn(usize, &Piece) -> bool) {
        let (pieces, means) = (self.graph.pieces, Means::Deed(self.graph.deeds.len()));
        let mut clears_any = false;
        for barrier in
            self.graph.barriers.iter_mut().filter(|it| is_meant(it.piece, &pieces[it.piece]))
        {
            barrier.removers.push(means.clone());
            clears_any = true;
        }
        deed.gives.extend(clears_any.then_some(means));
    }
}

fn add_needs(deed: &mut Deed, conditions: &[Condition], frame: Option<RoomFrame>) {
    for Clause { head, details } in conditions {
        let ranges: Vec<(&String, Roll)> = match head {
            Test::Variable(all) => all.iter().map(|(name, it)| (name, *it)).collect(),
            Test::AtLeast(all) => {
                all.iter().map(|(name, it)| (name, Roll::new(*it, i32::MAX))).collect()
            }
            Test::Below(all) => {
                all.iter().map(|(name, it)| (name, Roll::new(i32::MIN, it - 1))).collect()
            }
            _ => Vec::new(),
        };
        match head {
            Test::All(all) => add_needs(deed, all, frame),
            Test::SignalOn(signal) => {
                deed.needs.push(Need::AnySignal(vec![signal.in_level(frame)]))
            }
            Test::Has(item) if details.who == Some(Who::Hero) => {
                deed.is_sure &= details.count.unwrap_or(1) == 1;
                deed.needs.push(Need::Item(item.to_string()))
            }
            // Each variable is 0 until something sets it.
            _ if !ranges.is_empty() && details.who.is_none() => {
                let unmet = ranges.into_iter().filter(|(_, it)| !(it.low..=it.high).contains(&0));
                deed.needs.extend(unmet.map(|(name, it)| Need::Variable(name.clone(), it)))
            }
            _ => deed.is_sure = false,
        }
    }
}
