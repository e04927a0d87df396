//! Keys, by their position on the keyboard.

use ggez::winit::event::KeyEvent;
use ggez::winit::keyboard::{KeyCode, PhysicalKey};
use ggez::winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

/// The W3C's name for a key's position. A modifier has none, since it is never bound.
pub fn position(key: PhysicalKey) -> Option<String> {
    use KeyCode::*;
    match key {
        PhysicalKey::Code(
            ShiftLeft | ShiftRight | ControlLeft | ControlRight | AltLeft | AltRight | SuperLeft
            | SuperRight,
        )
        | PhysicalKey::Unidentified(_) => None,
        PhysicalKey::Code(code) => serde_json::to_value(code).ok()?.as_str().map(str::to_owned),
    }
}

/// What a key types on the player's layout.
pub fn typed(event: &KeyEvent) -> String {
    event.key_without_modifiers().to_text().unwrap_or_default().to_owned()
}
