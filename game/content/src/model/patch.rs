//! Terrain that a recipe lays.

use waydown_plugin::Roll;

use crate::codec::{Flag, IdOf, Rolled, Words};
use crate::keys::Record;
use crate::limits::{LAYOUT_SIDE, RECIPE_ROOMS};
use crate::{Category, Id};

/// Stretches of one terrain. One that bars or harms always leaves a way round.
#[derive(Clone, Debug, Record)]
pub struct Patch {
    /// What it is made of.
    #[key(IdOf(Category::Terrain), required)]
    pub terrain: Id,
    /// How many stretches.
    #[key(Rolled(0, RECIPE_ROOMS), default = Roll::new(1, 1))]
    pub count: Roll,
    /// Tiles in each, where there is room.
    #[key(Rolled(1, LAYOUT_SIDE * LAYOUT_SIDE), default = Roll::new(8, 20))]
    pub size: Roll,
    /// Round, or long and winding.
    #[key(Words, default = PatchShape::Blob)]
    pub shape: PatchShape,
    /// It eats into walls, and so may open one room onto another. Authored rooms are left whole.
    #[key(Flag)]
    pub carves: bool,
    /// A terrain for the floor round it.
    #[key(IdOf(Category::Terrain))]
    pub edge: Option<Id>,
    /// A terrain that is laid across it, where that saves most walking.
    #[key(IdOf(Category::Terrain))]
    pub bridge: Option<Id>,
}

worded! {
    PatchShape {
        Blob: "blob",
        River: "river",
    }
}
