//! Every thing in a level, by id and in the order in which they came.

use std::cell::RefCell;
use std::ops::{Index, IndexMut};

use waydown_plugin::ThingId;

use super::Thing;
use super::dormancy::Dormancy;
use super::ledger::Ledger;
use crate::by_id::ById;

#[derive(Default)]
pub(crate) struct Things {
    /// A removal leaves a hole, so that it moves nothing. Holes are closed once they are the majority.
    pub(super) list: Vec<Option<Thing>>,
    indices: ById<u32>,
    next_serial: u64,
    /// The indices of the things and holes that the ledger is behind on.
    pub(super) touched: RefCell<Vec<u32>>,
    pub(super) ledger: RefCell<Ledger>,
    pub(super) dormancy: Dormancy,
}

impl Things {
    #[inline]
    pub fn get(&self, id: &ThingId) -> Option<&Thing> {
        self.list[*self.indices.get(*id)? as usize].as_ref()
    }

    #[inline]
    pub fn get_mut(&mut self, id: &ThingId) -> Option<&mut Thing> {
        let index = *self.indices.get(*id)?;
        let thing = self.list[index as usize].as_mut()?;
        if !thing.is_touched.replace(true) {
            self.touched.get_mut().push(index);
        }
        if thing.dormant_since.is_some() {
            self.dormancy.rouse(thing);
        }
        Some(thing)
    }

    /// Says that a thing's saved form may have changed: by a change on its tile, or a call of its behaviours.
    #[inline]
    pub fn touch(&self, thing: &Thing) {
        if !thing.is_touched.replace(true) {
            self.touched.borrow_mut().extend(self.indices.get(thing.id));
        }
    }

    pub fn touch_by_id(&self, id: ThingId) {
        self.get(&id).inspect(|it| self.touch(it));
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
        self.indices.insert(thing.id, self.list.len() as u32);
        self.touch(&thing);
        self.list.push_mut(None).insert(thing)
    }

    pub(super) fn remove(&mut self, id: ThingId) -> Option<Thing> {
        let index = self.indices.remove(id)?;
        let thing = self.list[index as usize].take();
        self.touched.get_mut().push(index);
        if self.list.len() > 2 * self.len() {
            self.retain(|_| true);
        }
        thing
    }

    pub(super) fn retain(&mut self, keep: impl Fn(&Thing) -> bool) {
        self.list.retain(|thing| thing.as_ref().is_some_and(&keep));
        (self.indices, self.ledger) = Default::default();
        for (index, thing) in (0..).zip(self.list.iter().flatten()) {
            self.indices.insert(thing.id, index);
            thing.is_touched.set(true);
        }
        *self.touched.get_mut() = (0..self.list.len() as u32).collect();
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
