//! What creatures carry and wear.

use waydown_content::{Carry, Id};
use waydown_plugin::{Role, ThingId};

use super::{Pocket, Profile, Thing, World};

impl World {
    /// What it wears, and then its abilities.
    pub(crate) fn equipment(&self, bearer: &Thing) -> impl Iterator<Item = ThingId> {
        let worn =
            bearer.bag.items().filter(|&item| self.thing(item).is_some_and(|it| it.equipped));
        worn.chain(bearer.bag.abilities().iter().copied())
    }

    pub(crate) fn worn_in(&self, bearer: ThingId, place: &str) -> Option<ThingId> {
        let is_there = |item: &ThingId| self.things[item].kind().equip.as_deref() == Some(place);
        self.equipment(self.thing(bearer)?).find(is_there)
    }

    pub fn worn_in_place_of(&self, bearer: ThingId, item: ThingId) -> Option<ThingId> {
        self.worn_in(bearer, self.thing(item)?.kind().equip.as_ref()?)
    }

    /// Whether a creature has an ability of this kind.
    pub(crate) fn knows(&self, bearer: &Thing, ability: &Id) -> bool {
        bearer.bag.abilities().iter().any(|it| self.things[it].kind().id == *ability)
    }

    /// The turns until an item or ability can be used again.
    pub fn cooldown(&self, item: &Thing) -> i32 {
        item.ready_on.saturating_sub(self.turn) as i32
    }

    /// Where `bearer` would put an item, if there is room.
    pub(crate) fn pocket_for(&self, bearer: &Thing, item: &Profile) -> Option<Pocket> {
        if item.kind.is_ability() {
            return (!self.knows(bearer, &item.kind.id)).then_some(Pocket::Abilities);
        }
        if item.kind.carry == Some(Carry::Pouch) {
            return Some(Pocket::Pouch);
        }
        let stacks = |other: &Thing| {
            other.profile.has(&Role::Consumed)
                && [&other.profile, other.guise()]
                    .iter()
                    .any(|it| it.reference.is_like(&item.reference))
        };
        bearer.bag.free_slot(|other| self.thing(other).is_some_and(stacks))
    }

    /// Whether a kind of damage or status passes over a thing, by its nature, equipment or statuses.
    pub fn is_immune(&self, id: ThingId, kind: &str) -> bool {
        let Some(thing) = self.thing(id) else { return false };
        let worn = self.equipment(thing).filter_map(|item| self.thing(item));
        let lists = worn.chain([thing]).map(|it| &it.kind().immune);
        lists.chain(thing.status_definitions().map(|it| &it.immune)).flatten().any(|it| it == kind)
    }
}
