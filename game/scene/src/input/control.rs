//! Everything that a key can be bound to.

use waydown_plugin::Direction::{East, North, South, West};

use super::meaning::Input;
use crate::PlayerMove::{Ability, Explore, Guide, Rest, Shut, Take, Use, Wait};

#[derive(Debug)]
pub struct Control {
    /// Its name in the settings file.
    pub id: &'static str,
    pub title: &'static str,
    pub input: Input,
    /// Positions, named as in the W3C's `KeyboardEvent.code`.
    pub(super) standard: &'static [&'static str],
}

const fn control(
    id: &'static str,
    title: &'static str,
    input: Input,
    standard: &'static [&'static str],
) -> Control {
    Control { id, title, input, standard }
}

impl Control {
    pub const ALL: &[Self] = &[
        control("up", "Up", Input::Direction(North), &["ArrowUp", "KeyW", "Numpad8"]),
        control("left", "Left", Input::Direction(West), &["ArrowLeft", "KeyA", "Numpad4"]),
        control("down", "Down", Input::Direction(South), &["ArrowDown", "KeyS", "Numpad2"]),
        control("right", "Right", Input::Direction(East), &["ArrowRight", "KeyD", "Numpad6"]),
        control("wait", "Wait", Input::Move(Wait), &["Space", "Period", "Numpad5"]),
        control("rest", "Rest", Input::Move(Rest), &["KeyZ"]),
        control("take", "Pick up", Input::Move(Take), &["Comma"]),
        control("shut", "Shut a door", Input::Move(Shut), &["KeyO"]),
        control("explore", "Explore", Input::Move(Explore), &["KeyX"]),
        control("guide", "Call the guide", Input::Move(Guide), &["KeyG"]),
        control("inspect", "Inspect", Input::Inspect, &["KeyV"]),
        control("next_target", "Next target", Input::NextTarget, &["Tab"]),
        control("confirm", "Confirm", Input::Confirm, &["Enter", "NumpadEnter"]),
        control("back", "Cancel or menu", Input::Back, &["Escape"]),
        control("bag", "Bag", Input::Bag, &["KeyI"]),
        control("map", "Map", Input::Map, &["KeyM"]),
        control("log", "Log", Input::Log, &["KeyL"]),
        control("journal", "Journal", Input::Journal, &["KeyJ"]),
        control("bestiary", "Bestiary", Input::Bestiary, &["KeyB"]),
        control("help", "Help", Input::Help, &["KeyH", "F1", "Slash"]),
        control("zoom_in", "Zoom in", Input::Zoom(1), &["Equal", "NumpadAdd"]),
        control("zoom_out", "Zoom out", Input::Zoom(-1), &["Minus", "NumpadSubtract"]),
        control("page_up", "Page up", Input::PAGE_UP, &["PageUp"]),
        control("page_down", "Page down", Input::PAGE_DOWN, &["PageDown"]),
        control("full_screen", "Full screen", Input::FullScreen, &["F11"]),
        control("restart", "Restart a changed layout", Input::Restart, &["KeyR"]),
        control("slot_1", "Item 1", Input::Move(Use(1)), &["Digit1"]),
        control("slot_2", "Item 2", Input::Move(Use(2)), &["Digit2"]),
        control("slot_3", "Item 3", Input::Move(Use(3)), &["Digit3"]),
        control("slot_4", "Item 4", Input::Move(Use(4)), &["Digit4"]),
        control("slot_5", "Item 5", Input::Move(Use(5)), &["Digit5"]),
        control("slot_6", "Item 6", Input::Move(Use(6)), &["Digit6"]),
        control("slot_7", "Item 7", Input::Move(Use(7)), &["Digit7"]),
        control("slot_8", "Item 8", Input::Move(Use(8)), &["Digit8"]),
        control("ability_1", "Ability 1", Input::Move(Ability(1)), &["KeyQ"]),
        control("ability_2", "Ability 2", Input::Move(Ability(2)), &["KeyE"]),
        control("ability_3", "Ability 3", Input::Move(Ability(3)), &["KeyF"]),
        control("ability_4", "Ability 4", Input::Move(Ability(4)), &["KeyC"]),
        control("ability_5", "Ability 5", Input::Move(Ability(5)), &["KeyT"]),
        control("ability_6", "Ability 6", Input::Move(Ability(6)), &["KeyY"]),
    ];

    /// An ability has its button, as has shutting a door, and so goes without a key if the player has another use for it.
    pub(super) fn least_keys(&self) -> usize {
        usize::from(!matches!(self.input, Input::Move(Ability(_) | Shut)))
    }

    /// The place in [`ALL`](Self::ALL) of the control for an input.
    pub fn index_of(input: Input) -> Option<usize> {
        Self::ALL.iter().position(|it| it.input == input)
    }
}
