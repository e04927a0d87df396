//! egui has no names for the keypad's keys, and reports each as the key that it resembles. So the
//! window gives each the position of a function key that no keyboard has, and the playtest turns
//! that back. What a key types stays the same.

use egui::Key;
use winit::keyboard::KeyCode;

const STAND_INS: [(KeyCode, KeyCode, Key); 11] = [
    (KeyCode::Numpad0, KeyCode::F25, Key::F25),
    (KeyCode::Numpad1, KeyCode::F26, Key::F26),
    (KeyCode::Numpad2, KeyCode::F27, Key::F27),
    (KeyCode::Numpad3, KeyCode::F28, Key::F28),
    (KeyCode::Numpad4, KeyCode::F29, Key::F29),
    (KeyCode::Numpad5, KeyCode::F30, Key::F30),
    (KeyCode::Numpad6, KeyCode::F31, Key::F31),
    (KeyCode::Numpad7, KeyCode::F32, Key::F32),
    (KeyCode::Numpad8, KeyCode::F33, Key::F33),
    (KeyCode::Numpad9, KeyCode::F34, Key::F34),
    (KeyCode::NumpadAdd, KeyCode::F35, Key::F35),
];

/// The position to report to egui.
pub fn stand_in(code: KeyCode) -> KeyCode {
    STAND_INS.iter().find(|(real, ..)| *real == code).map_or(code, |(_, stand_in, _)| *stand_in)
}

/// The W3C code of the keypad's key, if this position stands in for one.
pub(crate) fn position(key: Key) -> Option<String> {
    STAND_INS.iter().find(|(.., stand_in)| *stand_in == key).map(|(real, ..)| format!("{real:?}"))
}
