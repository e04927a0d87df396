//! The files that an imported one needs beside it.

use std::path::Path;

use waydown_content::limits::BINARY_BYTES;
use waydown_content::{Image, decode_png, read_file};

use crate::notes::shortened;

/// For a note or an error.
pub fn file_name(path: &Path) -> String {
    shortened(&path.file_name().unwrap_or_default().to_string_lossy())
}

pub fn read_png(path: &Path) -> Result<Image, String> {
    decode_png(&read_file(path, BINARY_BYTES).map_err(|it| it.to_string())?)
}
