//! The letters that stand for colours.

use std::collections::HashMap;

use waydown_art::SHARED;

use crate::error::Mistake;

/// Red, green, blue and straight alpha.
pub type Colour = [u8; 4];

pub const CLEAR: Colour = [0; 4];
pub const OUTLINE: Colour = opaque(waydown_art::OUTLINE);

const fn opaque(rgb: u32) -> Colour {
    (rgb << 8 | 0xff).to_be_bytes()
}

/// The game's shared colours, and any that one drawing adds.
pub struct Palette(HashMap<char, Colour>);

impl Default for Palette {
    fn default() -> Self {
        let shared = SHARED.into_iter().map(|(letter, rgb)| (letter, opaque(rgb)));
        Self(shared.chain([('.', CLEAR), ('k', OUTLINE)]).collect())
    }
}

impl Palette {
    pub fn colour(&self, letter: char) -> Result<Colour, Mistake> {
        self.0.get(&letter).copied().ok_or(Mistake::UnknownColour(letter))
    }

    pub fn define(&mut self, letter: &str, hex: &str) -> Result<(), Mistake> {
        let letter = letter.parse().map_err(|_| Mistake::expected("one letter", letter))?;
        let colour = match (hex.len(), u32::from_str_radix(hex, 16)) {
            // Rust's number parser allows a sign; a colour has none.
            (6, Ok(rgb)) if !hex.starts_with('+') => opaque(rgb),
            (8, Ok(rgba)) if !hex.starts_with('+') => rgba.to_be_bytes(),
            _ => return Err(Mistake::expected("RRGGBB or RRGGBBAA", hex)),
        };
        self.0.insert(letter, colour);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_is_opaque_unless_it_gives_alpha() {
        let mut palette = Palette::default();
        palette.define("1", "010203").unwrap();
        palette.define("2", "01020304").unwrap();
        assert_eq!(palette.colour('1'), Ok([1, 2, 3, 255]));
        assert_eq!(palette.colour('2'), Ok([1, 2, 3, 4]));
    }

    #[test]
    fn malformed_colours_are_refused() {
        for (letter, hex) in [("1", "fff"), ("1", "+12345"), ("1", "purple"), ("12", "ffffff")] {
            assert!(Palette::default().define(letter, hex).is_err(), "{letter} {hex}");
        }
    }
}
