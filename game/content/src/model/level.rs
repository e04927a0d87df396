//! Levels.

use waydown_plugin::Roll;

use crate::{Id, Layout, Place, Reference};

#[derive(Clone, Debug)]
pub struct Level {
    pub id: Id,
    pub name: String,
    pub tileset: Option<Id>,
    pub ground: Ground,
    pub place: Place,
}

#[derive(Clone, Debug)]
pub enum Ground {
    Generated(Recipe),
    Drawn(Layout),
}

/// What the generator is asked for.
#[derive(Clone, Debug)]
pub struct Recipe {
    pub shape: LevelShape,
    pub size: (i32, i32),
    /// Rooms in all, authored ones included.
    pub rooms: Roll,
    /// Floor tiles along each side of a plain room.
    pub room_size: Roll,
    /// Corridors beyond those that join everything.
    pub loops: Roll,
    /// Authored rooms, chosen by depth and weight.
    pub authored: Roll,
    /// Authored rooms that are always there.
    pub include: Vec<Id>,
    /// Monsters, chosen by depth and weight.
    pub monsters: Roll,
    /// Objects, chosen by depth and weight.
    pub loot: Roll,
    pub scatter: Vec<Scatter>,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            shape: LevelShape::Halls,
            size: (85, 64),
            rooms: Roll::new(12, 12),
            room_size: Roll::new(4, 13),
            loops: Roll::new(2, 3),
            authored: Roll::new(2, 2),
            include: Vec::new(),
            monsters: Roll::new(8, 12),
            loot: Roll::new(4, 6),
            scatter: Vec::new(),
        }
    }
}

/// The form of the plain rooms, and of the ways between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelShape {
    /// Rectangles, joined by corridors.
    Halls,
    /// Caverns, joined by winding tunnels.
    Caves,
    /// Rectangles, set in a labyrinth.
    Maze,
}

/// Copies of one thing, spread over a generated level.
#[derive(Clone, Debug)]
pub struct Scatter {
    pub thing: Reference,
    pub count: Roll,
    pub spot: Spot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Room,
    /// In a room, against a wall.
    Wall,
    Corridor,
    /// Near the way down.
    Exit,
}
