//! What the player can have the hero do.

use waydown_content::Usable;
use waydown_plugin::{Direction, Pos};

/// A run turns each of these into one command, or into one after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerMove {
    Step(Direction),
    /// Walks to a tile. On the hero's own, it picks up what lies there, or else waits.
    GoTo(Pos),
    Wait,
    /// Waits until the hero's statuses have run out, or for a while if she has none.
    Rest,
    Explore,
    Guide,
    /// Uses the item in a slot. Slots count from 1.
    Use(usize),
    /// Abilities count from 1.
    Ability(usize),
    UseAt(Usable, Pos),
    Drop(usize),
    /// Items of the pouch count from 1, in the order in which they were taken.
    DropFromPouch(usize),
    /// Drops what is in a slot, and takes the item underfoot.
    Swap(usize),
    Take,
    /// Shuts a door on the next tile.
    Shut,
    /// Answers the open prompt. Options count from 1.
    Choose(usize),
    /// Leaves it unanswered.
    Dismiss,
}

impl PlayerMove {
    pub fn using(usable: Usable) -> Self {
        match usable {
            Usable::Slot(slot) => Self::Use(slot),
            Usable::Ability(number) => Self::Ability(number),
        }
    }

    /// What it uses, if it has no target yet.
    pub fn usable(self) -> Option<Usable> {
        match self {
            Self::Use(slot) => Some(Usable::Slot(slot)),
            Self::Ability(number) => Some(Usable::Ability(number)),
            _ => None,
        }
    }
}
