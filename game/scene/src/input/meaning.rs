//! What a key, a gamepad button or a click means, whichever screen is in front.

use waydown_plugin::{Direction, Pos};

use crate::PlayerMove;

/// A command to the screen in front. What only one screen offers is a [`Choose`](Self::Choose).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A key or button that stands for a move. The dungeon makes it, and menus ignore it.
    Move(PlayerMove),
    /// Moves a cursor. The dungeon makes a step of it.
    Direction(Direction),
    /// A click on a tile.
    Tile(Pos),
    /// A click on the button or row with this index.
    Choose(usize),
    /// A click on the arrow that moves the value in this row up or down.
    Adjust(usize, i32),
    Confirm,
    /// Cancels, closes, or opens the menu.
    Back,
    /// Lines toward the start.
    Scroll(i32),
    Zoom(i32),
    Inspect,
    NextTarget,
    Log,
    Journal,
    Help,
    Map,
    Bag,
    Bestiary,
    FullScreen,
    /// Starts the room or level over.
    Restart,
}

impl Input {
    pub const PAGE_UP: Self = Self::Scroll(20);
    pub const PAGE_DOWN: Self = Self::Scroll(-20);
    /// Brings out a cursor among the abilities. The dungeon does not scroll, and a gamepad has no
    /// button to spare.
    pub const ABILITIES: Self = Self::PAGE_UP;

    /// Whether it is sent again and again while its key or button is held.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Direction(_) | Self::Scroll(_))
    }
}

/// What the key or button of an input did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputEvent {
    Pressed(Input),
    Repeated(Input),
    Released(Input),
}
