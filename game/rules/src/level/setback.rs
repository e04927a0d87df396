//! Why an attempt at a level fails, and what is given up for it.

use std::fmt;

use waydown_content::Id;
use waydown_plugin::{Area, Pos};

use super::Plan;
use super::floor::SMALLEST_POCKET;
use super::plain_rooms::MOST_LAYERS;
use super::solver::Unsolvable;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    /// Of an authored room.
    #[error("it does not fit")]
    Misfit,
    #[error("{rooms} rooms do not fit in {} x {}", .size.0, .size.1)]
    Crowded { rooms: usize, placed: usize, size: (i32, i32) },
    #[error("the generator `{0}` {1}")]
    Generator(Id, Fault),
    #[error("no corridor can reach a `+` doorway of it")]
    NoDoorway,
    #[error("{0}")]
    Unsolvable(Unsolvable),
}

/// What a generator did wrong. Each reads on from its name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("is not loaded")]
    Missing,
    #[error("failed: {0}")]
    Failed(String),
    #[error("dug no floor of {SMALLEST_POCKET} tiles or more")]
    NoFloor,
    #[error("dug {0}, which is on the map's rim or beyond it")]
    StrayFloor(Pos),
    #[error("gave a room from {} to {}, which is off the map or inside out", .0.min, .0.max)]
    StrayRoom(Area),
    #[error("gave rooms that cover the map more than {MOST_LAYERS} times over")]
    HeapedRooms,
}

/// An attempt that was thrown away.
pub(super) struct Setback {
    pub flaw: Flaw,
    /// The authored room that is to blame.
    pub room: Option<Id>,
    /// The level, if it got as far as the solver.
    pub plan: Option<Box<Plan>>,
}

impl Setback {
    pub fn new(flaw: Flaw, room: Option<Id>) -> Self {
        Self { flaw, room, plan: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remedy {
    SmallerRooms,
    FewerRooms,
    FewerAuthoredRooms,
    LargerMap,
    /// These kinds were taken out of the hero's way.
    Cleared(Vec<Id>),
    WithoutRoom(Id),
    /// This stands in for the campaign's exit.
    OtherExit(Id),
    /// What the generator put where it cannot be was left out.
    Trimmed,
    /// This stands in for the recipe's generator.
    OtherShape(Id),
    BareRoom,
}

impl Remedy {
    /// Whether something that the author placed or named is missing, and not just the level's form changed.
    pub fn loses_content(&self) -> bool {
        use Remedy::*;
        !matches!(self, SmallerRooms | FewerRooms | FewerAuthoredRooms | LargerMap | Trimmed)
    }
}

/// Reads on from "it is made".
impl fmt::Display for Remedy {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::SmallerRooms => f.write_str("with smaller rooms"),
            Self::FewerRooms => f.write_str("with fewer rooms"),
            Self::FewerAuthoredRooms => f.write_str("with fewer authored rooms"),
            Self::LargerMap => f.write_str("larger"),
            Self::Cleared(kinds) => {
                let names: Vec<String> = kinds.iter().map(|it| format!("`{it}`")).collect();
                write!(f, "without the {} in the way", names.join(" and "))
            }
            Self::WithoutRoom(room) => write!(f, "without the room `{room}`"),
            Self::OtherExit(exit) => write!(f, "with `{exit}` as its way down"),
            Self::Trimmed => f.write_str("without what does not fit the map"),
            Self::OtherShape(shape) => write!(f, "in the shape `{shape}`"),
            Self::BareRoom => f.write_str("as one bare room"),
        }
    }
}

/// One step away from a recipe.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Relaxation {
    /// What spoilt the most attempts before it.
    pub flaw: Flaw,
    /// The authored room that is to blame for that.
    pub room: Option<Id>,
    pub remedy: Remedy,
}

/// Reads on from "it is made".
impl fmt::Display for Relaxation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.room {
            Some(room) => write!(f, "{}, because of the room `{room}`: {}", self.remedy, self.flaw),
            None => write!(f, "{}, because {}", self.remedy, self.flaw),
        }
    }
}
