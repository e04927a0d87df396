//! Drawing sprites and tilesets.

pub mod cells;
mod easel;
pub mod meanings;
mod starters;
mod store;

pub use easel::{Easel, Ink, Pixel, tip};
pub use starters::create_sprite;
pub use store::{Drawn, assign_art, store};
