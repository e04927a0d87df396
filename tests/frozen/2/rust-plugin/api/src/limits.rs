//! The ranges of what a behaviour may ask for. The rules refuse an effect that is past one.

/// The size of any stat, amount or weight.
pub const NUMBER: i32 = 1_000_000;
/// Tiles along a side of a layout or a generated level.
pub const LAYOUT_SIDE: i32 = 1024;
/// Tiles that a thing's own light reaches.
pub const LIGHT_RADIUS: i32 = 8;
/// Bytes in a text of an effect. A reference with many parameters is the longest.
pub const TEXT_BYTES: usize = 1 << 20;
/// The size of a variable. Adding stops there.
pub const VARIABLE: i32 = 1_000_000_000;
/// Bytes in a variable's name.
pub const VARIABLE_NAME_BYTES: usize = 100;
/// Variables of one thing, or of the run.
pub const VARIABLES: usize = 1000;
/// Options in one prompt.
pub const OPTIONS: usize = 4096;
/// Bytes in each text of an option.
pub const OPTION_BYTES: usize = 4096;
/// Roles of one option.
pub const OPTION_ROLES: usize = 64;
/// Hundredths of an action that a creature can be ahead or behind.
pub const DELAY: i32 = 1000;
/// Steps that a noise carries.
pub const LOUDNESS: i32 = 64;
