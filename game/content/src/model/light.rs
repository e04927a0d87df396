//! Colour and light.

use serde::{Deserialize, Serialize};

use crate::codec::{Hex, Number};
use crate::keys::Record;
use crate::limits::LIGHT_RADIUS;

/// Red, green and blue, in sRGB.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Colour(pub u8, pub u8, pub u8);

impl Colour {
    pub const WHITE: Self = Self::hex(0xffffff);

    /// From `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        Self((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
    }

    /// From six hexadecimal digits, with or without a `#`.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.trim_start_matches('#');
        let is_hex = digits.len() == 6 && digits.chars().all(|it| it.is_ascii_hexdigit());
        u32::from_str_radix(digits, 16).ok().filter(|_| is_hex).map(Self::hex)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Record)]
pub struct Light {
    /// How many tiles it reaches.
    #[key(Number(0, LIGHT_RADIUS), required)]
    pub radius: i32,
    /// The colour of its glow.
    #[key(Hex, default = Colour::WHITE)]
    pub colour: Colour,
}
