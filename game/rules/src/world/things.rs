//! Every thing in a level, by id and in the order in which they came.

use std::ops::{Index, IndexMut};

use rustc_hash::FxHashMap;
use waydown_plugin::ThingId;

use super::Thing;

#[derive(Default)]
pub(crate) struct Things {
    /// A removal leaves a hole, so that it moves nothing. Holes are closed once they are the majority.
    list: Vec<Option<Thing>>,
    indices: FxHashMap<ThingId, usize>,
    next_serial: u64,
}

impl Things {
    #[inline]
    pub fn get(&self, id: &ThingId) -> Option<&Thing> {
        self.list[*self.indices.get(id)?].as_ref()
    }

    #[inline]
    pub fn get_mut(&mut self, id: &ThingId) -> Option<&mut Thing> {
        self.list[*self.indices.get(id)?].as_mut().inspect(|thing| thing.touch())
    }

    pub fn len(&self) -> usize {
        self.indices.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Thing> {
        self.list.iter().flatten()
    }

    /// The [serial](Thing::serial) that the next thing will get.
    pub fn next_serial(&self) -> u64 {
        self.next_serial
    }

    /// Its id must be new.
    pub(super) fn push(&mut self, mut thing: Thing) -> &mut Thing {
        thing.serial = self.next_serial;
        self.next_serial += 1;
        self.indices.insert(thing.id, self.list.len());
        self.list.push_mut(None).insert(thing)
    }

    pub(super) fn remove(&mut self, id: ThingId) -> Option<Thing> {
        let thing = self.list[self.indices.remove(&id)?].take();
        if self.list.len() > 2 * self.len() {
            self.retain(|_| true);
        }
        thing
    }

    pub(super) fn retain(&mut self, keep: impl Fn(&Thing) -> bool) {
        self.list.retain(|thing| thing.as_ref().is_some_and(&keep));
        self.indices = self.iter().enumerate().map(|(index, thing)| (thing.id, index)).collect();
    }
}

impl Index<&ThingId> for Things {
    type Output = Thing;

    #[inline]
    fn index(&self, id: &ThingId) -> &Thing {
        self.get(id).expect("the caller has checked that the thing exists")
    }
}

impl IndexMut<&ThingId> for Things {
    #[inline]
    fn index_mut(&mut self, id: &ThingId) -> &mut Thing {
        self.get_mut(id).expect("the caller has checked that the thing exists")
    }
}
