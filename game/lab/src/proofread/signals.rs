//! Signals that nothing sends, or that nothing obeys.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use waydown_content::limits::HINTS;
use waydown_content::{
    Id, Layout, LevelMap, Pack, Place, Problem, Reference, Value, Vocabulary, did_you_mean,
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
    /// Whether it is there only for the signal's sake. Spikes with their default signal are not.
    needs_other_end: bool,
    /// Whether it is heard outside a stamped room.
    level_wide: bool,
    is_item: bool,
}

pub fn warnings(profiles: &mut Profiles, pack: &Pack, code: ForeignCode) -> Vec<Problem> {
    let catalog = &profiles.registry.catalog;
    let rooms: Vec<_> =
        catalog.rooms.values().map(|it| (&it.layout.place, drawn(profiles, &it.layout))).collect();
    let (mut drawn_levels, mut recipes) = (Vec::new(), Vec::new());
    for level in catalog.levels.values() {
        match &level.map {
            LevelMap::Drawn(layout) => drawn_levels.push((&layout.place, drawn(profiles, layout))),
            LevelMap::Generated(recipe) => {
                let scattered = recipe.scatter.iter().map(|it| it.thing.clone());
                recipes.push((&level.place, ends(profiles, scattered.collect())));
            }
        }
    }
    let by_chance = catalog.kinds.values().filter(|it| it.rarity.is_some());
    let by_chance = ends(profiles, by_chance.map(|it| it.id.clone().into()).collect());
    let campaigns = catalog.packs.iter().filter_map(|it| it.campaign.as_ref());
    let of_campaigns = campaigns.flat_map(|it| it.inventory.iter().chain([&it.hero, &it.exit]));
    let of_campaigns = ends(profiles, of_campaigns.cloned().collect());

    let in_rooms = rooms.iter().flat_map(|(_, ends)| ends).filter(|it| it.level_wide);
    let generated = in_rooms.chain(recipes.iter().flat_map(|(_, ends)| ends)).chain(&by_chance);
    let anywhere = generated.clone().chain(drawn_levels.iter().flat_map(|(_, ends)| ends));
    let travelling = anywhere.filter(|it| it.is_item).chain(&of_campaigns);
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
    judge.warnings
}

/// The names that are obeyed, and those that are sent.
struct Signals<'a>([BTreeSet<&'a str>; 2]);

impl<'a> Signals<'a> {
    fn of(ends: impl IntoIterator<Item = &'a End>) -> Self {
        let mut names = [BTreeSet::new(), BTreeSet::new()];
        for end in ends {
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
    warnings: Vec<Problem>,
}

impl<'a> Judge<'a> {
    fn new(pack: &'a Pack, code: ForeignCode) -> Self {
        let words =
            pack.written.words.iter().rev().filter(|it| it.vocabulary == Vocabulary::Signal);
        let places = words.map(|it| ((&*it.place.file, it.text.as_str()), &it.place)).collect();
        Self { pack, code, places, warnings: Vec::new() }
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
            let written = self.places.get(&(&*place.file, signal.as_str())).copied();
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
    ends(profiles, choices.flat_map(|it| it.possible()).cloned().collect())
}

/// The ends of these things, and of all that they may bring into the level.
fn ends(profiles: &mut Profiles, mut things: Vec<Reference>) -> Vec<End> {
    let catalog = &profiles.registry.catalog;
    let (mut ends, mut seen) = (Vec::new(), BTreeSet::new());
    while let Some(thing) = things.pop() {
        let Some(kind) = catalog.kind(&thing) else { continue };
        let mut conduct: Vec<_> = kind.conduct().collect();
        let (mut inside, mut named) = ([&kind.inventory[..], &kind.drops].concat(), Vec::new());
        while let Some((category, used)) = conduct.pop() {
            for param in catalog.behaviour(category, &used.id).iter().flat_map(|it| &it.params) {
                let is_written = used.params.contains_key(&param.name);
                match param.value_in(used) {
                    Some(Value::Things(things)) => inside.extend(things.iter().cloned()),
                    Some(Value::Strategy(inner)) if is_written => conduct.push((category, inner)),
                    Some(Value::Signal { name, level_wide }) => {
                        named.push((name.as_str(), *level_wide, is_written))
                    }
                    _ => {}
                }
            }
        }
        let may_have_roles = !kind.is_monster && !kind.behaviours.is_empty();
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
    };
    let mut ends = Vec::new();
    for role in &profile.roles {
        match role {
            Role::Sends(signal) => ends.push(end(signal.as_ref(), true, true)),
            Role::OpenedBySignal(signal) => ends.push(end(signal.as_ref(), false, true)),
            Role::Obeys(signal) => {
                let is_written = param(signal.as_ref()).is_some_and(|&(.., is_written)| is_written);
                ends.push(end(signal.as_ref(), false, is_written));
            }
            _ => {}
        }
    }
    // A signal that it has no role for can only be one that it sends, as the parts of a choice do too.
    for (signal, ..) in named {
        if profile.has(&Role::Choice) || !ends.iter().any(|it| it.signal == *signal) {
            ends.push(end(signal, true, false));
        }
    }
    ends
}
