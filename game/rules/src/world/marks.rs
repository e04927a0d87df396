//! Tiles that are about to be struck: by whom, how hard and when.

use std::collections::BTreeMap;

use waydown_plugin::{Pos, Roll, ThingId};

use super::thing::ACTION_ENERGY;
use super::{Thing, World};

/// It lasts while either of its counts is above zero.
#[derive(Clone, Debug)]
pub struct Mark {
    pub at: Pos,
    pub owner: ThingId,
    /// Zero for a mere threat.
    pub damage: Roll,
    /// The kind of that damage.
    pub kind: String,
    /// Rounds for which it shows, whatever becomes of its owner.
    pub(crate) turns: i32,
    /// Its owner's actions until the blow has landed. For anyone but a monster, each round is one.
    pub(crate) actions: i32,
}

impl Mark {
    fn is_live(&self) -> bool {
        self.turns > 0 || self.actions > 0
    }
}

/// By owner, so that an action costs only its own marks.
#[derive(Default)]
pub struct Marks(BTreeMap<ThingId, Vec<Mark>>);

impl Marks {
    pub fn iter(&self) -> impl Iterator<Item = &Mark> {
        self.0.values().flatten()
    }

    /// It takes the place of its owner's last mark on that tile.
    pub(crate) fn place(&mut self, mark: Mark) {
        let own = self.0.entry(mark.owner).or_default();
        own.retain(|it| it.at != mark.at);
        own.extend(mark.is_live().then_some(mark));
    }

    /// Whether a blow that `owner` has marked is still to land.
    pub(crate) fn is_intending(&self, owner: ThingId) -> bool {
        self.0.get(&owner).is_some_and(|own| own.iter().any(|it| it.actions > 0))
    }

    pub(super) fn has_any_of(&self, owner: ThingId) -> bool {
        self.0.contains_key(&owner)
    }

    pub(crate) fn count_action(&mut self, owner: ThingId) {
        self.alter(owner, |mark| mark.actions = (mark.actions - 1).max(0));
    }

    pub(crate) fn cancel(&mut self, owner: ThingId) {
        self.alter(owner, |mark| mark.actions = 0);
    }

    /// As [`cancel`](Self::cancel), and its threats go too.
    pub(crate) fn withdraw(&mut self, owner: ThingId) {
        self.alter(owner, |mark| (mark.actions, mark.turns) = (0, 0));
    }

    #[inline]
    fn alter(&mut self, owner: ThingId, alter: impl Fn(&mut Mark)) {
        if let Some(own) = self.0.get_mut(&owner) {
            own.iter_mut().for_each(alter);
            own.retain(Mark::is_live);
        }
    }
}

impl World {
    /// Whether a thing is a living monster, which acts at its own pace.
    pub(crate) fn is_actor(&self, id: ThingId) -> bool {
        self.thing(id).is_some_and(Thing::is_actor)
    }

    /// Call this as a round begins.
    pub(crate) fn count_round_of_marks(&mut self) {
        let mut marks = std::mem::take(&mut self.marks);
        marks.0.retain(|&owner, own| {
            let actions = i32::from(!self.is_actor(owner));
            own.retain_mut(|mark| {
                (mark.turns, mark.actions) =
                    ((mark.turns - 1).max(0), (mark.actions - actions).max(0));
                mark.is_live()
            });
            !own.is_empty()
        });
        self.marks = marks;
    }

    /// Rounds until the blow lands, at its owner's present pace. With 1, it lands in the next.
    pub fn turns_until(&self, mark: &Mark) -> i32 {
        let by_actions = match self.thing(mark.owner).filter(|it| self.is_actor(it.id)) {
            Some(owner) => {
                let lacking = (mark.actions * ACTION_ENERGY - owner.energy).max(0);
                (lacking as u32).div_ceil(owner.pace().max(1) as u32) as i32
            }
            None => mark.actions,
        };
        by_actions.max(mark.turns)
    }

    /// The marks that the hero can see.
    pub fn marks_in_sight(&self) -> impl Iterator<Item = &Mark> {
        self.marks.iter().filter(|mark| self.is_visible(mark.at))
    }

    /// Whether she can see that a tile is about to be hit.
    pub fn is_marked(&self, at: Pos) -> bool {
        self.marks.iter().any(|mark| mark.at == at) && self.is_visible(at)
    }
}
