//! The importers' own limits. Those on images and layouts are the game's.

use waydown_content::limits::{IMAGE_SIDE, LAYOUT_SIDE};

/// Bytes in a file, and in all the tilesets and templates of a map.
pub const SOURCE_BYTES: u64 = 64 << 20;
/// Pixels in all the visible cels and composed groups of a sprite: four layers over the largest image.
pub const CEL_PIXELS: u64 = 4 * (IMAGE_SIDE as u64).pow(2);
/// Frames in a sprite, and in all its animations with their repeats.
pub const FRAMES: usize = 65_535;
pub const TAGS: usize = 1000;
/// Bytes in the names of a sheet's frames, times the tags and layers that are looked for in them.
pub const NAME_SEARCH: u64 = 1 << 28;
/// Characters that are kept of the name of a tag, a layer or an object.
pub const NAME_LENGTH: usize = 100;
/// Cells in all the tile layers of a map: sixteen layers over the largest layout.
pub const MAP_CELLS: u64 = 16 * (LAYOUT_SIDE as u64).pow(2);
/// Different tiles in a map.
pub const TILE_KINDS: usize = 10_000;
pub const OBJECTS: usize = 4096;
/// Properties, and points of outlines, on all the objects of a map.
pub const OBJECT_DETAILS: usize = 65_536;
/// Bytes in the value of a property.
pub const PROPERTY_BYTES: usize = 4096;
/// Groups of layers inside one another.
pub const GROUP_DEPTH: usize = 64;
/// Notes that are listed. Any more are only counted.
pub const NOTES: usize = 100;
