//! What a terrain is to one who would walk, swim or fly into it.

use waydown_content::{Body, Terrain};
use waydown_plugin::{Pos, Whom};

use super::{Cover, TerrainMap};

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Footing {
    Clear,
    Harmful,
    /// It swallows. Nobody steps in, but one can be pushed.
    Deadly,
    Blocked,
}

impl Footing {
    #[inline]
    pub fn of(terrain: &Terrain, body: Body, is_immune: bool) -> Self {
        if terrain.blocks.contains(&body) {
            Self::Blocked
        } else if is_immune || terrain.spares(body) || !terrain.is_harmful() {
            Self::Clear
        } else if terrain.swallows {
            Self::Deadly
        } else {
            Self::Harmful
        }
    }

    #[inline]
    pub fn bars(self) -> bool {
        self >= Self::Deadly
    }
}

/// All that decides where a thing can go. Those that are equal share their paths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mover {
    pub whom: Whom,
    pub body: Body,
    /// A bit for each of the level's harmful kinds of terrain.
    immunities: u64,
}

impl TerrainMap {
    #[inline]
    pub(crate) fn mover(&self, whom: Whom, body: Body, is_immune: impl Fn(&str) -> bool) -> Mover {
        let kinds = (0..u64::BITS).zip(&self.harmful_kinds);
        let immunities = kinds.filter(|(_, it)| is_immune(it)).map(|(bit, _)| 1 << bit).sum();
        Mover { whom, body, immunities }
    }

    /// Whether anyone might go round any terrain that the level has had.
    #[inline]
    pub(crate) fn has_hazards(&self) -> bool {
        self.has_hazards
    }

    #[inline]
    pub(crate) fn footing(&self, mover: Mover, at: Pos) -> Footing {
        if self.has_hazards { self.footing_on(mover, self.cover(at)) } else { Footing::Clear }
    }

    /// As it will be once all that fades has gone.
    pub(crate) fn lasting_footing(&self, mover: Mover, at: Pos) -> Footing {
        self.footing_on(mover, self.lasting_hazards(self.cover(at)))
    }

    /// Those of a cover's terrains that stay, and that someone would go round. Long paths know of no
    /// others, so a fire leaves them as they are.
    pub(crate) fn lasting_hazards(&self, cover: Cover) -> Cover {
        let kept = |number| match self.get(number) {
            Some(terrain) if terrain.is_hazard() && terrain.lasts.is_none() => number,
            _ => 0,
        };
        Cover { ground: kept(cover.ground), air: kept(cover.air), beneath: 0 }
    }

    #[inline]
    pub(crate) fn footing_on(&self, mover: Mover, cover: Cover) -> Footing {
        let of = |number| {
            self.entry(number).map_or(Footing::Clear, |it| {
                Footing::of(&it.terrain, mover.body, it.immunity & mover.immunities != 0)
            })
        };
        of(cover.ground).max(of(cover.air))
    }
}
