//! A PNG, which is decoded only when its pixels are needed.

use std::fmt;
use std::io::Cursor;
use std::sync::{Arc, OnceLock};

use image::{ImageError, ImageFormat, ImageReader, Limits, Rgba};
use png::{Decoder, DecodingError, Transformations};

use crate::limits::IMAGE_SIDE;

pub type Image = image::RgbaImage;

/// Drawn in place of pixels that turn out to be damaged.
const MAGENTA: Rgba<u8> = Rgba([255, 0, 255, 255]);

pub struct PngFile {
    bytes: Vec<u8>,
    size: (u32, u32),
    pixels: OnceLock<Arc<Image>>,
}

impl PngFile {
    /// Bytes from the start of the file that hold its width and height.
    pub(crate) const HEADER_BYTES: u64 = 33;

    /// Refuses one that is too large, is cut short or fails a checksum.
    pub(crate) fn new(bytes: Vec<u8>) -> Result<Self, String> {
        let file = Self { size: Self::size_in(&bytes)?, bytes, pixels: OnceLock::new() };
        // This inflates nothing. It also fails on damage after the last pixel, which does no harm.
        if file.reader().and_then(|mut it| it.finish()).is_err() {
            file.verify()?;
        }
        Ok(file)
    }

    pub(crate) fn size_in(header: &[u8]) -> Result<(u32, u32), String> {
        let mut decoder = Decoder::new(Cursor::new(header));
        let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
        if width.max(height) > IMAGE_SIDE { Err(too_large()) } else { Ok((width, height)) }
    }

    pub fn size(&self) -> (u32, u32) {
        self.size
    }

    /// Decodes every row, and keeps none.
    pub fn verify(&self) -> Result<(), String> {
        let mut reader = self.reader().map_err(damaged)?;
        while reader.next_row().map_err(damaged)?.is_some() {}
        Ok(())
    }

    pub fn pixels(&self) -> &Arc<Image> {
        let stand_in = |_| Image::from_pixel(self.size.0, self.size.1, MAGENTA);
        self.pixels.get_or_init(|| Arc::new(decode_png(&self.bytes).unwrap_or_else(stand_in)))
    }

    pub fn is_decoded(&self) -> bool {
        self.pixels.get().is_some()
    }

    fn reader(&self) -> Result<png::Reader<Cursor<&[u8]>>, DecodingError> {
        let mut decoder = Decoder::new(Cursor::new(&self.bytes[..]));
        decoder.set_transformations(Transformations::EXPAND);
        decoder.read_info()
    }
}

impl From<Arc<Image>> for PngFile {
    fn from(image: Arc<Image>) -> Self {
        Self { bytes: Vec::new(), size: image.dimensions(), pixels: image.into() }
    }
}

impl fmt::Debug for PngFile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a PNG of {} x {}", self.size.0, self.size.1)
    }
}

/// Refuses an image that is past the limit before it decodes any of it.
pub fn decode_png(bytes: &[u8]) -> Result<Image, String> {
    let mut reader = ImageReader::with_format(Cursor::new(bytes), ImageFormat::Png);
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(IMAGE_SIDE), Some(IMAGE_SIDE));
    reader.limits(limits);
    reader.decode().map(|image| image.into_rgba8()).map_err(|error| match error {
        ImageError::Limits(_) => too_large(),
        other => damaged(other),
    })
}

fn too_large() -> String {
    format!("it is larger than the limit of {IMAGE_SIDE} x {IMAGE_SIDE}")
}

fn damaged(cause: impl fmt::Display) -> String {
    format!("it is not a whole PNG ({cause})")
}
