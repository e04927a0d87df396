//! Keys, by their position on the keyboard.

use ggez::input::keyboard::{KeyCode, KeyInput};
use ggez::winit::keyboard::PhysicalKey;
use waydown_plugin::Direction;
use waydown_scene::Action;

const SLOT_KEYS: [KeyCode; waydown_rules::SLOTS] = [
    KeyCode::Digit1,
    KeyCode::Digit2,
    KeyCode::Digit3,
    KeyCode::Digit4,
    KeyCode::Digit5,
    KeyCode::Digit6,
    KeyCode::Digit7,
    KeyCode::Digit8,
];

pub fn action(input: &KeyInput) -> Option<Action> {
    let PhysicalKey::Code(code) = input.event.physical_key else { return None };
    if let Some(index) = SLOT_KEYS.iter().position(|&key| key == code) {
        return Some(if input.mods.shift_key() {
            Action::Drop(index + 1)
        } else {
            Action::Use(index + 1)
        });
    }
    Some(match code {
        KeyCode::ArrowUp | KeyCode::KeyW | KeyCode::Numpad8 => Action::Move(Direction::North),
        KeyCode::ArrowRight | KeyCode::KeyD | KeyCode::Numpad6 => Action::Move(Direction::East),
        KeyCode::ArrowDown | KeyCode::KeyS | KeyCode::Numpad2 => Action::Move(Direction::South),
        KeyCode::ArrowLeft | KeyCode::KeyA | KeyCode::Numpad4 => Action::Move(Direction::West),
        KeyCode::Space | KeyCode::Period | KeyCode::Numpad5 => Action::Wait,
        KeyCode::KeyX => Action::Explore,
        KeyCode::KeyG => Action::Guide,
        KeyCode::KeyR => Action::Restart,
        KeyCode::KeyL => Action::Log,
        KeyCode::KeyH | KeyCode::F1 | KeyCode::Slash => Action::Help,
        KeyCode::Tab => Action::NextTarget,
        KeyCode::Enter | KeyCode::NumpadEnter => Action::Confirm,
        KeyCode::Escape => Action::Back,
        KeyCode::PageUp => Action::Scroll(20),
        KeyCode::PageDown => Action::Scroll(-20),
        KeyCode::Equal | KeyCode::NumpadAdd => Action::Zoom(1),
        KeyCode::Minus | KeyCode::NumpadSubtract => Action::Zoom(-1),
        _ => return None,
    })
}
