//! What monsters know of their foes.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use waydown_content::{Grid, Senses};
use waydown_plugin::{Awareness, Class, Pos, Side, ThingId};

use super::{Thing, World};

/// A sleeper is this many times less likely to notice a foe.
const SLEEP_DULLS: i32 = 6;
/// Steps that a noise loses in a shut door.
const DOOR_MUFFLES: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mind {
    pub awareness: Awareness,
    /// Where it last saw or heard a foe, until it gets there.
    pub trail: Option<Pos>,
    /// Actions for which it will go on searching.
    pub patience: i32,
    /// Whether it saw a foe when it last acted.
    pub has_contact: bool,
    /// Whether it last stepped away from that foe, and so has no wish to find it again.
    pub has_fled: bool,
}

impl Default for Mind {
    fn default() -> Self {
        let awareness = Awareness::Hunting;
        Self { awareness, trail: None, patience: 0, has_contact: false, has_fled: false }
    }
}

impl Thing {
    /// `None` if it always knows where its foes are. A friend of the hero's does, once it is awake.
    #[inline]
    pub(crate) fn senses(&self) -> Option<Senses> {
        let own = self.kind().senses;
        match self.mind.awareness {
            Awareness::Hunting => own.filter(|it| !it.through_walls && self.side != Side::Hero),
            _ => Some(own.unwrap_or_default()),
        }
    }

    /// `None` for the hero, and for whatever is not a living monster.
    pub fn awareness(&self) -> Option<Awareness> {
        self.is_actor().then_some(self.mind.awareness)
    }

    /// Whether it is hunting for a foe that it does not see.
    pub fn is_searching(&self) -> bool {
        self.awareness() == Some(Awareness::Hunting)
            && self.senses().is_some()
            && !self.mind.has_contact
    }

    /// Whether a blow would take it by surprise.
    pub fn is_unaware(&self) -> bool {
        self.awareness().is_some_and(|it| it != Awareness::Hunting)
    }
}

impl World {
    /// The nearest foe within `range` that a thing knows of.
    pub(crate) fn nearest_foe(&self, of: ThingId, range: i32) -> Option<ThingId> {
        let seeker = self.thing(of).filter(|it| it.class != Class::Cloud)?;
        match seeker.senses() {
            None => self.nearest_foe_where(seeker, range, |_, _| true),
            Some(_) if seeker.is_unaware() => None,
            Some(senses) => self.seen_foe(seeker, senses.sight.min(range)),
        }
    }

    /// The nearest foe within `range` that a monster has a clear view of.
    pub(crate) fn seen_foe(&self, seeker: &Thing, range: i32) -> Option<ThingId> {
        self.nearest_foe_where(seeker, range, |from, to| self.has_view(from, to))
    }

    fn has_view(&self, from: Pos, to: Pos) -> bool {
        from.distance(to) <= 1
            || (self.sees(from, to) && self.terrain.at(to).iter().all(|it| !it.opaque))
    }

    /// By how many percent a creature is less likely to be noticed, where it stands.
    pub fn stealth(&self, thing: &Thing) -> i32 {
        let worn = self.equipment(thing).filter_map(|it| self.thing(it));
        let own = worn.chain([thing]).map(|it| it.kind().stealth);
        let statuses = thing.status_definitions().map(|it| it.stealth);
        let layers = self.place_of(thing.id).map(|at| self.terrain.at(at)).unwrap_or_default();
        let terrain = layers.iter().filter(|it| it.reaches(thing.body())).map(|it| it.stealth);
        own.chain(statuses).chain(terrain).sum::<i32>().clamp(-100, 100)
    }

    /// How many times in a hundred an unaware monster notices `foe` with its next action, if that
    /// is then on `at`.
    pub fn notice_chance(&self, monster: &Thing, foe: &Thing, at: Pos) -> i32 {
        let (Some(senses), Some(from)) = (monster.senses(), self.place_of(monster.id)) else {
            return 100;
        };
        let is_asleep = monster.mind.awareness == Awareness::Asleep;
        if senses.through_walls && !is_asleep {
            return 100;
        }
        let sight = monster.sight_limit().map_or(senses.sight, |it| it.min(senses.sight));
        let range = match (foe.is_hidden, is_asleep) {
            (true, _) => sight.min(1),
            (_, true) => (sight + 1) / 2,
            _ => sight,
        };
        let distance = from.distance(at);
        if distance > range || !self.has_view(from, at) {
            return 0;
        }
        let chance = (senses.sight + 2 - distance) * (100 - self.stealth(foe)) / senses.sight;
        (if is_asleep { chance / SLEEP_DULLS } else { chance }).clamp(0, 100)
    }

    /// How many times in a hundred any unaware foe that she sees notices the hero with its next
    /// action. `None` if she sees no such foe.
    pub fn chance_of_being_noticed(&self) -> Option<i32> {
        let unaware = self.foes_in_sight().into_iter().filter(|it| it.is_unaware());
        let misses = unaware.map(|it| 100 - self.notice_chance(it, self.hero(), self.hero_at()));
        misses.reduce(|all, it| all * it / 100).map(|it| 100 - it)
    }

    /// The monsters that a noise would make come and look.
    pub(crate) fn startled_by(&self, source: Pos, loudness: i32) -> Vec<ThingId> {
        let local = |at: Pos| at.offset(loudness - source.x, loudness - source.y);
        let mut steps = Grid::new(2 * loudness + 1, 2 * loudness + 1, i32::MAX);
        let (mut queue, mut hearers) = (VecDeque::from([(source, 0)]), Vec::new());
        steps.set(local(source), 0);
        while let Some((at, distance)) = queue.pop_front() {
            if let Some(monster) = self.creature_at(at).filter(|it| it.is_actor())
                && let Some(senses) = monster.senses().filter(|it| it.hearing > 0)
            {
                let dullness = if monster.mind.awareness == Awareness::Asleep { 200 } else { 100 };
                let is_heard = distance * dullness <= loudness * senses.hearing;
                hearers.extend((is_heard && !monster.mind.has_contact).then_some(monster.id));
            }
            for next in at.neighbours().into_iter().filter(|&it| self.tiles.is_floor(it)) {
                let further = distance + 1 + if self.is_sealed(next) { DOOR_MUFFLES } else { 0 };
                if further <= loudness && further < steps.value(local(next)) {
                    steps.set(local(next), further);
                    queue.push_back((next, further));
                }
            }
        }
        hearers.sort_unstable();
        hearers.dedup();
        hearers
    }
}
