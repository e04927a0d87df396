//! Signals that nothing sends, or that nothing obeys.

use std::collections::{BTreeMap, BTreeSet};

use waydown_content::limits::HINTS;
use waydown_content::{
    Layout, LevelMap, Pack, Place, Problem, Reference, Vocabulary, did_you_mean,
};
use waydown_rules::Profiles;

use super::foreign_code::ForeignCode;
use super::signal_ends::{End, ends_of, layout_ends, trigger_ends};

pub fn warnings(profiles: &mut Profiles, pack: &Pack, code: ForeignCode) -> Vec<Problem> {
    let catalog = &profiles.registry.catalog;
    let rooms: Vec<_> = catalog
        .rooms
        .values()
        .map(|it| (own_place(pack, &it.layout, &it.place), layout_ends(profiles, &it.layout)))
        .collect();
    let (mut drawn_levels, mut recipes) = (Vec::new(), Vec::new());
    for level in catalog.levels.values() {
        match &level.map {
            LevelMap::Drawn(layout) => drawn_levels
                .push((own_place(pack, layout, &level.place), layout_ends(profiles, layout))),
            LevelMap::Generated(recipe) => {
                let scattered = recipe.scatter.iter().map(|it| it.thing.clone());
                recipes.push((
                    &level.place,
                    ends_of(
                        profiles,
                        scattered.chain(recipe.overseer.clone().map(Reference::from)).collect(),
                    ),
                ));
            }
        }
    }
    let by_chance = catalog.kinds.values().filter(|it| it.rarity.is_some());
    let by_chance = ends_of(profiles, by_chance.map(|it| it.id.clone().into()).collect());
    let campaigns = catalog.packs.iter().filter_map(|it| it.campaign.as_ref());
    let of_campaigns =
        campaigns.flat_map(|it| it.inventory.iter().chain(it.all_heroes()).chain([&it.exit]));
    let of_campaigns = ends_of(profiles, of_campaigns.cloned().collect());

    let in_rooms = rooms.iter().flat_map(|(_, ends)| ends).filter(|it| it.level_wide);
    let generated = in_rooms.chain(recipes.iter().flat_map(|(_, ends)| ends)).chain(&by_chance);
    let anywhere = generated.clone().chain(drawn_levels.iter().flat_map(|(_, ends)| ends));
    let of_statuses =
        catalog.statuses.values().flat_map(|it| trigger_ends(&it.id, it.triggers.iter(), true));
    let of_statuses: Vec<End> = of_statuses.collect();
    let travelling =
        anywhere.clone().filter(|it| it.travels).chain(&of_campaigns).chain(&of_statuses);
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
    let own_kinds = ends_of(profiles, own_kinds.cloned().map(Reference::from).collect());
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
