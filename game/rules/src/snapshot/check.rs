//! Refusing a snapshot that no game could have led to. The rules rely on all of this.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;
use waydown_content::limits::{LIGHT_RADIUS, NUMBER, PACE, TERRAIN_REACH, TERRAINS_PER_LEVEL};
use waydown_plugin::limits::{DELAY, VARIABLE};
use waydown_plugin::{Class, ThingId};

use super::{SavedOption, SavedPlace, SavedThing, Snapshot};
use crate::game::MOST_PROMPTS;
use crate::terrain::covers_fit;
use crate::world::{MOST_STACKS, SLOTS};

/// Far enough below the end of `u32` that counting on never reaches it.
const HIGHEST_COUNT: u32 = 1 << 31;
const MOST_THINGS: usize = 1 << 30;

type ThingsById<'a> = FxHashMap<ThingId, &'a SavedThing>;

fn demand(holds: bool, otherwise: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(otherwise.to_owned()) }
}

impl Snapshot {
    pub(crate) fn check(&self) -> Result<(), String> {
        let Self { run, level, tiles, terrain, memory, .. } = self;
        let counts_fit = level.turn.max(level.depth).max(run.next_id) < HIGHEST_COUNT
            && run.most_things < MOST_THINGS;
        demand(counts_fit && level.depth >= 1, "a counter is out of range")?;
        let mut remembered = memory.glimpses.iter().map(|(at, _)| at).chain(&memory.exits);
        demand(
            (memory.tiles.width(), memory.tiles.height()) == (tiles.width(), tiles.height())
                && remembered.all(|&at| tiles.contains(at)),
            "what the hero remembers does not fit the map",
        )?;
        let kinds = terrain.palette.len();
        demand(
            kinds <= TERRAINS_PER_LEVEL
                && covers_fit(&terrain.covers, tiles, kinds)
                && covers_fit(&memory.terrain, tiles, kinds)
                && run.crossing.iter().flatten().all(|&at| tiles.contains(at)),
            "its terrain does not fit the map",
        )?;
        let mut lives = terrain.lives.iter().map(|(.., life)| life);
        demand(
            lives.all(|it| {
                (0..=NUMBER).contains(&it.turns) && (0..=TERRAIN_REACH).contains(&it.reach)
            }),
            "a terrain's number is out of range",
        )?;
        let mut counts =
            level.marks.iter().flat_map(|it| [it.turns, it.actions, it.damage.low, it.damage.high]);
        demand(counts.all(|it| (0..=NUMBER).contains(&it)), "a mark's number is out of range")?;
        demand(variables_fit(&level.variables), "a variable is out of range")?;
        let mut options = run.prompts.iter().flat_map(|it| &it.options);
        let fits = |it: &SavedOption| {
            it.price.as_ref().is_none_or(|(_, price)| *price >= 0)
                && it.at.is_none_or(|at| tiles.contains(at))
        };
        demand(run.prompts.len() <= MOST_PROMPTS && options.all(fits), "a prompt is out of range")?;
        let things: ThingsById = self.things.iter().map(|thing| (thing.id, thing)).collect();
        demand(things.len() == self.things.iter().count(), "two things have one id")?;
        let hero = things.get(&ThingId::HERO);
        demand(hero.is_some_and(|it| it.class != Class::Object), "there is no hero")?;
        for thing in self.things.iter() {
            demand(thing.id.0 < run.next_id, "its id is wrong")
                .and_then(|()| self.check_place(&things, thing))
                .and_then(|()| check_numbers(thing))
                .map_err(|cause| format!("thing {}: {cause}", thing.id))?;
        }
        Ok(())
    }

    fn check_place(&self, things: &ThingsById, thing: &SavedThing) -> Result<(), String> {
        let carries = |bearer: &&SavedThing| {
            bearer.class != Class::Object && items(bearer).any(|it| *it == thing.id)
        };
        let is_somewhere = match thing.place {
            SavedPlace::Tile(at, _) => self.tiles.contains(at),
            SavedPlace::Bag(bearer) => {
                thing.class == Class::Object && things.get(&bearer).is_some_and(carries)
            }
        };
        demand(is_somewhere, "it must be on the map or in a bag")?;
        demand(
            thing.mind.trail.is_none_or(|at| self.tiles.contains(at)),
            "its trail is off the map",
        )?;
        let is_own =
            |item| things.get(item).is_some_and(|it| it.place == SavedPlace::Bag(thing.id));
        demand(
            thing.slots.len() <= SLOTS && items(thing).all(is_own),
            "its bag holds what is not its own",
        )
    }
}

fn variables_fit(variables: &BTreeMap<String, i32>) -> bool {
    variables.values().all(|it| (-VARIABLE..=VARIABLE).contains(it))
}

fn items(bearer: &SavedThing) -> impl Iterator<Item = &ThingId> {
    bearer.slots.iter().flatten().chain(&bearer.pouch).chain(&bearer.abilities)
}

fn check_numbers(thing: &SavedThing) -> Result<(), String> {
    let within =
        |numbers: &[i32], range: RangeInclusive<i32>| numbers.iter().all(|it| range.contains(it));
    let statuses_fit = thing
        .statuses
        .iter()
        .all(|it| within(&[it.turns], -1..=NUMBER) && within(&[it.stacks], 1..=MOST_STACKS));
    let fits = within(&[thing.max_health, thing.strength, thing.speed, thing.pace], 0..=NUMBER)
        && within(&[thing.health], 0..=thing.max_health)
        && within(&[thing.energy], -DELAY..=PACE)
        && thing.ready_on < HIGHEST_COUNT
        && within(&[thing.mind.patience], -NUMBER..=NUMBER)
        && variables_fit(&thing.variables)
        && thing.light.is_none_or(|it| within(&[it.radius], 0..=LIGHT_RADIUS));
    demand(fits && statuses_fit, "a number is out of range")
}
