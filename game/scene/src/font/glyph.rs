//! One letter in the font that has it: its width, and its pixels.

use std::hash::{Hash, Hasher};
use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, GlyphId, ScaleFont, point};

use super::system::{self, Face, Search};
use crate::Rect;

/// The TrueType file of the bundled font.
pub fn file(bold: bool) -> &'static [u8] {
    if bold { dejavu::sans::bold() } else { dejavu::sans::regular() }
}

fn bundled(bold: bool) -> Face {
    static FACES: LazyLock<[FontRef<'static>; 2]> = LazyLock::new(|| {
        [false, true]
            .map(|bold| FontRef::try_from_slice(file(bold)).expect("the bundled font is whole"))
    });
    &FACES[usize::from(bold)]
}

/// What a renderer that reads fonts itself needs for a letter, beyond the bundled font.
#[derive(Clone, Copy)]
pub enum Fallback {
    /// The bundled font has the letter, or no font has.
    Nothing,
    /// Ask again soon.
    Searching,
    /// A font file, and the font's index in it.
    Font(&'static [u8], u32),
}

pub fn fallback(letter: char) -> Fallback {
    if bundled(false).glyph_id(letter).0 != 0 {
        return Fallback::Nothing;
    }
    match system::search(letter, false) {
        Search::Found(face, index) => Fallback::Font(face.font_data(), index),
        Search::UnderWay => Fallback::Searching,
        Search::Failed => Fallback::Nothing,
    }
}

/// A font's height, in ems.
fn height(face: Face) -> f32 {
    face.height_unscaled() / face.units_per_em().unwrap_or(face.height_unscaled())
}

/// Pixels from the top of a line to its baseline.
pub fn ascent(size: f32, bold: bool) -> f32 {
    bundled(bold).as_scaled(size).ascent()
}

#[derive(Clone, Copy)]
pub struct Glyph {
    face: Face,
    id: GlyphId,
    /// The font's own height in pixels, at which its em is as large as the bundled font's.
    scale: f32,
}

/// How much of each pixel a glyph covers.
pub struct Coverage {
    /// From the glyph's origin on the baseline.
    pub area: Rect,
    /// Row by row.
    pub pixels: Vec<u8>,
}

impl Glyph {
    /// It is a space while the system's fonts are searched, and a box if none has the letter.
    pub(super) fn of(letter: char, size: f32, bold: bool) -> Self {
        let own = bundled(bold);
        let id = own.glyph_id(letter);
        if id.0 != 0 {
            return Self { face: own, id, scale: size };
        }
        let (face, letter) = match bundled(false) {
            regular if regular.glyph_id(letter).0 != 0 => (regular, letter),
            _ => match system::search(letter, bold) {
                Search::Found(face, _) => (face, letter),
                Search::UnderWay => (own, ' '),
                Search::Failed => (own, letter),
            },
        };
        Self { face, id: face.glyph_id(letter), scale: size * height(face) / height(own) }
    }

    pub(super) fn advance(self) -> f32 {
        self.face.as_scaled(self.scale).h_advance(self.id)
    }

    pub(super) fn kerning_after(self, before: Self) -> f32 {
        match std::ptr::eq(self.face, before.face) {
            true => self.face.as_scaled(self.scale).kern(before.id, self.id),
            false => 0.0,
        }
    }

    /// With its origin `shift` of a pixel to the right. `None` if it is blank, or if a side would
    /// be longer than `most` pixels.
    pub fn coverage(self, shift: f32, most: f32) -> Option<Coverage> {
        let placed = self.id.with_scale_and_position(self.scale, point(shift, 0.0));
        let outline = self.face.outline_glyph(placed)?;
        let bounds = outline.px_bounds();
        let area = Rect::new(bounds.min.x, bounds.min.y, bounds.width(), bounds.height());
        if ![area.w, area.h].iter().all(|side| (1.0..=most).contains(side)) {
            return None;
        }
        let mut pixels = vec![0; area.w as usize * area.h as usize];
        outline.draw(|x, y, part| {
            pixels[y as usize * area.w as usize + x as usize] = (part * 255.0).round() as u8;
        });
        Some(Coverage { area, pixels })
    }

    fn identity(self) -> (*const FontRef<'static>, u16, u32) {
        (self.face, self.id.0, self.scale.to_bits())
    }
}

impl PartialEq for Glyph {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Glyph {}

impl Hash for Glyph {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}
