//! How much of the loaded packs can be read.

use waydown_content::{Catalog, Id, Pack};

/// Whether any library but base is loaded. Its code may use words that no file shows, while base's
/// behaviours show all of theirs, as parameters or in roles.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ForeignCode {
    None,
    /// Only in packs that this one does not require.
    Unrelated,
    /// In this pack, or in one that it requires.
    Required,
}

impl ForeignCode {
    pub fn of(catalog: &Catalog, pack: &Pack) -> Self {
        let required = catalog.required_by(&pack.manifest.id);
        let mut packs =
            catalog.behaviours.keys().map(|(_, id)| id.pack()).filter(|&it| it != Id::BASE);
        match packs.clone().next() {
            None => Self::None,
            Some(_) if packs.any(|it| required.contains(it)) => Self::Required,
            Some(_) => Self::Unrelated,
        }
    }
}
