//! Who can go where, by what stands on a tile and by its terrain.

use std::sync::Arc;

use waydown_content::{Body, Kind, Terrain};
use waydown_plugin::{Pos, Whom};

use super::{Thing, World};
use crate::terrain::{Cover, Footing, Layers, Mover};

impl World {
    #[inline]
    pub(crate) fn mover(&self, thing: &Thing) -> Mover {
        self.terrain.mover(thing.whom(), thing.body(), |kind| self.is_immune(thing.id, kind))
    }

    /// A new thing of this kind. An object can go wherever there is floor.
    pub(crate) fn mover_of(&self, kind: &Kind) -> Mover {
        let (whom, body) = match kind.body {
            _ if !kind.takes_up_tile() => (Whom::NOBODY, Body::Cloud),
            Body::Flier => (Whom::FLIERS, Body::Flier),
            body => (Whom::WALKERS, body),
        };
        self.terrain.mover(whom, body, |it| kind.immune.iter().any(|own| own == it))
    }

    /// The hero without the statuses and the gear that she may lose.
    #[inline]
    pub(crate) fn plain_hero(&self) -> Mover {
        let mut hero = self.mover_of(self.hero().kind());
        hero.whom = Whom::HERO;
        hero
    }

    /// Whether a mover could be pushed or put on `at`, though the terrain there may swallow it.
    #[inline]
    pub(crate) fn fits(&self, mover: Mover, at: Pos) -> bool {
        self.footing_if_free(mover, at) != Footing::Blocked
    }

    /// Whether no wall, creature, object or terrain keeps a mover off `at`.
    #[inline]
    pub(crate) fn is_open(&self, mover: Mover, at: Pos) -> bool {
        !self.footing_if_free(mover, at).bars()
    }

    #[inline]
    pub(crate) fn is_safe(&self, mover: Mover, at: Pos) -> bool {
        self.footing_if_free(mover, at) == Footing::Clear
            && !self.obstacle(at).presence.harms.overlaps(mover.whom)
    }

    #[inline]
    fn footing_if_free(&self, mover: Mover, at: Pos) -> Footing {
        let obstacle = self.obstacle(at);
        let is_taken = obstacle.occupied || obstacle.presence.blocks.overlaps(mover.whom);
        match self.tiles.is_floor(at) && (mover.whom == Whom::NOBODY || !is_taken) {
            true => self.terrain.footing(mover, at),
            false => Footing::Blocked,
        }
    }

    /// Whether a tile is worse for a mover than it will be after a wait.
    #[inline]
    pub(crate) fn is_worth_waiting_out(&self, mover: Mover, at: Pos) -> bool {
        let now = self.terrain.footing(mover, at);
        now != Footing::Clear && now > self.terrain.lasting_footing(mover, at)
    }

    /// Whether a door or the like keeps out gas, and muffles sound.
    pub(crate) fn is_sealed(&self, at: Pos) -> bool {
        let presence = self.obstacle(at).presence;
        presence.opaque && presence.blocks == Whom::EVERYONE
    }

    /// The terrain that the hero sees on a tile or, of that which stays, remembers there.
    pub fn known_terrain(&self, at: Pos) -> Layers<'_> {
        self.terrain.layers(self.known_cover(at))
    }

    #[inline]
    pub(crate) fn known_cover(&self, at: Pos) -> Cover {
        if self.is_visible(at) { self.terrain.cover(at) } else { self.memory.terrain.value(at) }
    }

    /// What a terrain is to a thing as it is now.
    pub fn footing_in(&self, terrain: &Terrain, thing: &Thing) -> Footing {
        Footing::of(terrain, thing.body(), self.is_immune(thing.id, &terrain.kind))
    }

    /// The worst terrain that she knows of on a tile, if it would hurt or stop her.
    pub fn known_hazard(&self, at: Pos) -> Option<(&Arc<Terrain>, Footing)> {
        let all = self.known_terrain(at).iter().map(|it| (it, self.footing_in(it, self.hero())));
        all.filter(|it| it.1 != Footing::Clear).max_by_key(|it| it.1)
    }

    /// Whether she knows of something on a tile that she can wait out.
    pub fn has_passing_harm(&self, at: Pos) -> bool {
        self.terrain.has_hazards()
            && self.is_visible(at)
            && self.is_worth_waiting_out(self.mover(self.hero()), at)
    }
}
