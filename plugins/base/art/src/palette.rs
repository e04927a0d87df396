//! The letters that stand for colours.

use std::collections::HashMap;

use crate::error::Mistake;

/// Red, green, blue and straight alpha.
pub type Colour = [u8; 4];

pub const CLEAR: Colour = [0; 4];
pub const OUTLINE: Colour = opaque(0x14101f);

#[rustfmt::skip]
const SHARED: [(char, u32); 22] = [
    ('d', 0x2a2440), ('s', 0x423c5a), ('m', 0x635f7e), ('l', 0x9492ab), ('w', 0xf4f0e6),
    ('R', 0x7a1f3d), ('r', 0xd43d51), ('P', 0xb8508f), ('p', 0xf28ab2),
    ('B', 0x4f2e2a), ('b', 0x8a5232), ('o', 0xd08a3e), ('y', 0xffd45e),
    ('F', 0xd99873), ('f', 0xf7c9a0),
    ('G', 0x1f5a44), ('g', 0x3fa34d), ('h', 0xa4e05c),
    ('N', 0x26397a), ('n', 0x3f7fd6), ('c', 0x8fe3f0), ('v', 0x8f5fd6),
];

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
