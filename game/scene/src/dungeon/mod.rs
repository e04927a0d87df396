//! The dungeon itself. Only tiles on screen cost anything.

mod effects;
mod light;
mod outline;
mod scramble;
mod standing;
mod terrain;
mod things;
mod tiles;

pub use standing::standing;
pub use terrain::{EDGES, Edge, INSIDE, TerrainLook};
pub use tiles::tile_cells;

use crate::moment::Moment;
use crate::widgets::Pen;

pub fn draw(pen: &mut Pen, moment: Moment) {
    tiles::draw(pen.picture, moment);
    terrain::draw_ground(pen.picture, moment);
    things::draw(pen, moment);
    terrain::draw_air(pen.picture, moment);
    effects::draw(pen, moment);
    light::draw(pen.picture, moment);
}
