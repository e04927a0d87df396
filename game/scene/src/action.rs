//! What a button, a key or a click asks for.

use waydown_plugin::{Direction, Pos};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Steps, or moves the aim or the menu's cursor.
    Move(Direction),
    /// Goes to a tile, or fires at it.
    Tile(Pos),
    Wait,
    /// Waits until the hero's statuses have run out, or for a while if she has none.
    Rest,
    Explore,
    Guide,
    Use(usize),
    Drop(usize),
    /// Brings out a cursor that describes what it is on, or puts it away.
    Inspect,
    NextTarget,
    Confirm,
    /// Cancels, closes, or opens the menu.
    Back,
    Log,
    Help,
    Map,
    Bag,
    Bestiary,
    Settings,
    FullScreen,
    /// Lines toward the start of the log.
    Scroll(i32),
    Zoom(i32),
    NewGame,
    /// Plays the campaign's tutorial.
    Learn,
    /// Starts the campaign of the pack with this place in the load order.
    Campaign(usize),
    /// Starts the room or level over, after its layout has changed.
    Restart,
    Title,
    Packs,
    Runs,
    /// Presses this row of a list.
    Choose(usize),
    /// Moves the setting in this row up or down.
    Adjust(usize, i32),
    ResetKeys,
    /// Does something to the run in this row.
    Run(usize, Deed),
    /// Resumes a run, once its notes have been read.
    PlayOn,
    /// Turns off the libraries that were loaded when the game crashed.
    TurnOffSuspects,
    /// Goes to just after this many moves of a replay.
    Seek(usize),
    Quit,
}

impl Action {
    pub const PAGE_UP: Self = Self::Scroll(20);
    pub const PAGE_DOWN: Self = Self::Scroll(-20);

    /// Whether it is done again and again while its key or button is held.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Move(_) | Self::Scroll(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Resume,
    Watch,
    AskToDelete,
    Delete,
}
