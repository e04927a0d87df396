//! Aseprite's two formats, as one sheet of equal cells with its animations.

mod art;
mod blend;
mod chunks;
mod export;
mod flatten;
mod layers;
mod standard;
mod strokes;
mod tags;
mod tilemap;

use std::path::Path;

pub use art::Art;
pub(crate) use export::read as read_json;
pub use standard::STANDARD_NAMES;
pub use tags::Clip;

use crate::ImportError;

pub(crate) fn read_native(path: &Path, bytes: &[u8]) -> Result<Art, ImportError> {
    chunks::read(bytes).and_then(flatten::flatten).map_err(|cause| cause.of(path))
}
