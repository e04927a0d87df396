//! Some of a level's things, so that a turn need not look at the rest.

use std::collections::BTreeMap;
use std::ops::Range;

use waydown_plugin::ThingId;

use super::Thing;

/// In the order in which they came into the game.
#[derive(Default)]
pub(crate) struct Roster(BTreeMap<u64, ThingId>);

impl Roster {
    pub fn insert(&mut self, thing: &Thing) {
        self.0.insert(thing.serial, thing.id);
    }

    pub fn remove(&mut self, serial: u64) {
        self.0.remove(&serial);
    }

    pub fn ids(&self) -> impl Iterator<Item = ThingId> {
        self.0.values().copied()
    }

    /// Each with its serial.
    pub fn members(&self) -> Vec<(u64, ThingId)> {
        self.0.iter().map(|(&serial, &id)| (serial, id)).collect()
    }

    /// The members that `belongs` accepts, each with its serial. The others leave the roster.
    pub fn remaining(&mut self, belongs: impl Fn(ThingId) -> bool) -> Vec<(u64, ThingId)> {
        let mut members = Vec::with_capacity(self.0.len());
        self.0.retain(|&serial, &mut id| {
            belongs(id) && {
                members.push((serial, id));
                true
            }
        });
        members
    }

    /// The first member with one of these [serials](Thing::serial) that `belongs` accepts. Those
    /// that it turns down on the way leave the roster.
    #[inline]
    pub fn first(
        &mut self,
        serials: Range<u64>,
        belongs: impl Fn(ThingId) -> bool,
    ) -> Option<(u64, ThingId)> {
        while !self.0.is_empty() {
            let (&serial, &id) = self.0.range(serials.clone()).next()?;
            if belongs(id) {
                return Some((serial, id));
            }
            self.remove(serial);
        }
        None
    }
}
