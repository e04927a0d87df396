//! The ranges of what a behaviour may ask for. The rules refuse an effect that is past one.

/// The size of any stat, amount or weight.
pub const NUMBER: i32 = 1_000_000;
/// Tiles along a side of a layout or a generated level.
pub const LAYOUT_SIDE: i32 = 1024;
/// Tiles that a thing's own light reaches.
pub const LIGHT_RADIUS: i32 = 8;
/// Bytes in a text of an effect. A reference with many parameters is the longest.
pub const TEXT_BYTES: usize = 1 << 20;
