//! A layout as tiles with things on them.

mod cell;
pub mod generated;
mod layout;
mod transform;

pub use cell::{Cell, Stroke, terrain_of};
pub use layout::Drawing;
pub use transform::Clip;
