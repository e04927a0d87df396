//! The dungeon itself. Only tiles on screen cost anything.

mod effects;
mod light;
mod scramble;
mod standing;
mod things;
mod tiles;

pub use standing::standing;
pub use tiles::tile_cells;

use crate::moment::Moment;
use crate::widgets::Pen;

pub fn draw(pen: &mut Pen, moment: Moment) {
    tiles::draw(pen.picture, moment);
    things::draw(pen, moment);
    effects::draw(pen, moment);
    light::draw(pen.picture, moment);
}
