//! A Tiled map, as the tiles and objects of one grid.
//!
//! The files are read here and not by the `tiled` crate, which has no reader for JSON or for layers
//! stored as XML, decompresses without a bound, and follows a template that names itself until the
//! stack is gone.

mod classes;
mod data;
mod element;
mod grid;
mod json;
mod layers;
mod objects;
mod properties;
mod shape;
mod thumbnails;
mod tile_art;
mod tiles;
mod tileset;
mod xml;

use std::path::Path;

pub use grid::Map;
pub(crate) use json::is_tiled_json;
pub use objects::{Object, Outline};
pub use properties::Property;
pub use tile_art::TileArt;
pub use tiles::TileKind;

use crate::notes::shortened;
use crate::{Cause, ImportError, Source};

pub(crate) fn read(path: &Path, bytes: &[u8]) -> Result<Source, ImportError> {
    element::parse(path, bytes, |root| match (root.tag(), root.get("orientation")) {
        ("map", None | Some("orthogonal")) => Map::read(root).map(Source::Map),
        ("map", Some(other)) => Err(root.error(Cause::NotOrthogonal(shortened(other)))),
        ("tileset", _) => TileArt::read(root).map(Source::Tileset),
        _ => Err(root.damaged("this is not a map")),
    })
}
