//! What a button, a key or a click asks for.

use waydown_plugin::{Direction, Pos};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Steps, or moves the aim or the menu's cursor.
    Move(Direction),
    /// Goes to a tile, or fires at it.
    Tile(Pos),
    Wait,
    Explore,
    Guide,
    Use(usize),
    Drop(usize),
    NextTarget,
    Confirm,
    /// Cancels, closes, or opens the menu.
    Back,
    Log,
    Help,
    /// Lines toward the start of the log.
    Scroll(i32),
    Zoom(i32),
    NewGame,
    /// Starts the campaign of the pack with this place in the load order.
    Campaign(usize),
    /// Starts the room or level over, after its layout has changed.
    Restart,
    Title,
    Packs,
    Runs,
    /// Presses this row of a list.
    Choose(usize),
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Resume,
    Watch,
    AskToDelete,
    Delete,
}
