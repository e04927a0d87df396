//! The picture that stands for a pack on the Packs screen.

use crate::limits::{COVER_BYTES, COVER_SIDE};
use crate::{FileError, Image, PackFiles, PngFile, decode_png};

pub struct Cover;

impl Cover {
    pub const PATH: &str = "cover.png";

    /// `None` if the pack has no such file. It does not count in the pack's hash.
    pub fn read(files: &PackFiles) -> Option<Result<Image, String>> {
        match files.peek(Self::PATH, COVER_BYTES + 1) {
            Ok((_, bytes)) => Some(Self::decode(&bytes)),
            Err(FileError::Missing) => None,
            Err(cause) => Some(Err(cause.to_string())),
        }
    }

    pub fn decode(bytes: &[u8]) -> Result<Image, String> {
        if bytes.len() as u64 > COVER_BYTES {
            return Err(FileError::TooLarge(COVER_BYTES).to_string());
        }
        match PngFile::size_in(bytes)? {
            (width, height) if width.max(height) > COVER_SIDE => Err(format!(
                "it is {width} x {height}, and the limit for a cover is {COVER_SIDE} x {COVER_SIDE}"
            )),
            _ => decode_png(bytes),
        }
    }
}
