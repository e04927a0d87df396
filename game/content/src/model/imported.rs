//! Where the editor imported a file from. The game makes no use of it.

use crate::codec::{List, Map, UNSHOWN};
use crate::keys::Record;

#[derive(Clone, Debug, Record)]
pub struct Imported {
    /// The file that was imported, and then those that it needs, each from the pack's folder.
    #[key(List(UNSHOWN))]
    pub files: Vec<String>,
    /// Of those files, as they then were.
    #[key(UNSHOWN)]
    pub hash: String,
    /// A map's tiles that the designer chose about.
    #[key(List(Map))]
    pub tiles: Vec<ImportedTile>,
}

#[derive(Clone, Debug, Record)]
pub struct ImportedTile {
    /// As the import's dialog names it.
    #[key(UNSHOWN, required)]
    pub tile: String,
    /// `wall`, `floor`, or a terrain's full id.
    #[key(UNSHOWN, required)]
    pub becomes: String,
}
