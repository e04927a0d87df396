//! The two faces, and fitting text to a width.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, ScaleFont};

/// The TrueType file that a renderer must use, so that text is as wide as it was measured.
pub fn file(bold: bool) -> &'static [u8] {
    if bold { dejavu::sans::bold() } else { dejavu::sans::regular() }
}

static FACES: LazyLock<[FontRef<'static>; 2]> = LazyLock::new(|| {
    [false, true]
        .map(|bold| FontRef::try_from_slice(file(bold)).expect("the bundled font is whole"))
});

#[derive(Clone, Copy, Debug)]
pub(crate) struct Typeface {
    pub size: f32,
    pub bold: bool,
}

impl Typeface {
    pub fn width(self, text: &str) -> f32 {
        self.advances(text).map(|(_, advance)| advance).sum()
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

    /// As [`wrap`](Self::wrap), ending in an ellipsis if there are more than `most` lines.
    pub fn wrap_to(self, text: &str, width: f32, most: usize) -> Vec<String> {
        let mut lines = self.wrap(text, width);
        if lines.len() > most {
            lines.truncate(most);
            lines.last_mut().into_iter().for_each(|it| *it = self.fit(&format!("{it}…"), width));
        }
        lines
    }

    /// The bytes of `text` that fit in `width`.
    fn prefix(self, text: &str, width: f32) -> usize {
        let mut used = 0.0;
        let overflows = |(_, advance): &(usize, f32)| {
            used += advance;
            used > width
        };
        self.advances(text).find(overflows).map_or(text.len(), |(index, _)| index)
    }

    fn advances(self, text: &str) -> impl Iterator<Item = (usize, f32)> {
        let face = FACES[usize::from(self.bold)].as_scaled(self.size);
        let mut previous = None;
        text.char_indices().map(move |(index, letter)| {
            let glyph = face.glyph_id(letter);
            (
                index,
                face.h_advance(glyph)
                    + previous.replace(glyph).map_or(0.0, |before| face.kern(before, glyph)),
            )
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
    fn a_long_name_ends_in_an_ellipsis_within_the_width() {
        let fitted = BODY.fit("The Exceedingly Ancient Grub", 100.0);
        assert!(fitted.ends_with('…') && BODY.width(&fitted) <= 100.0, "{fitted}");
        assert_eq!(BODY.fit("Grub", 100.0), "Grub");
    }
}
