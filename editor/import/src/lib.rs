//! Reads Aseprite sprites and Tiled maps and tilesets. It writes nothing, and knows nothing of YAML or egui.
//!
//! [`read`] gives an [`Art`], a [`Map`] or a [`TileArt`], with [`Notes`] on whatever was left out.

#![forbid(unsafe_code)]

mod error;
mod files;
mod inflate;
pub mod limits;
mod map;
mod notes;
mod sprite;
mod words;

use std::path::{Path, PathBuf};

pub use error::{Cause, ImportError};
pub use map::{Map, Object, Outline, Property, TileArt, TileKind};
pub use notes::Notes;
pub use sprite::{Art, Clip, STANDARD_NAMES};
use waydown_content::read_file;

/// The extensions of the files that [`read`] imports.
const EXTENSIONS: [&str; 7] = ["aseprite", "ase", "json", "tmx", "tmj", "tsx", "tsj"];

#[derive(Debug)]
pub enum Source {
    Sprite(Art),
    Map(Map),
    Tileset(TileArt),
}

impl Source {
    /// The other files that it was made from.
    pub fn parts(&self) -> &[PathBuf] {
        match self {
            Self::Sprite(art) => &art.parts,
            Self::Map(map) => &map.parts,
            Self::Tileset(art) => &art.parts,
        }
    }
}

pub fn recognises(path: &Path) -> bool {
    EXTENSIONS.contains(&extension(path).as_str())
}

pub fn read(path: &Path) -> Result<Source, ImportError> {
    let bytes = || read_file(path, limits::SOURCE_BYTES).map_err(|it| Cause::File(it).of(path));
    match extension(path).as_str() {
        "aseprite" | "ase" => sprite::read_native(path, &bytes()?).map(Source::Sprite),
        "json" => match bytes()? {
            bytes if map::is_tiled_json(&bytes) => map::read(path, &bytes),
            bytes => sprite::read_json(path, &bytes).map(Source::Sprite),
        },
        "tmx" | "tmj" | "tsx" | "tsj" => map::read(path, &bytes()?),
        _ => Err(Cause::UnknownFormat.of(path)),
    }
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
