//! The stated limits. Input past one is refused at once.

pub use waydown_plugin::limits::{LAYOUT_SIDE, LIGHT_RADIUS, LOUDNESS, NUMBER};

/// Bytes in a YAML file.
pub const YAML_BYTES: u64 = 8 << 20;
/// Lists and maps inside one another.
pub const YAML_DEPTH: usize = 64;
/// Values and bytes that a file's aliases may add when they are written out.
pub const YAML_ALIAS_GROWTH: usize = 1 << 20;
/// Bytes in all of a pack's YAML files.
pub const YAML_BYTES_PER_PACK: u64 = 32 << 20;
/// Values and bytes that all of a pack's aliases may add.
pub const YAML_ALIAS_GROWTH_PER_PACK: usize = 8 << 20;
/// YAML files and sounds in a pack.
pub const FILES_PER_PACK: usize = 50_000;
/// Things that a layout puts on one tile, counting every option of a choice.
pub const THINGS_PER_TILE: usize = 256;
/// Things that a level begins with, and that those hold: as many as the largest one has tiles.
pub const THINGS_PER_LEVEL: usize = (LAYOUT_SIDE * LAYOUT_SIDE) as usize;
/// Things that all of a pack's layouts draw, counting every option of a choice.
pub const THINGS_PER_PACK: usize = 8 * THINGS_PER_LEVEL;
/// Different terrains on one level, counting each set of parameters.
pub const TERRAINS_PER_LEVEL: usize = 4096;
/// Tiles that a terrain spreads, or that damage runs through it.
pub const TERRAIN_REACH: i32 = 64;
/// Pixels along a side of an image.
pub const IMAGE_SIDE: u32 = 8192;
/// Pixels along a side of a pack's cover.
pub const COVER_SIDE: u32 = 2048;
/// Bytes in a pack's cover.
pub const COVER_BYTES: u64 = 8 << 20;
/// Pixels in all the images that a pack uses.
pub const PIXELS_PER_PACK: u64 = 4 * (IMAGE_SIDE * IMAGE_SIDE) as u64;
/// Bytes in all the images and sounds that a pack uses.
pub const MEDIA_BYTES_PER_PACK: u64 = 512 << 20;
/// Bytes in an image or a library: the largest image, uncompressed, fits.
pub const BINARY_BYTES: u64 = 320 << 20;
/// Bytes in a sound.
pub const SOUND_BYTES: u64 = 16 << 20;
/// Samples in a sound, over all its channels: as many as the largest 8-bit WAV has.
pub const SOUND_SAMPLES: usize = 16 << 20;
/// Samples in all of a pack's sounds: about 12 minutes of a CD.
pub const SAMPLES_PER_PACK: usize = 64 << 20;
/// Packs in one zip.
pub const PACKS_PER_ZIP: usize = 100;
/// Tiles that anyone sees.
pub const SIGHT: i32 = 8;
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
/// Times that one scenario saves and reloads.
pub const RELOADS: usize = 100;
/// Seeds of one scenario.
pub const SEEDS: usize = 1000;
/// Problems listed for one file.
pub const PROBLEMS_PER_FILE: usize = 100;
/// Problems of one sort in a pack that come with the nearest name, as finding it looks at every name.
pub const HINTS: usize = 200;
/// References inside one another. A save must hold them, and JSON is read only 128 deep.
pub const REFERENCE_DEPTH: usize = 24;
/// Parents and their parents, with the variant itself.
pub const EXTENDS_DEPTH: usize = 32;
/// Triggers in one list.
pub const TRIGGERS: usize = 200;
/// The `count` of a trigger's instruction.
pub const TRIGGER_COUNT: i32 = 256;
/// Effects of one firing of a trigger, in which each tile of an area is one.
pub const TRIGGER_EFFECTS: usize = 16_384;

pub(crate) fn too_many_rows() -> String {
    format!("this layout has more rows than the limit of {LAYOUT_SIDE} x {LAYOUT_SIDE}")
}

/// `subject` is a level or a layout, as a message calls it.
pub(crate) fn too_many_things(subject: &str) -> String {
    format!(
        "{subject} may have more things than the limit of {THINGS_PER_LEVEL}, counting every option and what they hold and carry"
    )
}
