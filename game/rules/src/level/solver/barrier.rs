//! What keeps the hero from a tile, or from what a monster carries.

use std::collections::BTreeSet;

use waydown_plugin::Role;

use super::hero::{Prowess, Wound};
use super::means::{Means, signals};
use super::pieces::Piece;

#[derive(Clone, Copy)]
pub enum Nature {
    Solid,
    /// A step onto it kills her.
    Deadly(Wound),
    /// A foe that her blows never bring down.
    Unhurt,
}

pub struct Barrier {
    /// The number of its piece.
    pub piece: usize,
    pub nature: Nature,
    /// Whether it is there however the choices roll.
    pub is_certain: bool,
    pub opens_freely: bool,
    pub keys: Vec<String>,
    /// Any one of these gets her past.
    pub means: Vec<Means>,
    /// What touching it gives her, even if it stays shut.
    pub gives: Vec<Means>,
}

impl Barrier {
    /// Those that a piece is. With no `prowess`, only what is solid counts.
    pub fn of(
        number: usize,
        piece: &Piece,
        prowess: Option<&Prowess>,
    ) -> impl Iterator<Item = Self> + use<> {
        let new = |nature, means| Self {
            piece: number,
            nature,
            is_certain: piece.is_certain,
            opens_freely: false,
            keys: Vec::new(),
            means,
            gives: Vec::new(),
        };
        let solid = piece.blocks().then(|| new(Nature::Solid, Vec::new()).with_locks_of(piece));
        let danger = prowess.and_then(|prowess| match prowess.wound(piece) {
            wound if prowess.is_fatal(wound) => {
                Some(new(Nature::Deadly(wound), prowess.protections(piece)))
            }
            _ => prowess.is_defied_by(&piece.profile).then(|| new(Nature::Unhurt, Vec::new())),
        });
        solid.into_iter().chain(danger)
    }

    fn with_locks_of(mut self, piece: &Piece) -> Self {
        if piece.is_secret() {
            return self;
        }

        self.gives.extend(signals(&piece.profile).filter(|_| !piece.is_left()));
        for role in &piece.profile.roles {
            match role {
                Role::Opens => self.opens_freely = true,
                Role::OpenedBy(key) => self.keys.push(key.as_ref().to_owned()),
                Role::OpenedBySignal(it) => self.means.push(Means::Signal(it.as_ref().to_owned())),
                _ => {}
            }
        }
        self
    }

    pub fn yields_to(&self, means: &BTreeSet<&Means>) -> bool {
        self.means.iter().any(|it| means.contains(it))
    }
}
