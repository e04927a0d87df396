//! The dungeon itself. Only tiles on screen cost anything.

mod effects;
mod light;
mod terrain;
mod things;

pub use terrain::tile_cells;
use waydown_content::Sprite;

use crate::scene::Moment;
use crate::widgets::Pen;
use crate::{Rect, SpriteShape};

pub fn draw(pen: &mut Pen, moment: Moment) {
    terrain::draw(pen.picture, moment);
    things::draw(pen, moment);
    effects::draw(pen, moment);
    light::draw(pen.picture, moment);
}

/// One cell of a sprite, standing on a tile's square and facing east or west.
pub fn standing(sprite: &Sprite, cell: u32, square: Rect, looks_west: bool) -> SpriteShape {
    let pixel = square.w / 16.0 * sprite.scale;
    let (width, height) = (sprite.sheet.cell_size.0 as f32, sprite.sheet.cell_size.1 as f32);
    let flipped = looks_west != sprite.faces_left;
    let left_of_foot = if flipped { width - sprite.origin.0 } else { sprite.origin.0 };
    let area = Rect::new(
        square.centre().0 - left_of_foot * pixel,
        square.bottom() - sprite.origin.1 * pixel,
        width * pixel,
        height * pixel,
    );
    SpriteShape { flipped, ..SpriteShape::cell(&sprite.sheet, cell, area) }
}

/// A steady, cosmetic choice for a place or a thing. It never touches the game's dice.
fn scramble(a: i32, b: i32) -> u32 {
    let mixed =
        (a as u32).wrapping_mul(0x9e37_79b1) ^ (b as u32).wrapping_mul(0x85eb_ca77).rotate_left(13);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d);
    mixed ^ (mixed >> 13)
}
