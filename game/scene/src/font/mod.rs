//! Setting text in a line, and fitting it to a width.

mod glyph;
mod system;

pub use glyph::{Coverage, Fallback, Glyph, fallback, file};

use crate::Point;

/// Accents and other glyphs without a width that are drawn on one letter.
const MOST_ACCENTS: usize = 4;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Typeface {
    pub size: f32,
    pub bold: bool,
}

impl Typeface {
    pub fn width(self, text: &str) -> f32 {
        self.advances(text).map(|(.., advance)| advance).sum()
    }

    /// Cuts text that is too wide, and ends it with an ellipsis.
    pub fn fit(self, text: &str, width: f32) -> String {
        if self.prefix(text, width) == text.len() {
            text.to_owned()
        } else {
            format!("{}…", text[..self.prefix(text, width - self.width("…"))].trim_end())
        }
    }

    /// Breaks at spaces and line ends, and inside a word only if it is wider than a line.
    pub fn wrap(self, text: &str, width: f32) -> Vec<String> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            while !rest.is_empty() {
                let fits = self.prefix(rest, width).max(rest.ceil_char_boundary(1));
                let at_space = rest[..rest.ceil_char_boundary(fits + 1)]
                    .rfind(' ')
                    .filter(|&space| space > 0 && fits < rest.len());
                let (line, next) = rest.split_at(at_space.unwrap_or(fits));
                lines.push(line.to_owned());
                rest = next.trim_start();
            }
        }
        lines
    }

    /// Each glyph with its origin on the baseline, for a line whose top left is given.
    pub fn glyphs(self, text: &str, (mut x, top): Point) -> impl Iterator<Item = (Glyph, Point)> {
        let (baseline, mut accents) = (top + glyph::ascent(self.size, self.bold), 0);
        self.advances(text).filter_map(move |(_, glyph, advance)| {
            x += advance;
            accents = if advance > 0.0 { 0 } else { accents + 1 };
            (accents <= MOST_ACCENTS).then(|| (glyph, (x - glyph.advance(), baseline)))
        })
    }

    /// The bytes of `text` that fit in `width`.
    fn prefix(self, text: &str, width: f32) -> usize {
        let mut used = 0.0;
        let overflows = |(.., advance): &(usize, Glyph, f32)| {
            used += advance;
            used > width
        };
        self.advances(text).find(overflows).map_or(text.len(), |(index, ..)| index)
    }

    /// For each letter: its first byte, its glyph, and how far it moves the line's end.
    fn advances(self, text: &str) -> impl Iterator<Item = (usize, Glyph, f32)> {
        let mut previous = None;
        text.char_indices().map(move |(index, letter)| {
            let glyph = Glyph::of(letter, self.size, self.bold);
            let kerning = previous.replace(glyph).map_or(0.0, |it| glyph.kerning_after(it));
            (index, glyph, kerning + glyph.advance())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BODY: Typeface = Typeface { size: 16.0, bold: false };

    #[test]
    fn wrapping_breaks_at_spaces_and_loses_nothing() {
        assert_eq!(
            BODY.wrap("one two three\nfour", BODY.width("one two") + 1.0),
            ["one two", "three", "four"]
        );
        assert_eq!(BODY.wrap("ЖЖЖЖЖ", BODY.width("ЖЖ") + 1.0), ["ЖЖ", "ЖЖ", "Ж"]);
        assert_eq!(BODY.wrap("ab", 0.0), ["a", "b"]);
    }

    #[test]
    fn a_letter_bears_only_a_few_accents() {
        let piled = format!("a{}b", "\u{301}".repeat(10_000));
        assert_eq!(BODY.glyphs(&piled, (0.0, 0.0)).count(), 2 + MOST_ACCENTS);
    }

    #[test]
    fn a_long_name_ends_in_an_ellipsis_within_the_width() {
        let fitted = BODY.fit("The Exceedingly Ancient Grub", 100.0);
        assert!(fitted.ends_with('…') && BODY.width(&fitted) <= 100.0, "{fitted}");
        assert_eq!(BODY.fit("Grub", 100.0), "Grub");
    }
}
