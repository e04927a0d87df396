//! A map from things' ids that needs no hashing, as a crowd's turn is mostly such lookups.

use waydown_plugin::ThingId;

const PAGE: usize = 128;

/// Ids only rise, and those in use lie close together, so few pages exist at once.
pub(crate) struct ById<T> {
    pages: Vec<Option<Box<Page<T>>>>,
    len: usize,
}

struct Page<T> {
    slots: [Option<T>; PAGE],
    used: usize,
}

impl<T> Default for ById<T> {
    fn default() -> Self {
        Self { pages: Vec::new(), len: 0 }
    }
}

#[inline]
fn page_and_slot(id: ThingId) -> (usize, usize) {
    (id.0 as usize / PAGE, id.0 as usize % PAGE)
}

impl<T> ById<T> {
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn get(&self, id: ThingId) -> Option<&T> {
        let (page, slot) = page_and_slot(id);
        self.pages.get(page)?.as_ref()?.slots[slot].as_ref()
    }

    #[inline]
    pub fn get_mut(&mut self, id: ThingId) -> Option<&mut T> {
        let (page, slot) = page_and_slot(id);
        self.pages.get_mut(page)?.as_mut()?.slots[slot].as_mut()
    }

    /// Returns the value that it had.
    #[inline]
    pub fn insert(&mut self, id: ThingId, value: T) -> Option<T> {
        let (page, slot) = page_and_slot(id);
        if self.pages.len() <= page {
            self.pages.resize_with(page + 1, || None);
        }
        let empty = || Box::new(Page { slots: [const { None }; PAGE], used: 0 });
        let page = self.pages[page].get_or_insert_with(empty);
        let old = page.slots[slot].replace(value);
        page.used += usize::from(old.is_none());
        self.len += usize::from(old.is_none());
        old
    }

    pub fn remove(&mut self, id: ThingId) -> Option<T> {
        let (page, slot) = page_and_slot(id);
        let own = self.pages.get_mut(page)?.as_mut()?;
        let old = own.slots[slot].take()?;
        (own.used, self.len) = (own.used - 1, self.len - 1);
        if own.used == 0 {
            self.pages[page] = None;
        }
        Some(old)
    }

    /// In rising order.
    pub fn ids(&self) -> impl Iterator<Item = ThingId> {
        let pages = self.pages.iter().enumerate();
        pages.filter_map(|(number, page)| Some((number, page.as_ref()?))).flat_map(
            |(number, page)| {
                let used = (0..PAGE).filter(|&slot| page.slots[slot].is_some());
                used.map(move |slot| ThingId((number * PAGE + slot) as u32))
            },
        )
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::dice::Dice;

    #[test]
    fn it_agrees_with_a_plain_map_and_frees_its_empty_pages() {
        let (mut map, mut plain, mut dice) = (ById::default(), BTreeMap::new(), Dice::new(1, 0));
        for value in 0..2000 {
            let id = ThingId(dice.roll(0, 20) as u32 * 50);
            match dice.chance(50) {
                true => assert_eq!(map.insert(id, value), plain.insert(id, value)),
                false => assert_eq!(map.remove(id), plain.remove(&id)),
            }
            assert_eq!((map.get(id), map.len()), (plain.get(&id), plain.len()));
        }
        assert!(map.ids().eq(plain.keys().copied()) && map.get(ThingId(u32::MAX)).is_none());
        plain.keys().for_each(|&id| _ = map.remove(id));
        assert!(map.pages.iter().all(Option::is_none));
    }
}
