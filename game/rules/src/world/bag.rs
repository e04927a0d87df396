//! What a creature carries.

use waydown_plugin::ThingId;

pub const SLOTS: usize = 8;

#[derive(Clone, Debug, Default)]
pub struct Bag {
    /// An item keeps its slot while others come and go, so that its key stays the same.
    pub(super) slots: Vec<Vec<ThingId>>,
    pub(super) pouch: Vec<ThingId>,
    pub(super) abilities: Vec<ThingId>,
}

/// Where an item can go.
#[derive(Clone, Copy)]
pub(crate) enum Pocket {
    Slot(usize),
    Pouch,
    Abilities,
}

impl Bag {
    /// The like items in one slot, counting slots from 1.
    #[inline]
    pub fn slot(&self, number: usize) -> &[ThingId] {
        number.checked_sub(1).and_then(|index| self.slots.get(index)).map_or(&[], Vec::as_slice)
    }

    /// The items that take no slot.
    pub fn pouch(&self) -> &[ThingId] {
        &self.pouch
    }

    /// In the order in which they were gained.
    pub fn abilities(&self) -> &[ThingId] {
        &self.abilities
    }

    /// Its items, and then its abilities.
    pub fn everything(&self) -> impl Iterator<Item = ThingId> {
        self.items().chain(self.abilities.iter().copied())
    }

    /// Whether it is sure to be empty, which is quicker to tell than whether it is.
    #[inline]
    pub(crate) fn is_untouched(&self) -> bool {
        self.slots.is_empty() && self.pouch.is_empty() && self.abilities.is_empty()
    }

    /// Slot by slot, and then the pouch.
    pub fn items(&self) -> impl Iterator<Item = ThingId> {
        self.slots.iter().flatten().chain(&self.pouch).copied()
    }

    /// The slot of an item that `stacks_with` accepts, or else the first empty one.
    pub(crate) fn free_slot(&self, stacks_with: impl Fn(ThingId) -> bool) -> Option<Pocket> {
        let shared = (1..=SLOTS)
            .find(|&number| self.slot(number).first().is_some_and(|&item| stacks_with(item)));
        shared
            .or_else(|| (1..=SLOTS).find(|&number| self.slot(number).is_empty()))
            .map(Pocket::Slot)
    }

    pub(crate) fn add(&mut self, pocket: Pocket, item: ThingId) {
        match pocket {
            Pocket::Slot(number) => {
                self.slots.resize(SLOTS, Vec::new());
                self.slots[number - 1].push(item);
            }
            Pocket::Pouch => self.pouch.push(item),
            Pocket::Abilities => self.abilities.push(item),
        }
    }

    pub(crate) fn remove(&mut self, item: ThingId) {
        self.slots
            .iter_mut()
            .chain([&mut self.pouch, &mut self.abilities])
            .for_each(|items| items.retain(|&it| it != item));
    }
}
