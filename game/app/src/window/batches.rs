//! A picture as triangles. Shapes that follow one another and share a paint make one batch.

use std::sync::Arc;

use ggez::graphics::{Color, LinearColor, Vertex};
use waydown_content::Image;
use waydown_scene::{Picture, Point, Rgba, Shape, TextShape};

use super::glyphs::{Glyphs, Stamp};

/// Multiplies a flashing sprite until all but its outline is white.
const FLASH: [f32; 4] = [14.0, 14.0, 14.0, 1.0];
/// Keeps each batch far below the largest buffer that a device allows.
const MOST_VERTICES: usize = 1 << 18;
/// The ways in which an outline's copies are moved, in thicknesses.
const OUTLINE: [Point; 8] = [
    (1.0, 0.0),
    (-1.0, 0.0),
    (0.0, 1.0),
    (0.0, -1.0),
    (0.7, 0.7),
    (0.7, -0.7),
    (-0.7, 0.7),
    (-0.7, -0.7),
];

#[derive(Clone, Copy)]
pub enum Paint<'a> {
    Plain,
    Light,
    Image(&'a Arc<Image>),
    /// A page of glyphs.
    Text(usize),
}

impl PartialEq for Paint<'_> {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Image(a), Self::Image(b)) => Arc::ptr_eq(a, b),
            (Self::Text(a), Self::Text(b)) => a == b,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }
}

/// It has at least one triangle.
pub struct Batch<'a> {
    pub paint: Paint<'a>,
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
}

/// A place on screen, a place in the texture and a colour.
type Corner = (Point, Point, [f32; 4]);

pub fn of<'a>(picture: &'a Picture, glyphs: &mut Glyphs) -> Vec<Batch<'a>> {
    let mut batches = Vec::new();
    for shape in picture.shapes() {
        match shape {
            Shape::Sprite(sprite) => {
                let colour = if sprite.flash { FLASH } else { linear(sprite.tint) };
                let corners = sprite.corners().map(|(at, source)| (at, source, colour));
                fan(&mut batches, Paint::Image(&sprite.image), corners.into_iter());
            }
            Shape::Polygon(points, colour) => {
                let colour = linear(*colour);
                fan(&mut batches, Paint::Plain, points.iter().map(|&at| (at, (0.0, 0.0), colour)));
            }
            Shape::Light(quad) => {
                let corners = (0..4).map(|it| {
                    (quad.corners[it], (0.0, 0.0), linear(quad.colours[it]).map(|it| it / 2.0))
                });
                fan(&mut batches, Paint::Light, corners);
            }
            Shape::Text(text) => write(&mut batches, text, picture.camera.viewport.width, glyphs),
        }
    }
    batches
}

pub fn color(Rgba([red, green, blue, alpha]): Rgba) -> Color {
    Color::new(red, green, blue, alpha)
}

/// Unlike a `DrawParam`'s, a vertex's colour is linear.
fn linear(colour: Rgba) -> [f32; 4] {
    LinearColor::from(color(colour)).into()
}

/// Leaves out whatever lies beyond the sides of a screen of this `width`.
fn write(batches: &mut Vec<Batch>, text: &TextShape, width: f32, glyphs: &mut Glyphs) {
    let margin = 2.0 * text.size;
    let from_left = text.glyphs().skip_while(|(_, (x, _))| *x < -margin);
    let shown = from_left.take_while(|(_, (x, _))| *x < width + margin);
    let mut stamps: Vec<Stamp> = shown.filter_map(|(glyph, at)| glyphs.stamp(glyph, at)).collect();
    stamps.sort_by_key(|it| it.page);
    let outline = text.outline.iter().flat_map(|&(colour, far)| {
        OUTLINE.map(|(x, y)| (((x * far).round(), (y * far).round()), colour))
    });
    for ((dx, dy), colour) in outline.chain([((0.0, 0.0), text.colour)]) {
        let colour = linear(colour);
        for stamp in &stamps {
            let places = stamp.area.corners().into_iter().zip(stamp.source);
            let corners = places.map(|((x, y), source)| ((x + dx, y + dy), source, colour));
            fan(batches, Paint::Text(stamp.page), corners);
        }
    }
}

fn fan<'a>(
    batches: &mut Vec<Batch<'a>>,
    paint: Paint<'a>,
    corners: impl ExactSizeIterator<Item = Corner>,
) {
    if corners.len() < 3 {
        return;
    }
    let batch = match batches.last_mut() {
        Some(last) if last.paint == paint && last.vertices.len() < MOST_VERTICES => last,
        _ => batches.push_mut(Batch { paint, vertices: Vec::new(), indices: Vec::new() }),
    };
    let first = batch.vertices.len() as u32;
    for (at, source, color) in corners {
        batch.vertices.push(Vertex { position: at.into(), uv: source.into(), color });
    }
    for last in first + 2..batch.vertices.len() as u32 {
        batch.indices.extend_from_slice(&[first, last - 1, last]);
    }
}
