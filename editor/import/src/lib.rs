//! Reads Aseprite sprites and Tiled maps. It writes nothing, and knows nothing of YAML or egui.
//!
//! [`read`] gives an [`Art`] or a [`Map`], with [`Notes`] on whatever was left out.

#![forbid(unsafe_code)]

mod error;
mod inflate;
pub mod limits;
mod map;
mod notes;
mod sprite;

use std::path::Path;

pub use error::{Cause, ImportError};
pub use map::{Map, Object, Outline, Property, TileKind};
pub use notes::Notes;
pub use sprite::{Art, Clip, STANDARD_NAMES};
use waydown_content::read_file;

/// The endings of the files that [`read`] takes, or can say what to do about.
pub const EXTENSIONS: [&str; 7] = ["aseprite", "ase", "json", "tmx", "tmj", "tsx", "tsj"];

#[derive(Debug)]
pub enum Source {
    Sprite(Art),
    Map(Map),
}

pub fn recognises(path: &Path) -> bool {
    EXTENSIONS.contains(&extension(path).as_str())
}

pub fn read(path: &Path) -> Result<Source, ImportError> {
    let bytes = || read_file(path, limits::SOURCE_BYTES).map_err(|it| Cause::File(it).of(path));
    match extension(path).as_str() {
        "aseprite" | "ase" => sprite::read_native(path, &bytes()?).map(Source::Sprite),
        "json" | "tmj" | "tsj" => sprite::read_json(path, &bytes()?).map(Source::Sprite),
        "tmx" | "tsx" => map::read(path, &bytes()?).map(Source::Map),
        _ => Err(Cause::UnknownFormat.of(path)),
    }
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// In lower case, split at case, digits and punctuation: "WalkDown_2" gives `walk` and `down`.
fn words(name: &str) -> Vec<String> {
    let (mut spaced, mut last) = (String::new(), ' ');
    for letter in name.chars() {
        spaced.extend((last.is_lowercase() && letter.is_uppercase()).then_some(' '));
        spaced.push(if letter.is_alphabetic() { letter } else { ' ' });
        last = letter;
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

fn mentions(name: &str, any_of: &[&str]) -> bool {
    words(name).iter().any(|word| any_of.contains(&word.as_str()))
}
