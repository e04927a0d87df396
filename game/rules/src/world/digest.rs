//! Hashing the state in a way that is the same on every machine.

use std::ptr;

use postcard::ser_flavors::Flavor;
use serde::Serialize;
use waydown_content::Reference;
use waydown_plugin::{Awareness, ThingId};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::{Mind, Thing, World};
use crate::snapshot::{SavedInstances, SavedPlace};

#[derive(Default)]
pub(crate) struct Digester {
    bytes: Vec<u8>,
    /// A crowd shares one reference. This has the last one's address, and its hash.
    reference: (usize, u64),
}

struct Appending<'a>(&'a mut Vec<u8>);

impl Flavor for Appending<'_> {
    type Output = ();

    #[inline]
    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.0.push(byte);
        Ok(())
    }

    #[inline]
    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        match bytes {
            // Most numbers take one byte, and copying a slice would cost a call.
            [byte] => self.0.push(*byte),
            _ => self.0.extend_from_slice(bytes),
        }
        Ok(())
    }

    fn finalize(self) -> postcard::Result<()> {
        Ok(())
    }
}

impl Digester {
    /// Of a value as postcard writes it.
    pub fn of(&mut self, value: &impl Serialize) -> u64 {
        self.bytes.clear();
        postcard::serialize_with_flavor(value, Appending(&mut self.bytes))
            .expect("each list in the state knows its length");
        xxh3_64(&self.bytes)
    }

    /// Of all that a thing saves, but for the energy that a sleeper may gain untouched.
    #[inline]
    pub fn of_thing(&mut self, world: &World, thing: &Thing, instances: SavedInstances) -> u64 {
        let drifts = thing.mind.awareness == Awareness::Asleep && !thing.has_even_pace();
        let energy = if drifts { 0 } else { thing.energy };
        let Some(numbers) = numbers_of(world, thing, energy) else {
            let mut saved = world.saved_thing(thing, instances);
            saved.energy = energy;
            return self.of(&saved);
        };
        let rest = self.of_reference(&thing.profile.reference) ^ self.of(&instances);
        xxh3_64_with_seed(numbers.map(i32::to_le_bytes).as_flattened(), rest)
    }

    fn of_reference(&mut self, reference: &Reference) -> u64 {
        let address = ptr::from_ref(reference).addr();
        if self.reference.0 != address {
            self.reference = (address, self.of(reference));
        }
        self.reference.1
    }
}

/// What a thing on the map saves, if that is only numbers. Most of a crowd is like that, and is
/// hashed several times as fast this way. There is no `..`, so that a new field must be placed here.
#[inline]
fn numbers_of(world: &World, thing: &Thing, energy: i32) -> Option<[i32; 18]> {
    let Thing {
        id,
        class,
        side,
        facing,
        looks_west,
        owner,
        provoker,
        health,
        max_health,
        is_hidden,
        mind: Mind { awareness, trail, patience, has_contact, has_fled },
        ready_on,
        equipped,
        strength,
        speed,
        pace,
        is_stray,
        is_discarded,
        bearer,
        disguise: None,
        pose: None,
        light: None,
        ref statuses,
        ref bag,
        ref variables,
        ref spent_loot,
        // The caller has these two, and the others are not saved.
        profile: _,
        energy: _,
        presence: _,
        charges: _,
        look: _,
        dormant_since: _,
        is_touched: _,
        serial: _,
        gone: _,
    } = *thing
    else {
        return None;
    };
    let SavedPlace::Tile(at, height) = world.saved_place(id, bearer) else { return None };
    let is_bare = statuses.is_empty()
        && bag.is_untouched()
        && variables.0.is_empty()
        && spent_loot.is_empty();
    let flags = [
        looks_west,
        is_hidden,
        has_contact,
        has_fled,
        equipped,
        is_stray,
        is_discarded,
        trail.is_some(),
    ];
    let flags = flags.into_iter().fold(0, |bits, it| bits << 1 | i32::from(it));
    let codes = i32::from_le_bytes([class as u8, side as u8, facing as u8, awareness as u8]);
    let [id, owner, provoker] = [Some(id), owner, provoker].map(|it| ThingId::code(it) as i32);
    let trail = trail.unwrap_or_default();
    is_bare.then_some([
        id,
        owner,
        provoker,
        flags,
        codes,
        at.x,
        at.y,
        height as i32,
        trail.x,
        trail.y,
        patience,
        health,
        max_health,
        strength,
        speed,
        pace,
        energy,
        ready_on as i32,
    ])
}
