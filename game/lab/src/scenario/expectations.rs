//! Whether a game is as a scenario expects, and if not, how it differs.

use std::collections::BTreeMap;
use std::fmt;

use serde_json::Value;
use waydown_content::{
    EventExpectation, Expectation, Id, PromptExpectation, TerrainExpectation, ThingExpectation,
    Worded,
};
use waydown_plugin::{Class, Roll, ThingId, Tile};
use waydown_rules::{Event, Happening, Thing, Variables, World};

use super::Played;

/// Things that almost met an expectation, whose real values a failure prints.
const MISSES_SHOWN: usize = 3;

fn holds(range: Roll, value: i32) -> bool {
    (range.low..=range.high).contains(&value)
}

fn amount(range: Roll) -> String {
    match (range.low, range.high) {
        (low, i32::MAX) => format!("at least {low}"),
        (low, high) if low == high => low.to_string(),
        (low, high) => format!("{low} to {high}"),
    }
}

fn sorted<'a>(ids: impl IntoIterator<Item = &'a Id>) -> Vec<&'a Id> {
    let mut ids: Vec<&Id> = ids.into_iter().collect();
    ids.sort();
    ids
}

fn exact<T: PartialEq + fmt::Debug>(field: &str, found: T, wanted: Option<T>) -> Option<String> {
    wanted.filter(|it| *it != found).map(|wanted| format!("`{field}` is {found:?}, not {wanted:?}"))
}

fn ranged(field: &str, found: i32, wanted: Option<Roll>) -> Option<String> {
    wanted
        .filter(|&it| !holds(it, found))
        .map(|it| format!("`{field}` is {found}, not {}", amount(it)))
}

fn wrong_variable(found: &Variables, wanted: &BTreeMap<String, Roll>) -> Option<String> {
    wanted.iter().find_map(|(name, range)| ranged(name, found.get(name), Some(*range)))
}

impl Played {
    pub(super) fn unmet(&self, expectation: &Expectation) -> Option<String> {
        let world = self.game.world();
        let count = |noun: &str, wanted: Roll, found: usize| {
            (!holds(wanted, found as i32))
                .then(|| format!("expected {} such {noun}, but found {found}", amount(wanted)))
        };
        match expectation {
            Expectation::Outcome(wanted) => (world.outcome != *wanted).then(|| {
                format!("the outcome is {:?}, not {wanted:?}", world.outcome).to_lowercase()
            }),
            Expectation::Turn(wanted) => count("turns", *wanted, world.turn as usize),
            Expectation::Depth(wanted) => ranged("depth", world.depth as i32, Some(*wanted)),
            Expectation::Marks(wanted) => count("marks", *wanted, world.marks.iter().count()),
            Expectation::Explored(wanted) => {
                let known = world
                    .tiles
                    .positions()
                    .filter(|&at| world.memory.tile(at) == Some(Tile::Floor));
                ranged("explored", known.count() as i32, Some(*wanted))
            }
            Expectation::Variables(wanted) => {
                wrong_variable(&world.variables, wanted).map(|it| format!("the run's {it}"))
            }
            Expectation::Prompt(wanted) => self.wrong_prompt(wanted),
            Expectation::Hero(wanted) => {
                difference(world, world.hero(), wanted).map(|it| format!("the hero's {it}"))
            }
            Expectation::Terrain(wanted, number) => self.wrong_terrain(wanted, *number),
            Expectation::Things(ThingExpectation { kind: Some(kind), at, .. }, number)
                if !self.game.catalog().kinds.contains_key(kind) =>
            {
                self.wrong_terrain(
                    &TerrainExpectation { kind: Some(kind.clone()), at: *at },
                    *number,
                )
            }
            Expectation::Things(wanted, number) => {
                let on_map =
                    || world.things().filter(|thing| thing.bearer.is_some() == wanted.carried);
                let found = on_map().filter(|it| difference(world, it, wanted).is_none()).count();
                let is_near_miss = |it: &&Thing| match &wanted.kind {
                    Some(kind) => it.kind().id == *kind,
                    None => wanted.at.is_none_or(|at| world.place_of(it.id) == Some(at)),
                };
                let misses = on_map().filter(is_near_miss).filter_map(|it| {
                    let (at, cause) = (world.place_of(it.id)?, difference(world, it, wanted)?);
                    Some(format!("; for the `{}` at {at}, {cause}", it.kind().id))
                });
                let shown = if (found as i32) < number.low { MISSES_SHOWN } else { 0 };
                Some(count("things", *number, found)? + &misses.take(shown).collect::<String>())
            }
            Expectation::Events(wanted, number) => count(
                "events",
                *number,
                self.events.iter().filter(|event| self.matches(event, wanted)).count(),
            ),
        }
    }

