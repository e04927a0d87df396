//! The YAML model: what packs say, read and checked.
//!
//! [`PackFiles`] gives a pack's bytes, [`Manifest`] its `pack.yaml`, and [`Catalog::with_pack`] reads
//! the rest. Whatever is wrong comes back as [`Problem`]s that name file, line, column and cause.

#![forbid(unsafe_code)]

mod catalog;
mod command;
mod files;
mod grid;
mod id;
pub mod limits;
mod model;
mod names;
mod problem;
mod read;
mod sound;
pub mod yaml;

pub use catalog::{Catalog, Pack};
pub use command::{Command, Moves};
pub use files::{FileError, PackFiles, read_file};
pub use grid::Grid;
pub use id::Id;
pub use model::*;
pub use names::{Category, did_you_mean};
pub use problem::{Place, Problem, Severity, printable};
pub use read::{decode_png, yaml_stem};
pub use sound::Sound;
