//! Tools for a [`Generator`](crate::Generator), which the game itself uses too.

mod grid;
mod letters;
mod placing;
pub mod search;

pub use grid::Grid;
pub use placing::{MARGIN, free_place};

pub use crate::generator::{AuthoredRoom, Doorway};
