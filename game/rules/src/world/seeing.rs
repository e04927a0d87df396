//! Who sees what, just now.

use waydown_plugin::{Pos, Side, ThingId, Whom};

use super::{Glimpse, Thing, World};
use crate::sight::{self, NearbyTiles};

impl World {
    /// The tiles that the hero sees.
    pub fn sight(&self) -> NearbyTiles {
        self.index.sight
    }

    pub fn is_visible(&self, at: Pos) -> bool {
        self.index.sight.contains(at)
    }

    /// Whether the hero sees where a thing is, or where its bearer is, and it is not hidden from her.
    pub(crate) fn in_view(&self, id: ThingId) -> bool {
        self.place_of(id).is_some_and(|at| self.in_view_at(id, [at]))
    }

    /// As [`in_view`](Self::in_view), if it were on any of these tiles.
    #[inline]
    pub(crate) fn in_view_at<const N: usize>(&self, id: ThingId, places: [Pos; N]) -> bool {
        let is_concealed = |id| self.things.get(&id).is_some_and(|it| self.is_concealed(it));
        let holder = || self.things.get(&id).and_then(|it| it.bearer).unwrap_or(id);
        self.is_detected(id)
            || (places.iter().any(|&at| self.is_visible(at)) && !is_concealed(holder()))
    }

    /// Whether the hero senses a thing wherever it is.
    #[inline]
    pub fn is_detected(&self, id: ThingId) -> bool {
        self.detected.contains_key(&id)
    }

    /// The things that she senses, in sight or not.
    pub fn detected(&self) -> impl Iterator<Item = &Thing> {
        self.detected.keys().filter_map(|&id| self.thing(id))
    }

    /// Whether a thing is hidden from the hero, who always sees her own side and what she detects.
    #[inline]
    pub fn is_concealed(&self, thing: &Thing) -> bool {
        thing.is_hidden && thing.side != Side::Hero && !self.is_detected(thing.id)
    }

    /// What she remembers on a tile that could hurt her.
    pub fn known_trap(&self, at: Pos) -> Option<&Glimpse> {
        self.memory.glimpses(at).iter().find(|it| it.presence.harms.overlaps(Whom::HERO))
    }

    /// Whether she knows of a trap or a terrain on a tile that could hurt her.
    pub fn is_trap(&self, at: Pos) -> bool {
        self.known_trap(at).is_some() || self.known_hazard(at).is_some()
    }

    /// Whether the hero sees this thing on the map, as itself or in disguise.
    pub fn shows(&self, thing: &Thing) -> bool {
        !thing.guise().kind.invisible
            && !self.is_concealed(thing)
            && self
                .contents
                .place_of(thing.id)
                .is_some_and(|at| self.is_visible(at) || self.is_detected(thing.id))
    }

    /// The monsters that the hero sees for what they are, nearest first.
    pub fn monsters_in_sight(&self) -> Vec<&Thing> {
        let things = self.index.sight.tiles().filter_map(|at| Some((at, self.creature_at(at)?)));
        let mut monsters: Vec<_> = things
            .filter(|(_, thing)| {
                thing.is_plainly_creature()
                    && thing.id != ThingId::HERO
                    && !self.is_concealed(thing)
            })
            .collect();
        monsters.sort_by_key(|(at, thing)| (at.distance(self.hero_at()), thing.id));
        monsters.into_iter().map(|(_, thing)| thing).collect()
    }

    /// Those of [`monsters_in_sight`](Self::monsters_in_sight) that would fight the hero.
    pub fn foes_in_sight(&self) -> Vec<&Thing> {
        self.monsters_in_sight()
            .into_iter()
            .filter(|thing| thing.side.fights(self.hero().side))
            .collect()
    }

    pub fn sees(&self, a: Pos, b: Pos) -> bool {
        // Always looking from the same end keeps this symmetric even between opaque tiles.
        match (a.min(b), a.max(b), self.hero_at()) {
            (from, to, hero) | (to, from, hero) if from == hero => {
                self.index.lines_of_sight.contains(to)
            }
            (from, to, _) => {
                self.tiles.contains(from)
                    && from.distance(to) <= 2 * sight::RADIUS
                    && self.sight_from(from).contains(to)
            }
        }
    }

    pub fn sight_from(&self, from: Pos) -> NearbyTiles {
        sight::field_of_view(self.barriers(), from)
    }
}
