//! Which file, of which pack, is meant.

use waydown_content::{Catalog, FileType, Id, Sound};

use super::sounds;
use crate::document::{Document, Draft};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Address {
    /// `None` for the open pack.
    pub pack: Option<String>,
    pub path: String,
}

impl Address {
    /// Stands in for a path, for the tab of the campaign's report.
    pub const REPORT: &str = "/report";

    /// The file that has the last word on a loaded thing.
    pub fn of(draft: &Draft, catalog: &Catalog, file_type: FileType, id: &Id) -> Option<Self> {
        let (pack, path) = catalog.file_of(file_type, id)?;
        Some(Self::in_pack(draft, &pack.manifest.id, path))
    }

    pub fn in_pack(draft: &Draft, pack: &str, path: String) -> Self {
        Self { pack: (pack != draft.pack_id()).then(|| pack.to_owned()), path }
    }

    /// The thing that its file describes, which is another pack's if it replaces that.
    pub fn thing(&self, draft: &Draft, catalog: &Catalog) -> Option<(FileType, Id)> {
        let (file_type, stem) = FileType::of(&self.path)?;
        let own = Id::new(self.pack.as_deref().unwrap_or(draft.pack_id()), stem);
        let meant = catalog.find(file_type.category()?, own.as_str(), own.pack()).cloned();
        Some((file_type, meant.unwrap_or(own)))
    }

    /// Such as "room: hall".
    pub fn full_title(&self, document: &Document) -> String {
        match FileType::of(&self.path) {
            None | Some((FileType::Manifest, _)) => self.title(document),
            Some((file_type, _)) => format!("{}: {}", file_type.noun(), self.title(document)),
        }
    }

    pub fn own(path: &str) -> Self {
        Self { pack: None, path: path.to_owned() }
    }

    pub fn title(&self, document: &Document) -> String {
        let name = match FileType::of(&self.path) {
            Some((FileType::Manifest, _)) => "Pack and campaign",
            Some((_, id)) => id,
            None if self.path == Sound::FOLDER => "Sounds",
            None if self.path == Self::REPORT => "Campaign report",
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
