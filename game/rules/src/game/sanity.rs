//! Refusing a snapshot that no game could have led to. The rules rely on all of this.

use std::ops::RangeInclusive;

use waydown_content::limits::{LIGHT_RADIUS, NUMBER, PACE};
use waydown_plugin::{Class, ThingId};

use super::Snapshot;
use super::statuses::MOST_STACKS;
use crate::{SLOTS, Thing, World};

/// Far enough below the end of `u32` that counting on never reaches it.
const HIGHEST_COUNT: u32 = 1 << 31;
const MOST_THINGS: usize = 1 << 30;

fn demand(holds: bool, otherwise: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(otherwise.to_owned()) }
}

impl Snapshot {
    pub(super) fn check(&self) -> Result<(), String> {
        let (world, next_id) = (&self.world, self.run.chance.next_id);
        let counts_fit = world.turn.max(world.depth).max(next_id) < HIGHEST_COUNT
            && self.run.most_things < MOST_THINGS;
        demand(counts_fit && world.depth >= 1, "a counter is out of range")?;
        demand(world.memory.fits(&world.tiles), "what the hero remembers does not fit the map")?;
        let hero = world.things.get(&ThingId::HERO).filter(|it| it.bearer.is_none());
        demand(hero.is_some_and(|it| it.class != Class::Object), "there is no hero")?;
        demand(
            world.threats.iter().all(|(_, turns)| *turns > 0),
            "a marked tile has no time left",
        )?;
        for at in world.contents.tiles() {
            let exist = world.contents.at(at).all(|id| world.things.contains_key(&id));
            demand(world.tiles.contains(at) && exist, "the map lists a thing that is not on it")?;
        }
        for (id, thing) in &world.things {
            demand(*id == thing.id && id.0 < next_id, "its id is wrong")
                .and_then(|()| check_place(world, thing))
                .and_then(|()| check_numbers(thing))
                .map_err(|cause| format!("thing {id}: {cause}"))?;
        }
        Ok(())
    }
}

fn check_place(world: &World, thing: &Thing) -> Result<(), String> {
    let carries = |bearer: &Thing| {
        bearer.class != Class::Object && bearer.bag.items().any(|it| it == thing.id)
    };
    let is_somewhere = match (world.contents.place_of(thing.id), thing.bearer) {
        (Some(_), None) => true,
        (None, Some(bearer)) => {
            thing.class == Class::Object && world.things.get(&bearer).is_some_and(carries)
        }
        _ => false,
    };
    demand(is_somewhere, "it must be on one tile or in one bag")?;
    let is_own =
        |item| world.things.get(&item).is_some_and(|it: &Thing| it.bearer == Some(thing.id));
    demand(
        thing.bag.slot(SLOTS + 1).is_empty() && thing.bag.items().all(is_own),
        "its bag holds what is not its own",
    )
}

fn check_numbers(thing: &Thing) -> Result<(), String> {
    let within =
        |numbers: &[i32], range: RangeInclusive<i32>| numbers.iter().all(|it| range.contains(it));
    let statuses_fit = thing
        .statuses
        .iter()
        .all(|it| within(&[it.turns], -1..=NUMBER) && within(&[it.stacks], 1..=MOST_STACKS));
    let fits = within(&[thing.max_health, thing.strength, thing.speed, thing.pace], 0..=NUMBER)
        && within(&[thing.health], 0..=thing.max_health)
        && within(&[thing.energy], 0..=PACE)
        && thing.light.is_none_or(|it| within(&[it.radius], 0..=LIGHT_RADIUS));
    demand(fits && statuses_fit, "a number is out of range")
}
