//! Signals that nothing sends, or that nothing obeys.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use waydown_content::limits::HINTS;
use waydown_content::{
    Id, Layout, LevelMap, Pack, Place, Problem, Reference, SignalKeys, Test, Trigger, Value, Verb,
    Vocabulary, did_you_mean,
};
use waydown_plugin::Role;
use waydown_rules::{Profile, Profiles};

use super::foreign_code::ForeignCode;

/// One thing's part in one signal.
#[derive(Clone)]
struct End {
    signal: String,
    thing: Id,
    sends: bool,
    /// Whether it only ever turns the signal off, and so opens nothing.
    only_stops: bool,
    /// Whether it is there only for the signal's sake. Spikes with their default signal are not.
    needs_other_end: bool,
    /// Whether it is heard outside a stamped room.
    level_wide: bool,
    is_item: bool,
    is_of_trigger: bool,
    /// Whether the thing needs the signal to be both on and off.
    is_contrary: bool,
}

pub fn warnings(profiles: &mut Profiles, pack: &Pack, code: ForeignCode) -> Vec<Problem> {
    let catalog = &profiles.registry.catalog;
    let rooms: Vec<_> = catalog
        .rooms
        .values()
        .map(|it| (own_place(pack, &it.layout, &it.place), drawn(profiles, &it.layout)))
        .collect();
    let (mut drawn_levels, mut recipes) = (Vec::new(), Vec::new());
    for level in catalog.levels.values() {
        match &level.map {
            LevelMap::Drawn(layout) => {
                drawn_levels.push((own_place(pack, layout, &level.place), drawn(profiles, layout)))
            }
            LevelMap::Generated(recipe) => {
                let scattered = recipe.scatter.iter().map(|it| it.thing.clone());
                recipes.push((
                    &level.place,
                    ends(
                        profiles,
                        scattered.chain(recipe.overseer.clone().map(Reference::from)).collect(),
                    ),
                ));
            }
        }
    }
    let by_chance = catalog.kinds.values().filter(|it| it.rarity.is_some());
    let by_chance = ends(profiles, by_chance.map(|it| it.id.clone().into()).collect());
    let campaigns = catalog.packs.iter().filter_map(|it| it.campaign.as_ref());
    let of_campaigns =
        campaigns.flat_map(|it| it.inventory.iter().chain(it.all_heroes()).chain([&it.exit]));
    let of_campaigns = ends(profiles, of_campaigns.cloned().collect());

    let in_rooms = rooms.iter().flat_map(|(_, ends)| ends).filter(|it| it.level_wide);
    let generated = in_rooms.chain(recipes.iter().flat_map(|(_, ends)| ends)).chain(&by_chance);
    let anywhere = generated.clone().chain(drawn_levels.iter().flat_map(|(_, ends)| ends));
    let of_statuses =
        catalog.statuses.values().flat_map(|it| trigger_ends(&it.id, it.triggers.iter(), true));
    let of_statuses: Vec<End> = of_statuses.collect();
    let travelling =
        anywhere.clone().filter(|it| it.is_item).chain(&of_campaigns).chain(&of_statuses);
    let (in_generated, in_drawn) =
        (Signals::of(generated.chain(travelling.clone())), Signals::of(travelling));

    let mut judge = Judge::new(pack, code);
    for (place, ends) in &rooms {
        judge.file(place, ends, "this room", |end| end.level_wide.then_some(&in_generated));
    }
    for (place, ends) in &recipes {
        judge.file(place, ends, "this level", |_| Some(&in_generated));
    }
    for (place, ends) in &drawn_levels {
        judge.file(place, ends, "this level", |_| Some(&in_drawn));
    }
    // What no layout places may still name a signal that is found nowhere.
    let of_kinds =
        catalog.kinds.values().flat_map(|it| trigger_ends(&it.id, it.all_triggers(), false));
    let loose: Vec<End> = of_kinds.chain(of_statuses.iter().cloned()).collect();
    let own_kinds = catalog.kinds.keys().filter(|it| it.pack() == pack.manifest.id);
    let own_kinds = ends(profiles, own_kinds.cloned().map(Reference::from).collect());
    let everywhere = Signals::of(
        anywhere.chain(rooms.iter().flat_map(|(_, ends)| ends)).chain(&own_kinds).chain(&loose),
    );
    let unreported = loose
        .iter()
        .filter(|it| it.thing.pack() == pack.manifest.id && !judge.reported.contains(&it.signal));
    let unreported: Vec<End> = unreported.cloned().collect();
    judge.file(&pack.manifest.place, &unreported, "the packs", |_| Some(&everywhere));
    judge.warnings
}

