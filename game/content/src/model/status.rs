//! Statuses, such as poison.

use waydown_plugin::Roll;

use crate::{Colour, Id, Reference};

#[derive(Clone, Debug)]
pub struct Status {
    pub id: Id,
    /// An adjective: "Poisoned".
    pub name: String,
    pub description: String,
    pub sprite: Option<Id>,
    pub colour: Colour,
    pub duration: Roll,
    pub stacking: Stacking,
    /// Damage on each turn, of the kind `kind`.
    pub damage: Roll,
    pub kind: String,
    pub strength: i32,
    pub speed: i32,
    pub pace: i32,
    /// Whether it keeps its bearer from stepping.
    pub pins: bool,
    pub behaviours: Vec<Reference>,
}

/// What a second dose does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stacking {
    /// The longer time is kept.
    Refresh,
    /// The times add up.
    Extend,
    /// The longer time is kept, and damage and stat changes count once more.
    Intensify,
    Ignore,
}
