//! What the view tells of kinds and statuses.

use crate::ThingId;

/// A kind of monster or object, as its file has it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Kind {
    /// As `pack:id`.
    pub id: String,
    /// Its name on screen.
    pub name: String,
    /// What the player is told of it.
    pub description: String,
    /// As `pack:id`, or empty.
    pub sprite: String,
    /// How often it turns up by chance at the depth that was asked for, or else at this one.
    pub weight: i32,
}

/// A status that a creature has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Affliction {
    /// As `pack:id`.
    pub status: String,
    /// Who last gave it.
    pub source: Option<ThingId>,
    /// The turns that are left.
    pub turns: i32,
    /// How many doses count.
    pub stacks: i32,
}
