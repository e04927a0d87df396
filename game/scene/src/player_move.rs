//! What the player can have the hero do.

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
    UseAt(usize, Pos),
    Drop(usize),
    Take,
}
