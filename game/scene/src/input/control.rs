//! Everything that a key can be bound to.

use waydown_plugin::Direction::{East, North, South, West};

use crate::Action;

#[derive(Debug)]
pub struct Control {
    /// Its name in the settings file.
    pub id: &'static str,
    pub title: &'static str,
    pub action: Action,
    /// Positions, named as in the W3C's `KeyboardEvent.code`.
    pub(super) standard: &'static [&'static str],
}

const fn control(
    id: &'static str,
    title: &'static str,
    action: Action,
    standard: &'static [&'static str],
) -> Control {
    Control { id, title, action, standard }
}

impl Control {
    pub const ALL: &[Self] = &[
        control("up", "Up", Action::Move(North), &["ArrowUp", "KeyW", "Numpad8"]),
        control("left", "Left", Action::Move(West), &["ArrowLeft", "KeyA", "Numpad4"]),
        control("down", "Down", Action::Move(South), &["ArrowDown", "KeyS", "Numpad2"]),
        control("right", "Right", Action::Move(East), &["ArrowRight", "KeyD", "Numpad6"]),
        control("wait", "Wait", Action::Wait, &["Space", "Period", "Numpad5"]),
        control("rest", "Rest", Action::Rest, &["KeyZ"]),
        control("explore", "Explore", Action::Explore, &["KeyX"]),
        control("guide", "Call the guide", Action::Guide, &["KeyG"]),
        control("inspect", "Inspect", Action::Inspect, &["KeyV"]),
        control("next_target", "Next target", Action::NextTarget, &["Tab"]),
        control("confirm", "Confirm", Action::Confirm, &["Enter", "NumpadEnter"]),
        control("back", "Cancel or menu", Action::Back, &["Escape"]),
        control("bag", "Bag", Action::Bag, &["KeyI"]),
        control("map", "Map", Action::Map, &["KeyM"]),
        control("log", "Log", Action::Log, &["KeyL"]),
        control("bestiary", "Bestiary", Action::Bestiary, &["KeyB"]),
        control("help", "Help", Action::Help, &["KeyH", "F1", "Slash"]),
        control("zoom_in", "Zoom in", Action::Zoom(1), &["Equal", "NumpadAdd"]),
        control("zoom_out", "Zoom out", Action::Zoom(-1), &["Minus", "NumpadSubtract"]),
        control("page_up", "Page up", Action::PAGE_UP, &["PageUp"]),
        control("page_down", "Page down", Action::PAGE_DOWN, &["PageDown"]),
        control("full_screen", "Full screen", Action::FullScreen, &["F11"]),
        control("restart", "Restart a changed layout", Action::Restart, &["KeyR"]),
        control("slot_1", "Item 1", Action::Use(1), &["Digit1"]),
        control("slot_2", "Item 2", Action::Use(2), &["Digit2"]),
        control("slot_3", "Item 3", Action::Use(3), &["Digit3"]),
        control("slot_4", "Item 4", Action::Use(4), &["Digit4"]),
        control("slot_5", "Item 5", Action::Use(5), &["Digit5"]),
        control("slot_6", "Item 6", Action::Use(6), &["Digit6"]),
        control("slot_7", "Item 7", Action::Use(7), &["Digit7"]),
        control("slot_8", "Item 8", Action::Use(8), &["Digit8"]),
    ];

    /// The place in [`ALL`](Self::ALL) of the control for an action.
    pub fn index_of(action: Action) -> Option<usize> {
        Self::ALL.iter().position(|it| it.action == action)
    }
}
