//! What creatures carry and wear.

use waydown_content::Carry;
use waydown_plugin::{Role, ThingId};

use super::{Pocket, Profile, Thing, World};

impl World {
    pub(crate) fn equipment(&self, bearer: &Thing) -> impl Iterator<Item = ThingId> {
        bearer.bag.items().filter(|&item| self.thing(item).is_some_and(|it| it.equipped))
    }

    pub(crate) fn worn_in_place_of(&self, bearer: ThingId, item: ThingId) -> Option<ThingId> {
        let place = &self.thing(item)?.kind().equip;
        let is_there = |other: &ThingId| self.things[other].kind().equip == *place;
        self.equipment(self.thing(bearer)?).find(is_there)
    }

    /// Where `bearer` would put an item, if there is room.
    pub(crate) fn pocket_for(&self, bearer: &Thing, item: &Profile) -> Option<Pocket> {
        if item.kind.carry == Some(Carry::Pouch) {
            return Some(Pocket::Pouch);
        }
        let is_like = |other| {
            self.thing(other).is_some_and(|it| it.profile.reference.is_like(&item.reference))
        };
        bearer.bag.free_slot(|other| item.has(&Role::Consumed) && is_like(other))
    }

    /// Whether a kind of damage or status passes over a thing, by its nature or its equipment.
    pub fn is_immune(&self, id: ThingId, kind: &str) -> bool {
        let Some(thing) = self.thing(id) else { return false };
        let worn = self.equipment(thing).filter_map(|item| self.thing(item));
        worn.chain([thing]).any(|it| it.kind().immune.iter().any(|it| it == kind))
    }
}
