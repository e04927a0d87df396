//! Drawn maps.

use std::sync::Arc;

use waydown_plugin::{Direction, Pos, Tile};

use crate::{Grid, Id, Place, Rarity, Reference};

/// A map drawn as text. Walls enclose all of its floor.
#[derive(Clone, Debug)]
pub struct Layout {
    /// Doorways are walls here, until a corridor attaches.
    pub tiles: Grid<Tile>,
    /// Each `+` in reading order, with the direction that leads out of it.
    pub doorways: Vec<(Pos, Direction)>,
    pub start: Option<Pos>,
    pub exits: Vec<Pos>,
    pub things: Vec<Placement>,
    /// Where its first row is written.
    pub place: Place,
}

impl Layout {
    /// Whether both give the same map, wherever they are written.
    pub fn is_like(&self, other: &Self) -> bool {
        (&self.tiles, self.start, &self.exits, &self.things)
            == (&other.tiles, other.start, &other.exits, &other.things)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Placement {
    pub at: Pos,
    pub choice: Arc<Choice>,
}

/// What a legend puts on a tile: one of its options. A plain reference is a choice of one.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// Each is a weight above 0, and the things that it places, if any.
    pub options: Vec<(i32, Vec<Reference>)>,
}

impl Choice {
    /// What it places, unless that takes a roll.
    pub fn certain(&self) -> Option<&[Reference]> {
        if let [(_, things)] = &self.options[..] { Some(things) } else { None }
    }

    /// Whatever any option places.
    pub fn possible(&self) -> impl Iterator<Item = &Reference> {
        self.options.iter().flat_map(|(_, things)| things)
    }
}

impl From<Reference> for Choice {
    fn from(thing: Reference) -> Self {
        Self { options: vec![(1, vec![thing])] }
    }
}

#[derive(Clone, Debug)]
pub struct Room {
    pub id: Id,
    pub name: String,
    pub rarity: Option<Rarity>,
    pub rotate: bool,
    pub mirror: bool,
    pub layout: Layout,
}
