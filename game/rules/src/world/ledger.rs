//! The things' saved forms and hashes, each made again only once its thing has been touched.

use std::sync::Arc;

use super::things::Things;
use super::{Thing, World};
use crate::snapshot::{SavedInstances, SavedThing, SavedThings};

/// Snapshots share saved things in pages of this many.
const PAGE: usize = 32;

/// All by the things' indices.
#[derive(Default)]
pub(super) struct Ledger {
    /// `None` where a page must be made again.
    pages: Vec<Option<Arc<Vec<SavedThing>>>>,
    /// Each is 0 for a hole, and `None` while its index is in `unhashed`.
    hashes: Vec<Option<u64>>,
    unhashed: Vec<u32>,
    /// Of `hashes`.
    sum: u64,
}

impl Ledger {
    /// Forgets what it knew of the things that have been touched.
    fn catch_up(&mut self, things: &Things) {
        self.pages.resize(things.list.len().div_ceil(PAGE), None);
        self.hashes.resize(things.list.len(), Some(0));
        for index in things.touched.borrow_mut().drain(..) {
            if let Some(thing) = &things.list[index as usize] {
                thing.is_touched.set(false);
            }
            self.pages[index as usize / PAGE] = None;
            if let Some(old) = self.hashes[index as usize].take() {
                self.sum = self.sum.wrapping_sub(old);
                self.unhashed.push(index);
            }
        }
    }
}

impl World {
    /// One hash of all the things. `hash` is asked about those that have been touched.
    pub(crate) fn hash_of_things(&self, mut hash: impl FnMut(&Thing) -> u64) -> u64 {
        let ledger = &mut *self.things.ledger.borrow_mut();
        ledger.catch_up(&self.things);
        for index in ledger.unhashed.drain(..) {
            let thing = self.things.list[index as usize].as_ref().filter(|it| !it.gone);
            let new = ledger.hashes[index as usize].insert(thing.map_or(0, &mut hash));
            ledger.sum = ledger.sum.wrapping_add(*new);
        }
        ledger.sum
    }

    pub(crate) fn saved_things(&self, instances: impl Fn(&Thing) -> SavedInstances) -> SavedThings {
        let ledger = &mut *self.things.ledger.borrow_mut();
        ledger.catch_up(&self.things);
        let pages = ledger.pages.iter_mut().zip(self.things.list.chunks(PAGE));
        let pages = pages.map(|(kept, page)| {
            kept.clone().unwrap_or_else(|| {
                let things = || page.iter().flatten().filter(|it| !it.gone);
                let mut saved = Vec::with_capacity(page.len());
                saved.extend(things().map(|it| self.saved_thing(it, instances(it))));
                let saved = Arc::new(saved);
                let is_still = |it: &Thing| it.dormant_since.is_none() || it.has_even_pace();
                *kept = things().all(is_still).then(|| saved.clone());
                saved
            })
        });
        SavedThings(pages.collect())
    }
}
