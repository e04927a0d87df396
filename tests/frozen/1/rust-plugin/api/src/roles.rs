//! What an object declares about itself, so that paths, the solver and bots need not run it.

use std::ops::BitOr;

use serde::{Deserialize, Serialize};

use crate::abi::{self, Table, WdRole, WdText};
use crate::{Signal, StatusRef, ThingRef};

/// A set of movers; combine them with `|`. Unknown bits are ignored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Whom(u8);

impl Whom {
    /// Nobody.
    pub const NOBODY: Self = Self(0);
    /// The hero.
    pub const HERO: Self = Self(1);
    /// Monsters that walk.
    pub const WALKERS: Self = Self(2);
    /// Monsters that fly.
    pub const FLIERS: Self = Self(4);
    /// Everyone but clouds, which nothing touches.
    pub const EVERYONE: Self = Self(7);

    /// The set that an ABI code stands for.
    pub fn from_code(code: u32) -> Self {
        Self(code as u8 & Self::EVERYONE.0)
    }

    /// The ABI code.
    pub fn code(self) -> u32 {
        self.0.into()
    }

    /// Whether the sets share anyone.
    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for Whom {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// How an object stands in the way just now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Presence {
    /// Who cannot enter its tile.
    pub blocks: Whom,
    /// Who may be hurt there, and so goes round if that is not far.
    pub harms: Whom,
    /// Whether it stops sight.
    pub opaque: bool,
}

impl Presence {
    /// In nobody's way.
    pub const NONE: Self = Self { blocks: Whom::NOBODY, harms: Whom::NOBODY, opaque: false };
    /// In everybody's way.
    pub const SOLID: Self = Self::NONE.blocking(Whom::EVERYONE);

    /// The same, but blocking `whom`.
    pub const fn blocking(self, whom: Whom) -> Self {
        Self { blocks: whom, ..self }
    }

    /// The same, but harming `whom`.
    pub const fn harming(self, whom: Whom) -> Self {
        Self { harms: whom, ..self }
    }

    /// The same, but stopping sight or not.
    pub const fn hiding(self, opaque: bool) -> Self {
        Self { opaque, ..self }
    }
}

impl BitOr for Presence {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self {
            blocks: self.blocks | other.blocks,
            harms: self.harms | other.harms,
            opaque: self.opaque || other.opaque,
        }
    }
}

/// One thing that an object is for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Role {
    /// It leads to the next level.
    Exit,
    /// It stops blocking when the hero touches it.
    Opens,
    /// It stops blocking for this item, and uses the item up.
    OpenedBy(ThingRef),
    /// It stops blocking on this signal, of which it is told.
    OpenedBySignal(Signal),
    /// It sends this signal when the hero touches it.
    Sends(Signal),
    /// It is told of this signal.
    Obeys(Signal),
    /// It gives this up when opened.
    Holds(ThingRef),
    /// Using it heals by this much.
    Heals(i32),
    /// Using it ends this status.
    Cures(StatusRef),
    /// The rules remove it once it has been used. Such items share a slot.
    Consumed,
    /// It is used on a tile in sight, within this range.
    Aimed(i32),
    /// Using it does about this much damage.
    Damages(i32),
    /// Stepping on it does the hero good.
    Boon,
    /// While equipped, it is worth about this much more damage on each of its bearer's blows.
    Arms(i32),
    /// While equipped, it is worth about this much less damage from each blow that its bearer takes.
    Guards(i32),
    /// Using it makes the user better at fighting for a while.
    Bolsters,
    /// It makes whoever it is used on less of a danger.
    Hinders,
    /// It takes its user to the tile that it is aimed at.
    Escapes,
    /// Stepping on it makes a choice, so auto-explore keeps off it.
    Choice,
}

impl Role {
    pub(crate) fn to_abi(&self) -> WdRole {
        let (code, amount, text) = match self {
            Self::Exit => (abi::WD_ROLE_EXIT, 0, ""),
            Self::Opens => (abi::WD_ROLE_OPENS, 0, ""),
            Self::OpenedBy(item) => (abi::WD_ROLE_OPENED_BY, 0, item.as_ref()),
            Self::OpenedBySignal(signal) => (abi::WD_ROLE_OPENED_BY_SIGNAL, 0, signal.as_ref()),
            Self::Sends(signal) => (abi::WD_ROLE_SENDS, 0, signal.as_ref()),
            Self::Obeys(signal) => (abi::WD_ROLE_OBEYS, 0, signal.as_ref()),
            Self::Holds(thing) => (abi::WD_ROLE_HOLDS, 0, thing.as_ref()),
            Self::Heals(amount) => (abi::WD_ROLE_HEALS, *amount, ""),
            Self::Cures(status) => (abi::WD_ROLE_CURES, 0, status.as_ref()),
            Self::Consumed => (abi::WD_ROLE_CONSUMED, 0, ""),
            Self::Aimed(range) => (abi::WD_ROLE_AIMED, *range, ""),
            Self::Damages(amount) => (abi::WD_ROLE_DAMAGES, *amount, ""),
            Self::Boon => (abi::WD_ROLE_BOON, 0, ""),
            Self::Arms(amount) => (abi::WD_ROLE_ARMS, *amount, ""),
            Self::Guards(amount) => (abi::WD_ROLE_GUARDS, *amount, ""),
            Self::Bolsters => (abi::WD_ROLE_BOLSTERS, 0, ""),
            Self::Hinders => (abi::WD_ROLE_HINDERS, 0, ""),
            Self::Escapes => (abi::WD_ROLE_ESCAPES, 0, ""),
            Self::Choice => (abi::WD_ROLE_CHOICE, 0, ""),
        };
        WdRole { code, amount, text: WdText::new(text), ..WdRole::empty() }
    }

    /// The role that the fields of a [`WdRole`] stand for, if this version knows it.
    pub fn from_code(code: u32, amount: i32, text: &str) -> Option<Self> {
        Some(match code {
            abi::WD_ROLE_EXIT => Self::Exit,
            abi::WD_ROLE_OPENS => Self::Opens,
            abi::WD_ROLE_OPENED_BY => Self::OpenedBy(text.into()),
            abi::WD_ROLE_OPENED_BY_SIGNAL => Self::OpenedBySignal(text.into()),
            abi::WD_ROLE_SENDS => Self::Sends(text.into()),
            abi::WD_ROLE_OBEYS => Self::Obeys(text.into()),
            abi::WD_ROLE_HOLDS => Self::Holds(text.into()),
            abi::WD_ROLE_HEALS => Self::Heals(amount),
            abi::WD_ROLE_CURES => Self::Cures(text.into()),
            abi::WD_ROLE_CONSUMED => Self::Consumed,
            abi::WD_ROLE_AIMED => Self::Aimed(amount),
            abi::WD_ROLE_DAMAGES => Self::Damages(amount),
            abi::WD_ROLE_BOON => Self::Boon,
            abi::WD_ROLE_ARMS => Self::Arms(amount),
            abi::WD_ROLE_GUARDS => Self::Guards(amount),
            abi::WD_ROLE_BOLSTERS => Self::Bolsters,
            abi::WD_ROLE_HINDERS => Self::Hinders,
            abi::WD_ROLE_ESCAPES => Self::Escapes,
            abi::WD_ROLE_CHOICE => Self::Choice,
            _ => return None,
        })
    }
}
