//! The look of a level's floors and walls.

use crate::codec::{Cell, Filled, Hex, IdOf, Joined, Map};
use crate::keys::{Group, Record};
use crate::read::{Fields, Reader};
use crate::{Category, Colour, Id, Imported, LazySheet, SheetKeys};

/// Each list holds cells to choose from by position.
#[derive(Clone, Debug, Record)]
pub struct Tileset {
    #[given(reader.id())]
    pub id: Id,
    #[keys(SheetKeys)]
    pub sheet: LazySheet,
    /// Cells to choose from, for floor.
    #[key(Filled(Cell, "cell"), required)]
    pub floor: Vec<u32>,
    /// Cells for a wall with floor to its south.
    #[key(Filled(Cell, "cell"), required)]
    pub face: Vec<u32>,
    /// Cells for every other wall. Without this, those of `face`.
    #[key(Filled(Cell, "cell"), or = face.clone())]
    pub top: Vec<u32>,
    /// A cell that lies over floor that has a wall to its north.
    #[key(Cell)]
    pub shade: Option<u32>,
    /// Overlays for the sides and corners of a wall that touch floor.
    #[key(Joined::<RimKeys>::KEYS)]
    pub rims: Rims,
    /// A sprite that hangs on some faces.
    #[key(IdOf(Category::Sprite))]
    pub sconce: Option<Id>,
    /// The colour of a sconce's light.
    #[key(Hex, default = Colour::hex(0xff9a4a))]
    pub sconce_light: Colour,
    /// The colour of the hero's light.
    #[key(Hex, default = Colour::hex(0xffe6c4))]
    pub light: Colour,
    /// The editor's note of where it came from.
    #[key(Map, hidden)]
    pub imported: Option<Imported>,
}

/// A cell for each side and corner of a wall, clockwise from north.
pub type Rims = [Option<u32>; 8];

#[derive(Record)]
pub struct RimKeys {
    /// For a wall with floor to its north.
    #[key(Cell)]
    north: Option<u32>,
    /// For a wall with floor to its north-east.
    #[key(Cell)]
    north_east: Option<u32>,
    /// For a wall with floor to its east.
    #[key(Cell)]
    east: Option<u32>,
    /// For a wall with floor to its south-east.
    #[key(Cell)]
    south_east: Option<u32>,
    /// For a wall with floor to its south.
    #[key(Cell)]
    south: Option<u32>,
    /// For a wall with floor to its south-west.
    #[key(Cell)]
    south_west: Option<u32>,
    /// For a wall with floor to its west.
    #[key(Cell)]
    west: Option<u32>,
    /// For a wall with floor to its north-west.
    #[key(Cell)]
    north_west: Option<u32>,
}

impl Group for RimKeys {
    type Model = Rims;

    fn into_model(self, _: &mut Reader, _: &Fields) -> Option<Rims> {
        let Self { north, north_east, east, south_east, south, south_west, west, north_west } =
            self;
        Some([north, north_east, east, south_east, south, south_west, west, north_west])
    }

    fn from_model(rims: &Rims) -> Self {
        let [north, north_east, east, south_east, south, south_west, west, north_west] = *rims;
        Self { north, north_east, east, south_east, south, south_west, west, north_west }
    }
}
