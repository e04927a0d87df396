//! Running a scenario against the real rules.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use serde_json::Value;
use waydown_content::{
    EventExpectation, Expectation, Id, Problem, Scenario, ThingExpectation, printable,
};
use waydown_plugin::{Class, Pos, Roll, ThingId};
use waydown_rules::{Event, Game, Happening, Thing, World};
use waydown_runtime::Registry;

/// The last lines of the story that a failure prints.
const LINES_SHOWN: usize = 40;
/// Things that almost met an expectation, whose real values a failure prints.
const MISSES_SHOWN: usize = 3;

#[derive(Debug)]
pub struct Failure {
    pub problems: Vec<Problem>,
    /// The map at the end, and the events that led there.
    pub story: Vec<String>,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let lines = self
            .problems
            .iter()
            .map(Problem::to_string)
            .chain(self.story.iter().map(|line| format!("    {}", printable(line))));
        f.write_str(&lines.collect::<Vec<_>>().join("\n"))
    }
}

/// A game that has been played out.
struct Played {
    game: Game,
    events: Vec<Event>,
    /// Of every thing that there has been, since an event may outlive its actor.
    kinds: BTreeMap<ThingId, Id>,
}

/// It passes if every expectation holds and no behaviour did anything wrong.
pub fn run_scenario(registry: &Arc<Registry>, scenario: &Scenario) -> Result<(), Failure> {
    let place = &scenario.layout.place;
    let (mut game, mut events) = Game::staged(registry.clone(), scenario)
        .map_err(|cause| Failure { problems: vec![place.error(cause)], story: Vec::new() })?;
    let mut kinds: BTreeMap<ThingId, Id> =
        game.world().things().map(|it| (it.id, it.kind().id.clone())).collect();
    events.extend(scenario.moves.commands().flat_map(|command| game.play(command)));
    kinds.extend(events.iter().filter_map(|event| {
        if let Happening::Spawn { actor, kind, .. } = &event.what {
            Some((*actor, kind.clone()))
        } else {
            None
        }
    }));
    let played = Played { game, events, kinds };

    let unmet = scenario.expect.iter().filter_map(|(place, expectation)| {
        Some(place.error(format!(
            "the scenario `{}` failed: {}",
            scenario.id,
            played.unmet(expectation)?
        )))
    });
    let problems: Vec<Problem> =
        unmet.chain(played.game.warnings().iter().map(|warning| place.error(warning))).collect();
    if problems.is_empty() { Ok(()) } else { Err(Failure { problems, story: played.story() }) }
}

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

impl Played {
    fn unmet(&self, expectation: &Expectation) -> Option<String> {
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
            Expectation::Hero(wanted) => {
                difference(world, world.hero(), wanted).map(|it| format!("the hero's {it}"))
            }
            Expectation::Things(wanted, number) => {
                let on_map = || world.things().filter(|thing| thing.bearer.is_none());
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

    fn matches(&self, event: &Event, wanted: &EventExpectation) -> bool {
        // Scenarios name events as `waydown script` prints them.
        let printed = serde_json::to_value(event).unwrap_or(Value::Null);
        let actor = printed["actor"].as_u64().and_then(|id| self.kinds.get(&ThingId(id as u32)));
        wanted.event_type.as_ref().is_none_or(|it| printed["type"] == **it)
            && wanted.actor.as_ref().is_none_or(|it| actor == Some(it))
            && wanted.text.as_ref().is_none_or(|it| event.text.contains(it))
            && wanted.turn.is_none_or(|it| holds(it, event.turn as i32))
    }

    fn story(&self) -> Vec<String> {
        let world = self.game.world();
        let letter = |at: Pos, tile: char| match world.things_at(at).next_back() {
            Some(thing) if thing.id == ThingId::HERO => '@',
            Some(thing) if thing.class == Class::Corpse => '%',
            Some(thing) => thing.kind().name.chars().next().unwrap_or('?'),
            None => tile,
        };
        let map = (0..).zip(world.tiles.rows()).map(|(y, row)| {
            (0..).zip(row.chars()).map(|(x, tile)| letter(Pos::new(x, y), tile)).collect()
        });
        let lines: Vec<String> = self
            .events
            .iter()
            .filter(|it| !it.text.is_empty())
            .map(|it| format!("turn {}: {}", it.turn, it.text))
            .collect();
        map.chain(lines[lines.len().saturating_sub(LINES_SHOWN)..].iter().cloned()).collect()
    }
}

/// The first way in which a thing is not as wanted.
fn difference(world: &World, thing: &Thing, wanted: &ThingExpectation) -> Option<String> {
    fn exact<T: PartialEq + fmt::Debug>(
        field: &str,
        found: T,
        wanted: Option<T>,
    ) -> Option<String> {
        wanted
            .filter(|it| *it != found)
            .map(|wanted| format!("`{field}` is {found:?}, not {wanted:?}"))
    }
    let ranged = |field: &str, found: i32, wanted: Option<Roll>| {
        wanted
            .filter(|&it| !holds(it, found))
            .map(|it| format!("`{field}` is {found}, not {}", amount(it)))
    };
    let inventory = sorted(thing.bag.items().filter_map(|id| Some(&world.thing(id)?.kind().id)));
    exact("kind", &thing.kind().id, wanted.kind.as_ref())
        .or_else(|| {
            exact("at", <[i32; 2]>::from(world.place_of(thing.id)?), wanted.at.map(Into::into))
        })
        .or_else(|| ranged("health", thing.health, wanted.health))
        .or_else(|| ranged("strength", thing.strength(), wanted.strength))
        .or_else(|| ranged("speed", thing.speed(), wanted.speed))
        .or_else(|| exact("dead", thing.class == Class::Corpse, wanted.dead))
        .or_else(|| exact("disguised", thing.disguise.is_some(), wanted.disguised))
        .or_else(|| exact("inventory", inventory, wanted.inventory.as_ref().map(sorted)))
        .or_else(|| {
            exact(
                "statuses",
                sorted(thing.statuses.iter().map(|it| &it.status)),
                wanted.statuses.as_ref().map(sorted),
            )
        })
}
