//! What passes between the host and a generator.

use super::codes::codes;
use super::tables::tables;
use super::{WdArray, WdText};
use crate::Pos;

// A generator's verdicts. An unknown one reads as 0.
codes! {
    /// The level is dug.
    WD_GENERATE_DONE = 0;
    /// No more rooms fit than it replied with. The host tries again, and in the end asks for less.
    WD_GENERATE_CROWDED = 1;
}

tables! {
    /// The level that a generator is asked for. It may ignore all but the width and the height.
    WdCommission {
        /// The map's columns. The first and the last are kept for walls.
        width: i32,
        /// The map's rows, likewise.
        height: i32,
        /// The rooms to dig, besides the authored ones.
        rooms: i32,
        /// The least floor along a side of a room.
        room_size_low: i32,
        /// The most.
        room_size_high: i32,
        /// The fewest ways beyond those that join everything.
        loops_low: i32,
        /// The most.
        loops_high: i32,
        /// Must be 0.
        reserved: u32,
        /// One byte for each tile, row by row: a [`Tile`](crate::Tile) of an authored room, or 0.
        tiles: WdText,
        /// Of [`WdRoom`]: the authored rooms, which the host sets into whatever is dug.
        #[of(WdRoom)]
        authored: WdArray,
        /// Of [`WdDoorway`].
        #[of(WdDoorway)]
        doorways: WdArray,
    }

    /// A rectangle of a level, whose floor is one room.
    WdRoom {
        /// The top left tile.
        min: Pos,
        /// The bottom right tile.
        max: Pos,
        /// 1 if its outermost tiles are its walls, and gaps in them its doorways.
        is_walled: u32,
        /// Must be 0.
        reserved: u32,
    }

    /// A way into an authored room. The host opens it, and digs to it if the generator has not.
    WdDoorway {
        /// The room's index in `WdCommission::authored`.
        room: u32,
        /// A tile in the room's wall.
        at: Pos,
        /// The [`Direction`](crate::Direction) that leads out.
        out: u32,
    }
}
