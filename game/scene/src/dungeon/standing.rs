//! Placing a sprite on a tile.

use waydown_content::Sprite;

use crate::camera::TILE_PIXELS;
use crate::{Rect, SpriteShape};

/// One cell of a sprite, standing on a tile's square and facing east or west.
pub fn standing(sprite: &Sprite, cell: u32, square: Rect, looks_west: bool) -> SpriteShape {
    let pixel = square.w / TILE_PIXELS * sprite.scale;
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
