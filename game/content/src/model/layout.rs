//! Drawn maps.

use std::sync::Arc;

use waydown_plugin::{Direction, Pos, Tile};

use crate::codec::{
    Drawing, Legend, LegendTable, List, Number, Placements, Position, Rows, Thing, Weighted,
};
use crate::keys::Record;
use crate::limits::NUMBER;
use crate::read::{Reader, Wanted};
use crate::{Grid, Id, Place, Reference};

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
    /// What bears its room's or its level's triggers.
    pub overseer: Option<Id>,
    /// Where its first row is written.
    pub place: Place,
}

impl Layout {
    /// Whether both give the same map, wherever they are written.
    pub fn is_like(&self, other: &Self) -> bool {
        (&self.tiles, self.start, &self.exits, &self.things)
            == (&other.tiles, other.start, &other.exits, &other.things)
            && self.overseer == other.overseer
    }

    pub(crate) fn check_has_start(&self, reader: &mut Reader) {
        if self.start.is_none() {
            reader.report.problems.push(self.place.error("this layout needs a start, `@`"));
        }
    }
}

#[derive(Record)]
pub struct LayoutKeys {
    /// Quoted rows of equal width: `#` wall, `.` floor, a space outside, `+` a doorway, `@` the
    /// start, `>` the way down, and any other character as in the legend.
    #[key(Rows, required, hidden)]
    pub(crate) layout: Drawing,
    /// What each of the layout's other characters stands for.
    #[key(LegendTable, blank, hidden)]
    pub(crate) legend: Legend,
    /// More things, each with an `at`.
    #[key(Placements, hidden)]
    pub(crate) things: Vec<(Placement, Place)>,
}

/// The keys that an item of `things` has besides those of its reference or choice.
#[derive(Record)]
pub struct PlacementKeys {
    /// Its tile, as `[x, y]` from the top left.
    #[key(Position, required)]
    pub(crate) at: Pos,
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

#[derive(Record)]
pub struct OneOf {
    /// Options, of which each tile rolls one.
    #[key(List(Weighted), required)]
    pub(crate) one_of: Vec<(i32, Vec<Reference>)>,
}

/// An option of a `one_of` that is more than a reference.
#[derive(Record)]
pub struct OptionKeys {
    /// What it places. Without this, nothing.
    #[key(List(Thing(Wanted::Anything)))]
    pub(crate) thing: Vec<Reference>,
    /// How often, against the other options. 0 means never.
    #[key(Number(0, NUMBER), default = 1)]
    pub(crate) weight: i32,
}
