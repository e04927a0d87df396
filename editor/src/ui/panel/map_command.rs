//! The Edit menu's commands for a map, with their shortcuts.

use egui::{Key, KeyboardShortcut, Modifiers};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MapCommand {
    Cut,
    Copy,
    Paste,
    Clear,
    SelectAll,
    FlipAcross,
    FlipDown,
    Rotate,
    Crop,
    Cancel,
}

impl MapCommand {
    pub const ALL: [(&str, KeyboardShortcut, Self); 10] = [
        ("Cut", KeyboardShortcut::new(Modifiers::COMMAND, Key::X), Self::Cut),
        ("Copy", KeyboardShortcut::new(Modifiers::COMMAND, Key::C), Self::Copy),
        ("Paste", KeyboardShortcut::new(Modifiers::COMMAND, Key::V), Self::Paste),
        ("Clear", KeyboardShortcut::new(Modifiers::NONE, Key::Delete), Self::Clear),
        ("Select all", KeyboardShortcut::new(Modifiers::COMMAND, Key::A), Self::SelectAll),
        ("Select nothing", KeyboardShortcut::new(Modifiers::NONE, Key::Escape), Self::Cancel),
        ("Flip left to right", KeyboardShortcut::new(Modifiers::NONE, Key::X), Self::FlipAcross),
        ("Flip top to bottom", KeyboardShortcut::new(Modifiers::NONE, Key::Y), Self::FlipDown),
        ("Rotate clockwise", KeyboardShortcut::new(Modifiers::NONE, Key::Z), Self::Rotate),
        (
            "Crop to the selection or the drawing",
            KeyboardShortcut::new(Modifiers::NONE, Key::C),
            Self::Crop,
        ),
    ];
}
