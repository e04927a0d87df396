//! One frame, as shapes that any renderer can draw. Positions are screen pixels.

use std::sync::Arc;

use waydown_content::{Colour, Image, Sheet};
use waydown_plugin::ThingId;

use crate::font::{Glyph, Typeface};
use crate::{Camera, Input, Point, Rect};

/// From the back to the front, over the background.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Tiles,
    Things,
    Effects,
    Light,
    Crawl,
    Sheets,
    TinyMap,
    Buttons,
    /// Notices and menus.
    Overlay,
    /// What is pointed at or inspected.
    Card,
}

/// sRGB and opacity, each from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rgba(pub [f32; 4]);

impl Rgba {
    pub const WHITE: Self = Self([1.0; 4]);

    pub const fn hex(rgb: u32) -> Self {
        Self::of(Colour::hex(rgb))
    }

    pub const fn of(Colour(red, green, blue): Colour) -> Self {
        Self([red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0, 1.0])
    }

    pub fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, alpha * opacity.clamp(0.0, 1.0)])
    }
}

/// Four corners, clockwise, with a colour at each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad {
    pub corners: [Point; 4],
    pub colours: [Rgba; 4],
}

#[derive(Clone, Debug)]
pub struct SpriteShape {
    /// Sampled by nearest neighbour.
    pub image: Arc<Image>,
    /// In the image's pixels.
    pub source: Rect,
    pub area: Rect,
    pub flipped: bool,
    /// Radians clockwise, about the centre of `area`.
    pub turned: f32,
    pub tint: Rgba,
    /// Whether it is drawn in white, as when it is hit.
    pub flash: bool,
    /// The thing that this is a picture of.
    pub subject: Option<ThingId>,
}

impl SpriteShape {
    pub fn cell(sheet: &Sheet, cell: u32, area: Rect) -> Self {
        let ((x, y), (w, h)) = (sheet.corner(cell), sheet.cell_size);
        let source = Rect::new(x as f32, y as f32, w as f32, h as f32);
        Self {
            image: sheet.image.clone(),
            source,
            area,
            flipped: false,
            turned: 0.0,
            tint: Rgba::WHITE,
            flash: false,
            subject: None,
        }
    }

    /// Each corner on screen, with its place in the image from 0 to 1.
    pub fn corners(&self) -> [(Point, Point); 4] {
        let (centre, (sin, cos)) = (self.area.centre(), self.turned.sin_cos());
        let (on_screen, in_image) = (self.area.corners(), self.source.corners());
        [0, 1, 2, 3].map(|corner| {
            let (dx, dy) = (on_screen[corner].0 - centre.0, on_screen[corner].1 - centre.1);
            let (u, v) = in_image[if self.flipped { corner ^ 1 } else { corner }];
            (
                (centre.0 + dx * cos - dy * sin, centre.1 + dx * sin + dy * cos),
                (u / self.image.width() as f32, v / self.image.height() as f32),
            )
        })
    }
}

/// One line, in a face from [`crate::font`].
#[derive(Clone, Debug)]
pub struct TextShape {
    pub text: String,
    /// Its top left.
    pub at: Point,
    /// Pixels from the top of the tallest letter to the bottom of the lowest.
    pub size: f32,
    pub bold: bool,
    pub colour: Rgba,
    /// A colour and a thickness.
    pub outline: Option<(Rgba, f32)>,
}

impl TextShape {
    /// The box that its letters fill.
    pub fn area(&self) -> Rect {
        Rect::new(self.at.0, self.at.1, self.face().width(&self.text), self.size)
    }

    /// From left to right, each with its origin on screen.
    pub fn glyphs(&self) -> impl Iterator<Item = (Glyph, Point)> {
        self.face().glyphs(&self.text, self.at)
    }

    fn face(&self) -> Typeface {
        Typeface { size: self.size, bold: self.bold }
    }
}

#[derive(Clone, Debug)]
pub enum Shape {
    Sprite(SpriteShape),
    /// A convex outline, filled.
    Polygon(Vec<Point>, Rgba),
    /// Multiplies whatever is beneath it. A channel above 1 brightens, up to twice the linear light.
    Light(Quad),
    Text(TextShape),
}

pub struct Picture {
    /// Each frame is cleared to this first.
    pub background: Rgba,
    /// Where the dungeon lies in this frame.
    pub camera: Camera,
    layers: [Vec<Shape>; Layer::Card as usize + 1],
    /// What a click in each area does. Later areas cover earlier ones, and `None` does nothing.
    hotspots: Vec<(Rect, Option<Input>)>,
}

impl Picture {
    pub(crate) fn new(background: Rgba, camera: Camera) -> Self {
        Self { background, camera, layers: Default::default(), hotspots: Vec::new() }
    }

    pub fn layer(&self, layer: Layer) -> &[Shape] {
        &self.layers[layer as usize]
    }

    /// In drawing order.
    pub fn shapes(&self) -> impl Iterator<Item = &Shape> {
        self.layers.iter().flatten()
    }

    /// `None` if the point is over the dungeon; `Some(None)` if it is over a panel that does nothing.
    pub(crate) fn hotspot_at(&self, point: Point) -> Option<Option<Input>> {
        self.hotspots.iter().rfind(|(area, _)| area.contains(point)).map(|(_, input)| *input)
    }

    /// What a click at a point means: a button's input, or else the tile under it.
    pub fn input_at(&self, point: Point) -> Option<Input> {
        self.hotspot_at(point).unwrap_or(Some(Input::Tile(self.camera.tile_under(point))))
    }

    pub(crate) fn add(&mut self, layer: Layer, shape: Shape) {
        self.layers[layer as usize].push(shape);
    }

    pub(crate) fn fill(&mut self, layer: Layer, area: Rect, colour: Rgba) {
        self.add(layer, Shape::Polygon(area.corners().to_vec(), colour));
    }

    pub(crate) fn frame(&mut self, layer: Layer, area: Rect, thickness: f32, colour: Rgba) {
        let Rect { x, y, w, h } = area;
        let side = h - 2.0 * thickness;
        for (x, y, w, h) in [
            (x, y, w, thickness),
            (x, y + h - thickness, w, thickness),
            (x, y + thickness, thickness, side),
            (x + w - thickness, y + thickness, thickness, side),
        ] {
            self.fill(layer, Rect::new(x, y, w, h), colour);
        }
    }

    pub(crate) fn add_hotspot(&mut self, area: Rect, input: Option<Input>) {
        self.hotspots.push((area, input));
    }
}
