//! Which file, of which pack, is meant.

use waydown_content::{FileType, Sound};

use super::sounds;
use crate::document::Document;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Address {
    /// `None` for the open pack.
    pub pack: Option<String>,
    pub path: String,
}

impl Address {
    pub fn own(path: &str) -> Self {
        Self { pack: None, path: path.to_owned() }
    }

    pub fn title(&self, document: &Document) -> String {
        let name = match FileType::of(&self.path) {
            Some((FileType::Manifest, _)) => "Pack and campaign",
            Some((_, id)) => id,
            None if self.path == Sound::FOLDER => "Sounds",
            None => &self.path,
        };
        let is_unsaved = if self.path == Sound::FOLDER {
            document.unsaved().iter().any(|path| sounds::is_in_folder(path))
        } else {
            self.pack.is_none() && document.is_unsaved(&self.path)
        };
        format!("{name}{}", if is_unsaved { " •" } else { "" })
    }
}
