//! One picture: a pose as drawn, or a frame derived from it.

use std::collections::BTreeMap;

use crate::error::Mistake;
use crate::palette::{CLEAR, Colour, OUTLINE};

/// A frame's width and height, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    pub width: i32,
    pub height: i32,
}

impl Default for Size {
    fn default() -> Self {
        Self { width: 16, height: 16 }
    }
}

impl Size {
    /// A side is at most 128, so that one `shift`, which takes a signed byte, can cross any frame.
    pub fn parse(width: &str, height: &str) -> Result<Self, Mistake> {
        let side = |word: &str| match word.parse() {
            Ok(pixels @ 1..=128) => Ok(pixels),
            _ => Err(Mistake::expected("a size from 1 to 128 pixels", word)),
        };
        Ok(Self { width: side(width)?, height: side(height)? })
    }
}

/// Pixels right of and below the frame's top left corner.
pub type Point = (i32, i32);

/// Only the painted pixels are kept, so a step may carry them off the frame and the next one
/// bring them back.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Raster(BTreeMap<Point, Colour>);

/// Where two pixels land on one point, the later wins.
impl FromIterator<(Point, Colour)> for Raster {
    fn from_iter<I: IntoIterator<Item = (Point, Colour)>>(pixels: I) -> Self {
        let mut painted = BTreeMap::new();
        painted.extend(pixels.into_iter().filter(|&(_, colour)| colour != CLEAR));
        Self(painted)
    }
}

impl Raster {
    /// Centres the rows, `margin` pixels above the frame's bottom edge.
    pub fn standing(rows: &[Vec<Colour>], size: Size, margin: i32) -> Self {
        let top = size.height - margin - rows.len() as i32;
        let pixels = rows.iter().zip(top..).flat_map(|(row, y)| {
            let left = (size.width - row.len() as i32) / 2;
            row.iter().zip(left..).map(move |(&colour, x)| ((x, y), colour))
        });
        pixels.collect()
    }

    pub fn at(&self, point: Point) -> Colour {
        self.0.get(&point).copied().unwrap_or(CLEAR)
    }

    pub fn pixels(&self) -> impl Iterator<Item = (Point, Colour)> {
        self.0.iter().map(|(&point, &colour)| (point, colour))
    }

    /// The highest and lowest painted rows.
    pub fn top_and_bottom(&self) -> (i32, i32) {
        let rows = || self.0.keys().map(|&(_, y)| y);
        (rows().min().unwrap_or(0), rows().max().unwrap_or(0))
    }

    pub fn moved(&self, to: impl Fn(Point) -> Point) -> Self {
        self.pixels().map(|(point, colour)| (to(point), colour)).collect()
    }

    pub fn painted(&self, with: impl Fn(Colour) -> Colour) -> Self {
        self.pixels().map(|(point, colour)| (point, with(colour))).collect()
    }

    /// Checks that nothing would be cropped, and adds the outline if asked.
    pub fn finish(self, size: Size, outline: bool) -> Result<Self, Mistake> {
        if !self.fits(size) {
            return Err(Mistake::OutOfFrame);
        }
        let finished = if outline { self.outlined() } else { self };
        if finished.fits(size) { Ok(finished) } else { Err(Mistake::NoRoomForOutline) }
    }

    fn fits(&self, size: Size) -> bool {
        self.0.keys().all(|(x, y)| (0..size.width).contains(x) && (0..size.height).contains(y))
    }

    /// Outlines only opaque pixels. Translucent ones are glows and smears, which would look solid
    /// with a dark edge.
    fn outlined(&self) -> Self {
        let solid = self.pixels().filter(|&(_, [.., alpha])| alpha == u8::MAX);
        let edge = solid.flat_map(|((x, y), _)| [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
        edge.map(|point| (point, OUTLINE)).chain(self.pixels()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WHITE: Colour = [255; 4];

    #[test]
    fn a_pose_stands_bottom_centre() {
        let frame = Raster::standing(&[vec![WHITE, CLEAR], vec![CLEAR, WHITE]], Size::default(), 1);
        assert_eq!(frame, Raster::from_iter([((7, 13), WHITE), ((8, 14), WHITE)]));
    }

    #[test]
    fn the_outline_skips_corners_and_glows() {
        let frame = Raster::from_iter([((5, 5), WHITE), ((9, 9), [255, 255, 255, 128])]);
        let frame = frame.finish(Size::default(), true).unwrap();
        let edge: Vec<_> = frame.pixels().filter(|p| p.1 == OUTLINE).map(|p| p.0).collect();
        assert_eq!(edge, [(4, 5), (5, 4), (5, 6), (6, 5)]);
    }

    #[test]
    fn nothing_is_silently_cropped() {
        let dot = |x| Raster::from_iter([((x, 5), WHITE)]);
        assert!(dot(15).finish(Size::default(), false).is_ok());
        assert_eq!(dot(15).finish(Size::default(), true), Err(Mistake::NoRoomForOutline));
        assert_eq!(dot(16).finish(Size::default(), false), Err(Mistake::OutOfFrame));
    }
}