/// A variant's layout may be written in another pack.
fn own_place<'a>(pack: &Pack, layout: &'a Layout, file: &'a Place) -> &'a Place {
    if pack.holds(&layout.place) { &layout.place } else { file }
}

/// The names that are obeyed, and those that are sent.
struct Signals<'a>([BTreeSet<&'a str>; 2]);

impl<'a> Signals<'a> {
    fn of(ends: impl IntoIterator<Item = &'a End>) -> Self {
        let mut names = [BTreeSet::new(), BTreeSet::new()];
        for end in ends.into_iter().filter(|it| !it.only_stops) {
            names[usize::from(end.sends)].insert(end.signal.as_str());
        }
        Self(names)
    }

    /// The names that `end` could have to be joined to something.
    fn facing(&self, end: &End) -> &BTreeSet<&'a str> {
        &self.0[usize::from(!end.sends)]
    }
}

struct Judge<'a> {
    pack: &'a Pack,
    code: ForeignCode,
    /// Where each file first writes each signal.
    places: BTreeMap<(&'a str, &'a str), &'a Place>,
    /// Where the pack first writes each.
    first_places: BTreeMap<&'a str, &'a Place>,
    reported: BTreeSet<String>,
    warnings: Vec<Problem>,
}

impl<'a> Judge<'a> {
    fn new(pack: &'a Pack, code: ForeignCode) -> Self {
        let words =
            pack.written.words.iter().rev().filter(|it| it.vocabulary == Vocabulary::Signal);
        let first_places = words.clone().map(|it| (it.text.as_str(), &it.place)).collect();
        let places = words.map(|it| ((&*it.place.file, it.text.as_str()), &it.place)).collect();
        Self { pack, code, places, first_places, reported: BTreeSet::new(), warnings: Vec::new() }
    }

    /// `beyond` gives the signals outside the file that an end can reach.
    fn file<'s>(
        &mut self,
        place: &Place,
        ends: &[End],
        subject: &str,
        beyond: impl Fn(&End) -> Option<&'s Signals<'s>>,
    ) {
        if !self.pack.holds(place) {
            return;
        }
        let (here, mut reported) = (Signals::of(ends), BTreeSet::new());
        for End { signal, thing, .. } in ends.iter().filter(|it| it.is_contrary).take(HINTS) {
            let written = self.places.get(&(&*place.file, signal.as_str())).copied();
            self.warnings.push(written.unwrap_or(place).warning(format!(
                "`{}` needs the signal `{signal}` to be both on and off, so nothing can open it",
                thing.name()
            )));
        }
        for end @ End { signal, thing, sends, .. } in ends.iter().filter(|it| it.needs_other_end) {
            // A library must declare what it obeys, but may send any signal undeclared.
            let may_be_sent = !sends && self.code == ForeignCode::Required;
            let others = [Some(here.facing(end)), beyond(end).map(|it| it.facing(end))];
            if may_be_sent
                || self.warnings.len() == HINTS
                || others.iter().flatten().any(|it| it.contains(signal.as_str()))
                || !reported.insert(signal)
            {
                continue;
            }
            let (does, lacks) = if *sends { ("sends", "obeys") } else { ("obeys", "sends") };
            let mut hint = did_you_mean(signal, others.into_iter().flatten().flatten().copied());
            if hint.is_empty()
                && let Some(only) = here.facing(end).first().filter(|_| here.facing(end).len() == 1)
            {
                hint = format!("; did you mean `{only}`?");
            }
            let elsewhere = self.first_places.get(signal.as_str()).filter(|_| end.is_of_trigger);
            let written = self.places.get(&(&*place.file, signal.as_str())).or(elsewhere).copied();
            self.reported.insert(signal.clone());
            self.warnings.push(written.unwrap_or(place).warning(format!(
                "`{}` {does} the signal `{signal}`, which nothing in {subject} {lacks}{hint}",
                thing.name()
            )));
        }
    }
}

fn drawn(profiles: &mut Profiles, layout: &Layout) -> Vec<End> {
    // The tiles of one letter share their choices.
    let mut seen = BTreeSet::new();
    let choices =
        layout.things.iter().map(|it| &it.choice).filter(|it| seen.insert(Arc::as_ptr(it)));
    let overseer = layout.overseer.clone().map(Reference::from);
    ends(profiles, choices.flat_map(|it| it.possible()).cloned().chain(overseer).collect())
}

