//! The Edit menu's commands for a map and for a picture, with their shortcuts.

use egui::{Event, Key, KeyboardShortcut, Modifiers, Ui};

use crate::ui::widgets::pressed;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EditCommand {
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

pub type EditMenu = &'static [(EditCommand, Modifiers, Key)];

impl EditCommand {
    const CLIPBOARD: EditMenu = &[
        (Self::Cut, Modifiers::COMMAND, Key::X),
        (Self::Copy, Modifiers::COMMAND, Key::C),
        (Self::Paste, Modifiers::COMMAND, Key::V),
        (Self::Clear, Modifiers::NONE, Key::Delete),
        (Self::SelectAll, Modifiers::COMMAND, Key::A),
    ];
    pub const ON_MAP: EditMenu = &[
        (Self::Cancel, Modifiers::NONE, Key::Escape),
        (Self::FlipAcross, Modifiers::NONE, Key::X),
        (Self::FlipDown, Modifiers::NONE, Key::Y),
        (Self::Rotate, Modifiers::NONE, Key::Z),
        (Self::Crop, Modifiers::NONE, Key::C),
    ];
    /// Aseprite's, but that it has no key to rotate by.
    pub const ON_PICTURE: EditMenu = &[
        (Self::Cancel, Modifiers::COMMAND, Key::D),
        (Self::FlipAcross, Modifiers::SHIFT, Key::H),
        (Self::FlipDown, Modifiers::SHIFT, Key::V),
        (Self::Rotate, Modifiers::SHIFT, Key::R),
    ];

    pub fn label(self) -> &'static str {
        match self {
            Self::Cut => "Cut",
            Self::Copy => "Copy",
            Self::Paste => "Paste",
            Self::Clear => "Clear",
            Self::SelectAll => "Select all",
            Self::Cancel => "Select nothing",
            Self::FlipAcross => "Flip left to right",
            Self::FlipDown => "Flip top to bottom",
            Self::Rotate => "Rotate clockwise",
            Self::Crop => "Crop to the selection or the drawing",
        }
    }

    /// A view's own commands, after those that all have.
    pub fn all(own: EditMenu) -> impl Iterator<Item = (Self, KeyboardShortcut)> {
        let all = Self::CLIPBOARD.iter().chain(own);
        all.map(|&(command, modifiers, key)| (command, KeyboardShortcut::new(modifiers, key)))
    }

    /// The one whose keys were pressed.
    pub fn read(ui: &Ui, own: EditMenu) -> Option<Self> {
        // The window turns these three shortcuts into events of their own.
        let of_clipboard = |event: &Event| match event {
            Event::Cut => Some(Self::Cut),
            Event::Copy => Some(Self::Copy),
            Event::Paste(_) => Some(Self::Paste),
            _ => None,
        };
        let keyed = Self::all(own).find(|(_, keys)| pressed(ui, keys.modifiers, keys.logical_key));
        ui.input(|input| input.events.iter().find_map(of_clipboard)).or(keyed.map(|it| it.0))
    }
}
