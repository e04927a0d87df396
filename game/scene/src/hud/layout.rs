//! The HUD's measures that more than one panel needs, in pixels at 1280 x 720.

/// Between panels, and round the window's edge.
pub const GAP: f32 = 12.0;
pub const SHEET_SIZE: (f32, f32) = (250.0, 124.0);
pub const SHEETS_RIGHT: f32 = GAP + SHEET_SIZE.0;
pub const POUCH_CELL: f32 = 44.0;
pub const COMMAND_ROWS: usize = 5;
/// From the bottom of the window.
pub const POUCH_TOP: f32 = GAP + 2.0 * POUCH_CELL;
/// From the bottom of the window.
pub const COMMANDS_TOP: f32 = GAP + COMMAND_ROWS as f32 * 34.0;
/// The side of one of the bag's slots.
pub const SLOT: f32 = 58.0;
/// The side of an ability's button. Their row lies on top of the slots.
pub const ABILITY: f32 = 52.0;
/// Between the buttons of a row, and between those rows.
pub const BETWEEN: f32 = 4.0;