    fn wrong_terrain(&self, wanted: &TerrainExpectation, number: Roll) -> Option<String> {
        let map = &self.game.world().terrain;
        let tiles = map.iter().filter(|(at, _)| wanted.at.is_none_or(|it| it == *at));
        let found = tiles
            .filter(|(_, layers)| {
                layers.iter().any(|it| wanted.kind.as_ref().is_none_or(|id| it.id == *id))
            })
            .count();
        let there = wanted.at.map(|at| {
            let ids: Vec<String> = map.at(at).iter().map(|it| format!("`{}`", it.id)).collect();
            format!("; {at} has {}", if ids.is_empty() { "none".into() } else { ids.join(" and ") })
        });
        (!holds(number, found as i32)).then(|| {
            format!(
                "expected {} such tiles of terrain, but found {found}{}",
                amount(number),
                there.unwrap_or_default()
            )
        })
    }

    fn wrong_prompt(&self, wanted: &PromptExpectation) -> Option<String> {
        let Some(prompt) = self.game.prompt() else {
            return wanted.open.then(|| "no prompt is open".into());
        };
        let labels = |only_shut: bool| -> Vec<String> {
            let options =
                prompt.options.iter().filter(|it| !only_shut || self.game.why_shut(it).is_some());
            options.map(|it| it.label.clone()).collect()
        };
        if !wanted.open || wanted.text.as_ref().is_some_and(|it| !prompt.text.contains(it)) {
            return Some(format!("the open prompt asks {:?}", prompt.text));
        }
        let cause = exact("options", labels(false), wanted.options.clone());
        cause
            .or_else(|| exact("shut", labels(true), wanted.shut.clone()))
            .map(|it| format!("the prompt's {it}"))
    }

    fn matches(&self, event: &Event, wanted: &EventExpectation) -> bool {
        // Scenarios name events as `waydown script` prints them.
        let printed = serde_json::to_value(event).unwrap_or(Value::Null);
        let actor = printed["actor"].as_u64().and_then(|id| self.kinds.get(&ThingId(id as u32)));
        wanted.event_type.as_ref().is_none_or(|it| printed["type"] == **it)
            && wanted.actor.as_ref().is_none_or(|it| actor == Some(it)) && wanted.terrain.as_ref().is_none_or(|it| matches!(&event.what, Happening::Terrain { kind, .. } | Happening::Fall { kind, .. } if kind == it))
            && wanted.text.as_ref().is_none_or(|it| event.text.contains(it))
            && wanted.turn.is_none_or(|it| holds(it, event.turn as i32))
    }
}

/// The first way in which a thing is not as wanted.
fn difference(world: &World, thing: &Thing, wanted: &ThingExpectation) -> Option<String> {
    let kinds = |ids: Vec<ThingId>| {
        sorted(ids.into_iter().filter_map(|id| Some(&world.thing(id)?.kind().id)))
    };
    let (inventory, abilities) =
        (kinds(thing.bag.items().collect()), kinds(thing.bag.abilities().to_vec()));
    exact("kind", &thing.kind().id, wanted.kind.as_ref())
        .or_else(|| {
            exact("at", <[i32; 2]>::from(world.place_of(thing.id)?), wanted.at.map(Into::into))
        })
        .or_else(|| ranged("health", thing.health, wanted.health))
        .or_else(|| ranged("strength", thing.strength(), wanted.strength))
        .or_else(|| ranged("speed", thing.speed(), wanted.speed))
        .or_else(|| exact("dead", thing.class == Class::Corpse, wanted.dead))
        .or_else(|| exact("disguised", thing.disguise.is_some(), wanted.disguised))
        .or_else(|| exact("hidden", thing.is_hidden, wanted.hidden))
        .or_else(|| exact("name", thing.open_name(), wanted.name.as_deref()))
        .or_else(|| exact("side", thing.side.word(), wanted.side.map(Worded::word)))
        .or_else(|| {
            exact(
                "awareness",
                thing.awareness().map_or("none", Worded::word),
                wanted.awareness.map(Worded::word),
            )
        })
        .or_else(|| exact("equipped", thing.equipped, wanted.equipped))
        .or_else(|| ranged("max_health", thing.max_health, wanted.max_health))
        .or_else(|| ranged("cooldown", world.cooldown(thing), wanted.cooldown))
        .or_else(|| wrong_variable(&thing.variables, &wanted.variables))
        .or_else(|| exact("abilities", abilities, wanted.abilities.as_ref().map(sorted)))
        .or_else(|| exact("inventory", inventory, wanted.inventory.as_ref().map(sorted)))
        .or_else(|| {
            exact(
                "statuses",
                sorted(thing.statuses.iter().map(|it| &it.status)),
                wanted.statuses.as_ref().map(sorted),
            )
        })
}
