//! A pack's images, each decoded once.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::Arc;

use image::{ImageError, ImageFormat, ImageReader, Limits};

use crate::limits::{BINARY_BYTES, IMAGE_SIDE};
use crate::{FileError, Image, PackFiles, did_you_mean};

pub struct Images<'a> {
    files: &'a PackFiles,
    decoded: RefCell<BTreeMap<String, Result<Arc<Image>, String>>>,
}

impl<'a> Images<'a> {
    pub fn new(files: &'a PackFiles) -> Self {
        Self { files, decoded: RefCell::default() }
    }

    /// The image at `relative`, as a file in `folder` names it.
    pub fn get(&self, folder: &str, relative: &str) -> Result<Arc<Image>, String> {
        let path = PackFiles::join(folder, relative).map_err(|cause| cause.to_string())?;
        let mut decoded = self.decoded.borrow_mut();
        decoded.entry(path).or_insert_with_key(|path| self.decode(path).map(Arc::new)).clone()
    }

    fn decode(&self, path: &str) -> Result<Image, String> {
        match self.files.read(path, BINARY_BYTES) {
            Ok(bytes) => decode_png(&bytes),
            Err(cause @ FileError::Missing) => {
                let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
                let others = self.files.list(folder).unwrap_or_default();
                let images = others
                    .iter()
                    .map(String::as_str)
                    .filter(|other| *other != name && other.to_lowercase().ends_with(".png"));
                Err(format!("{cause}{}", did_you_mean(name, images)))
            }
            Err(cause) => Err(cause.to_string()),
        }
    }
}

/// Refuses an image that is past the limit before it decodes any of it.
pub fn decode_png(bytes: &[u8]) -> Result<Image, String> {
    let mut reader = ImageReader::with_format(Cursor::new(bytes), ImageFormat::Png);
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(IMAGE_SIDE), Some(IMAGE_SIDE));
    reader.limits(limits);
    reader.decode().map(|image| image.into_rgba8()).map_err(|error| match error {
        ImageError::Limits(_) => {
            format!("it is larger than the limit of {IMAGE_SIDE} x {IMAGE_SIDE}")
        }
        other => format!("it is not a whole PNG ({other})"),
    })
}
