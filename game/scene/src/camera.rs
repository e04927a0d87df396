//! From tiles to pixels and back.

use waydown_plugin::{Area, Pos};

use crate::{Point, Rect};

/// Art pixels along a tile.
pub(crate) const TILE_PIXELS: f32 = 16.0;

/// The window's size, and how far the player has zoomed in or out.
#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    pub width: f32,
    pub height: f32,
    pub zoom_steps: i32,
    /// The size of panels and text, from [`INTERFACE_PERCENTS`](Self::INTERFACE_PERCENTS).
    pub interface_percent: i32,
}

impl Viewport {
    pub const ZOOM_STEPS: std::ops::RangeInclusive<i32> = -2..=3;
    /// Every screen is laid out to fit at the largest, which leaves it 1024 x 576.
    pub const INTERFACE_PERCENTS: [i32; 5] = [80, 90, 100, 110, 125];

    pub fn new(width: f32, height: f32) -> Self {
        Self { width, height, zoom_steps: 0, interface_percent: 100 }
    }

    pub fn area(self) -> Rect {
        Rect::new(0.0, 0.0, self.width, self.height)
    }

    /// The size of the interface: 1 at 1280 x 720.
    pub fn scale(self) -> f32 {
        self.window_scale() * self.interface_percent as f32 / 100.0
    }

    /// The window's size against 1280 x 720, whatever the settings.
    pub fn window_scale(self) -> f32 {
        (self.width / 1280.0).min(self.height / 720.0).max(0.25)
    }

    /// Screen pixels for each art pixel: a whole number, and 3 at 1280 x 720.
    pub fn zoom(self) -> f32 {
        ((self.window_scale() * 3.0 + 0.2).floor() + self.zoom_steps as f32).max(1.0)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    pub viewport: Viewport,
    /// Where the top left of tile [0, 0] is on screen.
    origin: Point,
}

impl Camera {
    /// Centred on a tile, or on a place between tiles.
    pub fn on((x, y): Point, viewport: Viewport) -> Self {
        let side = viewport.zoom() * TILE_PIXELS;
        Self {
            viewport,
            origin: (
                (viewport.width / 2.0 - (x + 0.5) * side).round(),
                (viewport.height / 2.0 - (y + 0.5) * side).round(),
            ),
        }
    }

    pub fn zoom(self) -> f32 {
        self.viewport.zoom()
    }

    pub fn tile_side(self) -> f32 {
        self.zoom() * TILE_PIXELS
    }

    pub fn tile(self, at: Pos) -> Rect {
        self.square(point(at))
    }

    /// A tile's square at a place that may be between tiles.
    pub fn square(self, (x, y): Point) -> Rect {
        let side = self.tile_side();
        Rect::new(self.origin.0 + x * side, self.origin.1 + y * side, side, side)
    }

    pub fn tile_under(self, (x, y): Point) -> Pos {
        Pos::new(
            ((x - self.origin.0) / self.tile_side()).floor() as i32,
            ((y - self.origin.1) / self.tile_side()).floor() as i32,
        )
    }

    /// The tiles on screen, and `margin` more on each side.
    pub fn tiles(self, margin: i32) -> Area {
        Area::new(
            self.tile_under((0.0, 0.0)).offset(-margin, -margin),
            self.tile_under((self.viewport.width, self.viewport.height)).offset(margin, margin),
        )
    }
}

pub(crate) fn point(at: Pos) -> Point {
    (at.x as f32, at.y as f32)
}

pub(crate) fn between(from: Point, to: Point, part: f32) -> Point {
    (from.0 + (to.0 - from.0) * part, from.1 + (to.1 - from.1) * part)
}
