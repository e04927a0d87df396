//! Why a file cannot be imported, and what to do about it.

use std::fmt;
use std::path::{Path, PathBuf};

use waydown_content::limits::{IMAGE_SIDE, LAYOUT_SIDE};
use waydown_content::{FileError, printable};

use crate::notes::shortened;

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error("{0}")]
    File(FileError),
    #[error(
        "this sort of file cannot be imported; use Aseprite's .aseprite, .ase or .json, or Tiled's .tmx, .tmj, .tsx, .tsj or .json"
    )]
    UnknownFormat,
    #[error("{0}, so the file is damaged or of another sort; save it again from Aseprite")]
    DamagedSprite(String),
    #[error("{0}; export the sheet again from Aseprite, with JSON Data")]
    DamagedSheet(String),
    #[error("{0}; open the map in Tiled, and save it again")]
    DamagedMap(String),
    #[error(
        "the tilemap layer `{0}` has its tiles in another file; in Aseprite, convert it to a plain layer, or export a sprite sheet with JSON and import that"
    )]
    ExternalTiles(String),
    #[error("its frames have different sizes, {} x {} and {} x {}, so it is an atlas of several sprites; export one sprite at a time", .0.0, .0.1, .1.0, .1.1)]
    Atlas((u32, u32), (u32, u32)),
    #[error(
        "its tags do not match its frames, and the frames' names do not show why, as with a range of frames, Ignore Empty, several sprites or another Item Filename; export all frames of one sprite with the usual Item Filename, or import the .aseprite file"
    )]
    UnclearFrames,
    #[error(
        "Split Grid has cut up the frames that its tags count; export the sheet without Split Grid"
    )]
    SplitGrid,
    #[error("frame {0} is stored rotated, which cannot be read; export the sheet without rotation")]
    RotatedFrame(usize),
    #[error("its image `{name}` cannot be used: {why}; put the sheet's PNG beside this file")]
    SheetImage { name: String, why: String },
    #[error("{frames} frames of {} x {} do not fit in an image of {IMAGE_SIDE} x {IMAGE_SIDE}, which is the limit; use fewer or smaller frames", size.0, size.1)]
    SheetTooLarge { frames: usize, size: (u32, u32) },
    #[error(
        "its image `{name}` cannot be used: {why}; put it, as a PNG, where the tileset expects it"
    )]
    TilesetImage { name: String, why: String },
    #[error(
        "the map needs `{name}`, but {why}; put it where the map expects it, or embed it in the map"
    )]
    MissingPart { name: String, why: FileError },
    #[error("the map is {0}, but a room is a square grid; draw it as an orthogonal map")]
    NotOrthogonal(String),
    #[error(
        "this is {0} x {1} tiles, but a room may be at most {LAYOUT_SIDE} x {LAYOUT_SIDE}, which is the limit; crop or split the map"
    )]
    MapTooLarge(i64, i64),
    #[error("it has more than {most} {what}, which is the limit; remove some, or split the file")]
    TooMany { what: &'static str, most: u64 },
}

impl Cause {
    pub(crate) fn of(self, file: &Path) -> ImportError {
        ImportError { file: file.to_owned(), place: None, cause: self }
    }

    pub(crate) fn at(self, file: &Path, line: u32, column: u32) -> ImportError {
        ImportError { place: Some((line, column)), ..self.of(file) }
    }
}

/// `cause` gets what is wrong, without its place.
pub(crate) fn json_fault(
    file: &Path,
    error: &serde_json::Error,
    cause: impl FnOnce(String) -> Cause,
) -> ImportError {
    let (message, line, column) = (error.to_string(), error.line(), error.column());
    let fault = shortened(message.trim_end_matches(&format!(" at line {line} column {column}")));
    cause(fault).at(file, line as u32, column.max(1) as u32)
}

pub(crate) fn at_most(count: u64, most: u64, what: &'static str) -> Result<(), Cause> {
    if count > most { Err(Cause::TooMany { what, most }) } else { Ok(()) }
}

/// Prints as `file:line:column: error: cause`, with control characters escaped.
#[derive(Debug)]
pub struct ImportError {
    pub file: PathBuf,
    /// A line and a column. In a binary file, the cause names the frame or the layer.
    pub place: Option<(u32, u32)>,
    pub cause: Cause,
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let place =
            self.place.map(|(line, column)| format!(":{line}:{column}")).unwrap_or_default();
        f.write_str(&printable(&format!("{}{place}: error: {}", self.file.display(), self.cause)))
    }
}

impl std::error::Error for ImportError {}
