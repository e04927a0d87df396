//! A Tiled map, as the tiles and objects of one grid.
//!
//! The XML is read here and not by the `tiled` crate, which has no reader for layers stored as XML,
//! decompresses without a bound, and follows a template that names itself until the stack is gone.

mod classes;
mod data;
mod grid;
mod layers;
mod objects;
mod properties;
mod shape;
mod thumbnails;
mod tiles;
mod tileset;
mod xml;

use std::path::Path;

pub use grid::Map;
pub use objects::{Object, Outline};
pub use properties::Property;
pub use tiles::TileKind;

use crate::notes::shortened;
use crate::{Cause, ImportError};

pub(crate) fn read(path: &Path, bytes: &[u8]) -> Result<Map, ImportError> {
    xml::parse(path, bytes, |root| match (root.tag(), root.get("orientation")) {
        ("map", None | Some("orthogonal")) => Map::read(root),
        ("map", Some(other)) => Err(root.error(Cause::NotOrthogonal(shortened(other)))),
        ("tileset", _) => Err(Cause::Tileset.of(path)),
        _ => Err(root.damaged("this is not a map")),
    })
}
