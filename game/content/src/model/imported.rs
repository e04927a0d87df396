//! Where the editor imported a file from. The game makes no use of it.

use crate::codec::{List, Map, Text};
use crate::keys::Record;

#[derive(Clone, Debug, Record)]
pub struct Imported {
    /// The file that was imported, and then those that it needs, each from the pack's folder.
    #[key(List(Text))]
    pub files: Vec<String>,
    /// Of those files, as they then were.
    #[key(Text)]
    pub hash: String,
    /// A map's tiles that the designer chose about.
    #[key(List(Map))]
    pub tiles: Vec<ImportedTile>,
}

#[derive(Clone, Debug, Record)]
pub struct ImportedTile {
    /// As the import's dialog names it.
    #[key(Text, required)]
    pub tile: String,
    /// `wall`, `floor`, or a terrain's full id.
    #[key(Text, required)]
    pub becomes: String,
}
