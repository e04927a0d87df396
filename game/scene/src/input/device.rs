//! What a keyboard, a mouse or a gamepad did, in terms that any window library can give.

use super::pad::PadEvent;
use crate::Point;

/// A touchpad scrolls by pixels, and this many make a notch.
const NOTCH: f32 = 40.0;

#[derive(Clone, Copy, Debug)]
pub enum DeviceEvent<'a> {
    KeyDown(KeyPress<'a>),
    /// The key's position.
    KeyUp(&'a str),
    Pad(PadEvent),
    /// `None` once the pointer has left the picture.
    PointerAt(Option<Point>),
    Click(Point),
    RightClick(Point),
    /// Notches away from the player, or a part of one.
    Wheel(f32),
    /// Lets go of everything, since a key that is released in another window is never reported.
    FocusChanged,
}

impl DeviceEvent<'_> {
    pub fn scrolled_pixels(pixels: f32) -> Self {
        Self::Wheel(pixels / NOTCH)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct KeyPress<'a> {
    /// Its position, named as in the W3C's `KeyboardEvent.code`.
    pub key: &'a str,
    /// What it types without modifiers, if anything.
    pub typed: &'a str,
    pub shift: bool,
    pub is_repeat: bool,
}

impl<'a> KeyPress<'a> {
    /// A first press, without Shift.
    pub fn of(key: &'a str) -> Self {
        Self { key, typed: "", shift: false, is_repeat: false }
    }
}
