//! A bright line round a creature, for poor sight.

use waydown_plugin::Direction;

use crate::widgets::Pen;
use crate::{Layer, Rect, Rgba, SpriteShape, palette};

/// Points along a side at which a sprite is looked at, however many pixels it has.
const MOST_POINTS: f32 = 48.0;

/// A friend's is dotted, so that colour is not all that tells it from a foe's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outline {
    Hero,
    Friend,
    Foe,
}

impl Outline {
    fn colour(self) -> Rgba {
        match self {
            Self::Hero => Rgba::WHITE,
            Self::Friend => palette::CYAN,
            Self::Foe => palette::GOLD,
        }
    }

    /// It lies over the light, so that it shows in the dark.
    pub fn draw(
        self,
        pen: &mut Pen,
        SpriteShape { image, source, area, flipped, .. }: &SpriteShape,
    ) {
        let (columns, rows) = (source.w.min(MOST_POINTS) as i32, source.h.min(MOST_POINTS) as i32);
        let is_solid = |x: i32, y: i32| {
            let column = if *flipped { columns - 1 - x } else { x };
            let left = source.x + column as f32 * source.w / columns as f32;
            let top = source.y + y as f32 * source.h / rows as f32;
            let alpha = (top as usize * image.width() as usize + left as usize) * 4 + 3;
            (0..columns).contains(&x)
                && (0..rows).contains(&y)
                && image.as_raw().get(alpha) > Some(&127)
        };
        let (width, height) = (area.w / columns as f32, area.h / rows as f32);
        for (x, y) in (-1..=rows).flat_map(|y| (-1..=columns).map(move |x| (x, y))) {
            let is_beside =
                || Direction::ALL.iter().any(|it| is_solid(x + it.delta().0, y + it.delta().1));
            if !is_solid(x, y) && is_beside() && (self != Self::Friend || (x + y) % 2 == 0) {
                let dot =
                    Rect::new(area.x + x as f32 * width, area.y + y as f32 * height, width, height);
                pen.picture.fill(Layer::Crawl, dot, self.colour());
            }
        }
    }
}
