//! Glyphs, packed into textures.
//!
//! ggez's own text is not used. It aborts on a batch that has no glyph, grows its one texture past
//! what a device allows, and overwrites glyphs that the same frame still needs.

use std::collections::HashMap;

use ggez::graphics::{GraphicsContext, Image, ImageFormat};
use waydown_scene::font::{Coverage, Glyph};
use waydown_scene::{Point, Rect};

/// Pixels along a side of a page, unless one glyph needs more.
const PAGE_SIDE: f32 = 512.0;
const LARGEST_GLYPH: f32 = 2048.0;
/// A frame that finds more pages than this starts afresh, as after many changes of size.
const MOST_PAGES: usize = 32;
/// The places within a pixel at which a glyph can begin.
const SHIFTS: f32 = 4.0;
/// White, so that a vertex's colour is the text's.
const BLANK: [u8; 4] = [255, 255, 255, 0];

#[derive(Clone, Copy)]
pub struct Stamp {
    pub page: usize,
    /// Its corners in the page, from 0 to 1.
    pub source: [Point; 4],
    pub area: Rect,
}

#[derive(Default)]
pub struct Glyphs {
    pages: Vec<Page>,
    /// By glyph and shift, each with its origin at zero.
    stamps: HashMap<(Glyph, u8), Option<Stamp>>,
}

/// It is filled in rows, with a blank pixel between glyphs.
struct Page {
    side: f32,
    pixels: Vec<[u8; 4]>,
    /// The part of the last row that is in use.
    row: Rect,
    /// `None` while the pixels are newer.
    texture: Option<Image>,
}

impl Glyphs {
    pub fn begin_frame(&mut self) {
        if self.pages.len() > MOST_PAGES {
            *self = Self::default();
        }
    }

    /// For a glyph whose origin is at this place on screen. `None` if it is blank.
    pub fn stamp(&mut self, glyph: Glyph, (x, y): Point) -> Option<Stamp> {
        let x = (x * SHIFTS).round() / SHIFTS;
        let shift = x - x.floor();
        let pack = || Some(pack(&mut self.pages, &glyph.coverage(shift, LARGEST_GLYPH)?));
        let stamp = (*self.stamps.entry((glyph, (shift * SHIFTS) as u8)).or_insert_with(pack))?;
        let area = Rect { x: stamp.area.x + x.floor(), y: stamp.area.y + y.round(), ..stamp.area };
        Some(Stamp { area, ..stamp })
    }

    /// Call this once all of a frame's glyphs are stamped, so that a page is uploaded only once.
    pub fn texture(&mut self, graphics: &GraphicsContext, page: usize) -> Image {
        let Page { side, pixels, texture, .. } = &mut self.pages[page];
        let (side, format) = (*side as u32, ImageFormat::Rgba8UnormSrgb);
        let upload = || Image::from_pixels(graphics, pixels.as_flattened(), format, side, side);
        texture.get_or_insert_with(upload).clone()
    }
}

fn pack(pages: &mut Vec<Page>, glyph: &Coverage) -> Stamp {
    let Rect { w, h, .. } = glyph.area;
    loop {
        if let Some(source) = pages.last_mut().and_then(|page| page.add(glyph)) {
            return Stamp { page: pages.len() - 1, source, area: glyph.area };
        }
        let side = PAGE_SIDE.max(w).max(h);
        let pixels = [BLANK].repeat((side * side) as usize);
        pages.push(Page { side, pixels, row: Rect::default(), texture: None });
    }
}

impl Page {
    /// Returns the glyph's corners, if there is room for it.
    fn add(&mut self, glyph: &Coverage) -> Option<[Point; 4]> {
        if self.row.w + glyph.area.w > self.side {
            self.row = Rect { y: self.row.bottom(), ..Rect::default() };
        }
        let place = Rect { x: self.row.w, y: self.row.y, ..glyph.area };
        if place.right().max(place.bottom()) > self.side {
            return None;
        }
        for (y, row) in (place.y as usize..).zip(glyph.pixels.chunks(place.w as usize)) {
            let start = y * self.side as usize + place.x as usize;
            for (pixel, &part) in self.pixels[start..].iter_mut().zip(row) {
                pixel[3] = part;
            }
        }
        self.row = Rect { w: place.right() + 1.0, h: self.row.h.max(place.h + 1.0), ..self.row };
        self.texture = None;
        Some(place.corners().map(|(x, y)| (x / self.side, y / self.side)))
    }
}
