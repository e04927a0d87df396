//! The colours of the interface.

use waydown_rules::Tone;

use crate::Rgba;

pub const NIGHT: Rgba = Rgba::hex(0x05040a);
pub const INK: Rgba = Rgba::hex(0x14101f);
pub const DUSK: Rgba = Rgba::hex(0x2a2440);
pub const SLATE: Rgba = Rgba::hex(0x423c5a);
pub const STONE: Rgba = Rgba::hex(0x635f7e);
pub const MIST: Rgba = Rgba::hex(0x9492ab);
pub const WHITE: Rgba = Rgba::hex(0xf4f0e6);
pub const RED: Rgba = Rgba::hex(0xd43d51);
pub const PINK: Rgba = Rgba::hex(0xf28ab2);
pub const ORANGE: Rgba = Rgba::hex(0xd08a3e);
pub const GOLD: Rgba = Rgba::hex(0xffd45e);
pub const LIME: Rgba = Rgba::hex(0xa4e05c);
pub const NAVY: Rgba = Rgba::hex(0x26397a);
pub const BLUE: Rgba = Rgba::hex(0x3f7fd6);
pub const VIOLET: Rgba = Rgba::hex(0xbd97f2);
pub const CYAN: Rgba = Rgba::hex(0x8fe3f0);

pub fn of_tone(tone: Tone) -> Rgba {
    match tone {
        Tone::Plain => WHITE,
        Tone::Good => LIME,
        Tone::Bad => PINK,
        Tone::Story => GOLD,
    }
}
