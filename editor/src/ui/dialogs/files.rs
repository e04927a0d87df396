//! Choosing a file on disk.

use std::path::Path;

use egui_file_dialog::{FileDialog, Filter};
use waydown_content::FileType;

use crate::model::{images, sounds};
use crate::ui::modal::file_dialog;

/// What a file is being chosen for.
pub enum Wanted {
    Image(FileType),
    Cover,
    /// A file for the sound of this name.
    Sound(String),
    Import,
    /// Where to write the zip of the pack with this id.
    Export(String),
}

impl Wanted {
    pub(super) fn open_dialog(&self, folder: Option<&Path>) -> FileDialog {
        let filtered = |title: &str, name: &str, filter| {
            file_dialog(title).add_file_filter(name, filter).default_file_filter(name)
        };
        let mut dialog = match self {
            Self::Image(_) | Self::Cover => {
                filtered("Choose a PNG", "PNG", Filter::new(images::is_png))
            }
            Self::Sound(name) => filtered(
                &format!("Choose a sound for {name}"),
                "WAV or Ogg",
                Filter::new(sounds::is_sound),
            ),
            Self::Import => filtered(
                "Choose a sprite or a map",
                "Aseprite and Tiled",
                Filter::new(waydown_import::recognises),
            ),
            Self::Export(pack) => {
                file_dialog("Export the pack").default_file_name(&format!("{pack}.zip"))
            }
        };
        if let Some(folder) = folder {
            dialog = dialog.initial_directory(folder.to_owned());
        }
        match self {
            Self::Export(_) => dialog.save_file(),
            _ => dialog.pick_file(),
        }
        dialog
    }
}
