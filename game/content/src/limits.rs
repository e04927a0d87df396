//! The stated limits. Input past one is refused at once.

pub use waydown_plugin::limits::{LAYOUT_SIDE, LIGHT_RADIUS, NUMBER};

/// Bytes in a YAML file.
pub const YAML_BYTES: u64 = 8 << 20;
/// Lists and maps inside one another.
pub const YAML_DEPTH: usize = 64;
/// Values and bytes that a file's aliases may add when they are written out.
pub const YAML_ALIAS_GROWTH: usize = 1 << 20;
/// Things that a layout puts on one tile, counting every option of a choice.
pub const THINGS_PER_TILE: usize = 256;
/// Things that a level begins with: as many as the largest one has tiles.
pub const THINGS_PER_LEVEL: usize = (LAYOUT_SIDE * LAYOUT_SIDE) as usize;
/// Pixels along a side of an image.
pub const IMAGE_SIDE: u32 = 8192;
/// Bytes in an image or a library: the largest image, uncompressed, fits.
pub const BINARY_BYTES: u64 = 320 << 20;
/// Bytes in a sound.
pub const SOUND_BYTES: u64 = 16 << 20;
/// The fastest pace: ten actions a turn.
pub const PACE: i32 = 1000;
/// Milliseconds that one frame of an animation lasts.
pub const FRAME_MS: i32 = 600_000;
/// Rooms, or loops, that a recipe asks for.
pub const RECIPE_ROOMS: i32 = 4096;
/// Things of one kind that a recipe asks for.
pub const RECIPE_THINGS: i32 = 100_000;
/// Moves in one script or scenario.
pub const MOVES: u64 = 10_000_000;
/// Problems listed for one file.
pub const PROBLEMS_PER_FILE: usize = 100;
/// References inside one another. A save must hold them, and JSON is read only 128 deep.
pub const REFERENCE_DEPTH: usize = 24;

pub(crate) fn too_many_rows() -> String {
    format!("this layout has more rows than the limit of {LAYOUT_SIDE} x {LAYOUT_SIDE}")
}
