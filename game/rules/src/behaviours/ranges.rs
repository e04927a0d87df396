//! Things that have declared a range, found by the tile that it must cover.

use std::collections::BTreeMap;

use waydown_plugin::{Pos, ThingId};

use crate::World;

/// Ranges up to this are found by looking at the tiles round a place, once they are many.
const SHORT: i32 = 12;
const MANY: usize = 200;

#[derive(Default)]
pub(crate) struct Ranges {
    short: BTreeMap<ThingId, i32>,
    long: BTreeMap<ThingId, i32>,
}

impl Ranges {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.short.is_empty() && self.long.is_empty()
    }

    pub fn set(&mut self, id: ThingId, range: Option<u16>) {
        self.short.remove(&id);
        self.long.remove(&id);
        if let Some(range) = range.map(i32::from) {
            if range <= SHORT { &mut self.short } else { &mut self.long }.insert(id, range);
        }
    }

    /// Those whose range covers `at`, by id, each with its distance.
    pub fn covering(&self, world: &World, at: Pos) -> Vec<(ThingId, i32)> {
        let with_distance = |(&id, &range): (&ThingId, &i32)| {
            world.thing(id)?;
            Some((id, world.place_of(id)?.distance(at))).filter(|(_, distance)| *distance <= range)
        };
        let mut found: Vec<_> = self.long.iter().filter_map(with_distance).collect();
        if self.short.len() < MANY {
            found.extend(self.short.iter().filter_map(with_distance));
        } else {
            let near = world.contents.near(at, SHORT).into_iter().filter_map(|id| world.thing(id));
            let ids = near.flat_map(|thing| thing.bag.everything().chain([thing.id]));
            found.extend(ids.filter_map(|id| with_distance(self.short.get_key_value(&id)?)));
        }
        found.sort_unstable();
        found
    }
}
