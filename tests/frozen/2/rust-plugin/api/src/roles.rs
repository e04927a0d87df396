//! What an object declares about itself, so that paths, the solver and bots need not run it.

use std::ops::BitOr;

use serde::{Deserialize, Serialize};

use crate::abi::{Table, WdRole, WdText};
use crate::interface::roles;
use crate::interface::wire::{Backing, Wire};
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

// Roles. An unknown one is ignored.
roles! {
    /// Leads to the next level.
    WD_ROLE_EXIT = 1 =>
    /// It leads to the next level.
    Exit;

    /// Opens when touched.
    WD_ROLE_OPENS = 2 =>
    /// It stops blocking when the hero touches it.
    Opens;

    /// Opens for the item `text`, and uses it up.
    WD_ROLE_OPENED_BY = 3 =>
    /// It stops blocking for this item, and uses the item up.
    OpenedBy(ThingRef = text);

    /// Opens on the signal `text`.
    WD_ROLE_OPENED_BY_SIGNAL = 4 =>
    /// It stops blocking on this signal, of which it is told.
    OpenedBySignal(Signal = text);

    /// Sends the signal `text` when touched.
    WD_ROLE_SENDS = 5 =>
    /// It sends this signal when the hero touches it.
    Sends(Signal = text);

    /// Is told of the signal `text`.
    WD_ROLE_OBEYS = 6 =>
    /// It is told of this signal.
    Obeys(Signal = text);

    /// Holds the thing `text`.
    WD_ROLE_HOLDS = 7 =>
    /// It gives this up when opened.
    Holds(ThingRef = text);

    /// Heals by `amount`.
    WD_ROLE_HEALS = 8 =>
    /// Using it heals by this much.
    Heals(i32 = amount);

    /// Ends the status `text`.
    WD_ROLE_CURES = 9 =>
    /// Using it ends this status.
    Cures(StatusRef = text);

    /// Is gone once used.
    WD_ROLE_CONSUMED = 10 =>
    /// The rules remove it once it has been used. Such items share a slot.
    Consumed;

    /// Is aimed at a tile within `amount`.
    WD_ROLE_AIMED = 11 =>
    /// It is used on a tile in sight, within this range.
    Aimed(i32 = amount);

    /// Does about `amount` damage when used.
    WD_ROLE_DAMAGES = 12 =>
    /// Using it does about this much damage.
    Damages(i32 = amount);

    /// Benefits whoever steps on it.
    WD_ROLE_BOON = 13 =>
    /// Stepping on it does the hero good.
    Boon;

    /// While equipped, is worth about `amount` more damage on each of its bearer's blows.
    WD_ROLE_ARMS = 14 =>
    /// While equipped, it is worth about this much more damage on each of its bearer's blows.
    Arms(i32 = amount);

    /// While equipped, is worth about `amount` less damage from each blow that its bearer takes.
    WD_ROLE_GUARDS = 15 =>
    /// While equipped, it is worth about this much less damage from each blow that its bearer takes.
    Guards(i32 = amount);

    /// Makes its user better at fighting for a while.
    WD_ROLE_BOLSTERS = 16 =>
    /// Using it makes the user better at fighting for a while.
    Bolsters;

    /// Makes whoever it is used on less of a danger.
    WD_ROLE_HINDERS = 17 =>
    /// It makes whoever it is used on less of a danger.
    Hinders;

    /// Takes its user to the tile that it is aimed at.
    WD_ROLE_ESCAPES = 18 =>
    /// It takes its user to the tile that it is aimed at.
    Escapes;

    /// Stepping on it makes a choice, which is left to the player.
    WD_ROLE_CHOICE = 19 =>
    /// Stepping on it makes a choice, so auto-explore keeps off it. Bots go up to a friend or a
    /// solid object that has this role.
    Choice;

    /// Just now, whoever enters and is in its presence's `harms` takes at least `amount` damage.
    WD_ROLE_HURTS = 20 =>
    /// Just now, whoever enters and is in its presence's `harms` takes at least this much damage.
    Hurts(i32 = amount);

    /// Can do damage of the kind `text`.
    WD_ROLE_DEALS = 21 =>
    /// It can do damage of this kind.
    Deals(String = text);

    /// Gives the status `text` to whoever it harms, or is used on.
    WD_ROLE_AFFLICTS = 22 =>
    /// It gives this status to whoever it harms, or is used on.
    Afflicts(StatusRef = text);

    /// Stops harming by itself, for long enough to be crossed.
    WD_ROLE_LAPSES = 23 =>
    /// It stops harming by itself, for long enough to be crossed.
    Lapses;

    /// Is worked by treading on it, so it does nothing to or for a flier.
    WD_ROLE_UNDERFOOT = 24 =>
    /// It is worked by treading on it, so it does nothing to or for a flier.
    Underfoot;

    /// Leaves the thing `text` when it is stepped on or, as an item, used.
    WD_ROLE_LEAVES = 25 =>
    /// It leaves this when it is stepped on or, as an item, used.
    Leaves(ThingRef = text);

    /// What it leaves covers each tile in sight within `amount`.
    WD_ROLE_SPREADS = 26 =>
    /// What it leaves covers each tile in sight within this range.
    Spreads(i32 = amount);

    /// Raises the hero's full health by `amount`.
    WD_ROLE_TOUGHENS = 27 =>
    /// It raises the hero's full health by this much.
    Toughens(i32 = amount);

    /// This behaviour of an item does no harm but by blows, and as its other roles say.
    WD_ROLE_FULLY_DECLARED = 28 =>
    /// This behaviour of an item does no harm but by its bearer's blows, and as its other roles say.
    /// The solver takes an item with any other behaviour to be able to hurt anything.
    FullyDeclared;

    /// Shuts when the hero uses it from the next tile.
    WD_ROLE_SHUTS = 29 =>
    /// While it is in nobody's way, the hero can shut it from the next tile, which is a use of it.
    Shuts;

    /// Stops blocking or harming only while the signal `text` is on, with every other that it needs.
    WD_ROLE_NEEDS_SIGNAL = 30 =>
    /// It stops blocking or harming only while this signal is on, with every other that it needs. It is
    /// told of it.
    NeedsSignal(Signal = text);

    /// Blocks or harms while the signal `text` is on.
    WD_ROLE_BARRED_BY_SIGNAL = 31 =>
    /// It blocks or harms while this signal is on, of which it is told.
    BarredBySignal(Signal = text);

    /// May send the signal `text`, on terms that roles cannot tell.
    WD_ROLE_MAY_SEND = 32 =>
    /// It may send this signal, on terms that roles cannot tell. If it obeys any, one of those comes first.
    MaySend(Signal = text);

    /// What it sends stays on only for a while.
    WD_ROLE_BRIEFLY = 33 =>
    /// What it sends stays on only for a while or, if it is underfoot, while something lies on it.
    Briefly;
}

impl Role {
    /// The signal that it is about, if any.
    pub fn signal(&self) -> Option<&str> {
        match self {
            Self::OpenedBySignal(it)
            | Self::Sends(it)
            | Self::Obeys(it)
            | Self::NeedsSignal(it)
            | Self::BarredBySignal(it)
            | Self::MaySend(it) => Some(it.as_ref()),
            _ => None,
        }
    }

    /// The role that the fields of a [`WdRole`] stand for, if this version knows it.
    pub fn from_code(code: u32, amount: i32, text: &str) -> Option<Self> {
        // SAFETY: the table's text borrows `text`.
        unsafe {
            Self::from_abi(&WdRole { code, amount, text: WdText::new(text), ..WdRole::empty() })
        }
    }
}
