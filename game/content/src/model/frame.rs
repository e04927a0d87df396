//! Where and how a copy of a room was stamped.

use serde::{Deserialize, Serialize};
use waydown_plugin::{Area, Direction, Pos};

/// Takes a room's places, directions and signals to the level's. It mirrors first, then turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomFrame {
    /// The top left of the stamped copy.
    pub origin: Pos,
    /// The room's width and height as drawn.
    pub size: (i32, i32),
    pub mirrored: bool,
    /// Quarter turns clockwise.
    pub turns: u8,
    /// Tells this copy's signals from those of every other room.
    pub copy: u32,
}

fn flip(side: i32, at: i32) -> i32 {
    side.saturating_sub(1).saturating_sub(at)
}

impl RoomFrame {
    pub fn place(self, at: Pos) -> Pos {
        let (width, height) = self.size;

        let (x, y) = (if self.mirrored { flip(width, at.x) } else { at.x }, at.y);
        let (x, y) = match self.turns % 4 {
            0 => (x, y),
            1 => (flip(height, y), x),
            2 => (flip(width, x), flip(height, y)),
            _ => (y, flip(width, x)),
        };
        self.origin.offset(x, y)
    }

    pub fn direction(self, direction: Direction) -> Direction {
        let from = Pos::default();
        self.place(from).direction_to(self.place(from.step(direction))).unwrap_or(direction)
    }

    pub fn area(self, area: Area) -> Area {
        Area::new(self.place(area.min), self.place(area.max))
    }

    /// All of the stamped copy but its outermost tiles, which are its walls and doorways.
    pub fn inside(self) -> Area {
        self.area(Area::new(Pos::new(1, 1), Pos::new(self.size.0 - 2, self.size.1 - 2)))
    }

    /// Undoes [`place`](Self::place).
    pub fn place_in_room(self, at: Pos) -> Pos {
        let (width, height) = self.size;
        let (x, y) = (at.x.saturating_sub(self.origin.x), at.y.saturating_sub(self.origin.y));
        let (x, y) = match self.turns % 4 {
            0 => (x, y),
            1 => (y, flip(height, x)),
            2 => (flip(width, x), flip(height, y)),
            _ => (flip(width, y), x),
        };
        Pos::new(if self.mirrored { flip(width, x) } else { x }, y)
    }

    /// Undoes [`direction`](Self::direction).
    pub fn direction_in_room(self, direction: Direction) -> Direction {
        Direction::ALL.into_iter().find(|&it| self.direction(it) == direction).unwrap_or(direction)
    }

    pub fn signal(self, name: &str) -> String {
        format!("{name}#{}", self.copy)
    }

    /// The width and height of the stamped copy.
    pub fn stamped_size(self) -> (i32, i32) {
        if self.turns.is_multiple_of(2) { self.size } else { (self.size.1, self.size.0) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn places_and_directions_mirror_and_turn_together() {
        let frame =
            RoomFrame { origin: Pos::new(10, 20), size: (5, 3), mirrored: true, turns: 1, copy: 0 };
        assert_eq!(frame.stamped_size(), (3, 5));
        assert_eq!(frame.place(Pos::new(0, 0)), Pos::new(12, 24));
        assert_eq!(frame.direction(Direction::East), Direction::North);
        assert_eq!(frame.direction(Direction::North), Direction::East);
    }
}