/// The ends of these things, and of all that they may bring into the level.
fn ends(profiles: &mut Profiles, mut things: Vec<Reference>) -> Vec<End> {
    let catalog = &profiles.registry.catalog;
    let (mut ends, mut seen) = (Vec::new(), BTreeSet::new());
    while let Some(thing) = things.pop() {
        let Some(kind) = catalog.kind(&thing) else { continue };
        let mut conduct: Vec<_> = kind.conduct().collect();
        let (mut inside, mut named) = ([&kind.inventory[..], &kind.drops].concat(), Vec::new());
        inside.extend(kind.all_triggers().flat_map(|it| it.things()).cloned());
        while let Some((category, used)) = conduct.pop() {
            for param in catalog.behaviour(category, &used.id).iter().flat_map(|it| &it.params) {
                let is_written = used.params.contains_key(&param.name);
                match param.value_in(used) {
                    Some(Value::Things(things)) => inside.extend(things.iter().cloned()),
                    Some(Value::Strategy(inner)) if is_written => conduct.push((category, inner)),
                    Some(Value::Signal { name, level_wide }) => {
                        named.push((name.as_str(), *level_wide, is_written))
                    }
                    Some(Value::Signals(all)) => named
                        .extend(all.iter().map(|it| (it.name.as_str(), it.level_wide, is_written))),
                    _ => {}
                }
            }
        }
        let may_have_roles = (!kind.is_monster && !kind.behaviours.is_empty())
            || kind.all_triggers().next().is_some();
        if (may_have_roles || !inside.is_empty() || !named.is_empty())
            && seen.insert(thing.to_text())
        {
            things.append(&mut inside);
            ends.extend(profiles.of(&thing).map(|it| ends_of(&it, &named)).unwrap_or_default());
        }
    }
    ends
}

/// `named` has each signal in its parameters: the name, whether it is level-wide, and whether a file
/// wrote it.
fn ends_of(profile: &Profile, named: &[(&str, bool, bool)]) -> Vec<End> {
    let param = |signal: &str| named.iter().find(|(name, ..)| *name == signal);
    let end = |signal: &str, sends, needs_other_end| End {
        signal: signal.to_owned(),
        thing: profile.kind.id.clone(),
        sends,
        needs_other_end,
        level_wide: param(signal).is_none_or(|&(_, level_wide, _)| level_wide),
        is_item: profile.kind.is_item(),
        only_stops: false,
        is_of_trigger: false,
        is_contrary: false,
    };
    let mut ends =
        trigger_ends(&profile.kind.id, profile.kind.all_triggers(), profile.kind.is_item());
    let of_triggers: BTreeSet<String> = ends.iter().map(|it| it.signal.clone()).collect();
    for role in &profile.roles {
        match role {
            Role::MaySend(signal) | Role::Obeys(signal)
                if of_triggers.contains(signal.as_ref()) => {}
            Role::Sends(signal) | Role::MaySend(signal) => {
                ends.push(end(signal.as_ref(), true, true))
            }
            Role::OpenedBySignal(signal) | Role::NeedsSignal(signal) => {
                ends.push(end(signal.as_ref(), false, true))
            }
            Role::BarredBySignal(signal) => {
                let is_contrary = profile.has(&Role::NeedsSignal(signal.clone()));
                ends.push(End { is_contrary, ..end(signal.as_ref(), false, true) })
            }
            Role::Obeys(signal) => {
                let is_written = param(signal.as_ref()).is_some_and(|&(.., is_written)| is_written);
                ends.push(end(signal.as_ref(), false, is_written));
            }
            _ => {}
        }
    }
    // A signal that it has no role for can only be one that it sends, as the parts of a choice do too.
    // A gate with `all_of` has a `signal` that it does not use.
    for (signal, ..) in named
        .iter()
        .filter(|_| profile.heard_signals().next().is_none() || profile.has(&Role::Choice))
    {
        if profile.has(&Role::Choice) || !ends.iter().any(|it| it.signal == *signal) {
            ends.push(end(signal, true, false));
        }
    }
    ends
}

fn trigger_ends<'a>(
    owner: &Id,
    triggers: impl Iterator<Item = &'a Arc<Trigger>>,
    travels: bool,
) -> Vec<End> {
    let end = |signal: &SignalKeys, sends, only_stops| End {
        signal: signal.name.clone(),
        thing: owner.clone(),
        sends,
        only_stops,
        needs_other_end: true,
        level_wide: signal.level_wide,
        is_item: travels,
        is_of_trigger: true,
        is_contrary: false,
    };
    let mut ends = Vec::new();
    for trigger in triggers {
        ends.extend(trigger.signal.iter().map(|it| end(it, false, false)));
        for condition in trigger.all_conditions() {
            if let Test::SignalOn(signal) | Test::SignalOff(signal) = &condition.head {
                ends.push(end(signal, false, false));
            }
        }
        ends.extend(trigger.sent_signals().map(|it| end(it, true, false)));
        for instruction in trigger.all_instructions() {
            if let Verb::SignalOff(signal) = &instruction.head {
                ends.push(end(signal, true, true));
            }
        }
    }
    ends
}
