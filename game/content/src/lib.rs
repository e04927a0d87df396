//! The YAML model: what packs say, read and checked.
//!
//! [`PackFiles`] gives a pack's bytes, [`Manifest`] its `pack.yaml`, and [`Catalog::with_pack`] reads
//! the rest. Whatever is wrong comes back as [`Problem`]s that name file, line, column and cause.
//! Each key is declared once, on its field of the model, and [`Schema`] offers those declarations
//! to tools.

#![forbid(unsafe_code)]

mod catalog;
mod category;
mod codec;
mod command;
mod cover;
mod cue;
pub mod edit;
mod files;
mod happening;
mod id;
mod joins;
mod keys;
pub mod limits;
mod line_ends;
mod load;
mod model;
mod names;
mod overseers;
mod pack;
mod png_file;
mod problem;
mod quoting;
mod read;
mod replacements;
mod schema;
mod sound;
mod spelling;
mod written;
pub mod yaml;

pub use catalog::Catalog;
pub use category::Category;
pub use codec::check_variable_name;
pub use command::{Command, Moves, Usable};
pub use cover::Cover;
pub use cue::Cue;
pub use files::{FileError, PackFiles, read_file};
pub use happening::{Gait, Happening};
pub use id::Id;
pub use keys::{FileType, Key, Keyed, MapShape, Shape};
pub use load::{Inherited, overlay, yaml_stem};
pub use model::*;
pub use pack::Pack;
pub use png_file::{Image, PngFile, decode_png};
pub use problem::{Place, Problem, Severity, printable};
pub use quoting::{TextPiece, text_pieces, with_values};
pub use replacements::Collision;
pub use schema::{Schema, Writer};
pub use sound::Sound;
pub use spelling::did_you_mean;
pub use waydown_plugin::digging::Grid;
pub use written::{Vocabulary, Word, Written};
