//! Frames laid out in a grid, and that grid as a PNG.

use std::io::Cursor;

use crate::palette::CLEAR;
use crate::raster::{Raster, Size};

const COLUMNS: usize = 8;

#[derive(Debug, PartialEq)]
pub struct Sheet {
    width: u32,
    height: u32,
    rgba: Vec<u8>,
}

impl Sheet {
    pub fn new(size: Size, frames: &[Raster]) -> Self {
        let columns = frames.len().clamp(1, COLUMNS);
        let mut rgba = Vec::new();
        for row in frames.chunks(columns) {
            for y in 0..size.height {
                for frame in (0..columns).map(|column| row.get(column)) {
                    let pixel = |x| frame.map_or(CLEAR, |frame| frame.at((x, y)));
                    rgba.extend((0..size.width).flat_map(pixel));
                }
            }
        }
        let width = columns as u32 * size.width as u32;
        let height = frames.len().div_ceil(columns) as u32 * size.height as u32;
        Self { width, height, rgba }
    }

    pub fn encode(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width, self.height);
        encoder.set_color(png::ColorType::Rgba);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.rgba)?;
        writer.finish()?;
        Ok(bytes)
    }

    /// Compares pixels, not bytes, which change with the compressor's version.
    pub fn matches(&self, png: &[u8]) -> bool {
        let Ok(mut reader) = png::Decoder::new(Cursor::new(png)).read_info() else { return false };
        let mut rgba = vec![0; self.rgba.len()];
        reader.info().size() == (self.width, self.height)
            && reader.next_frame(&mut rgba).is_ok()
            && rgba == self.rgba
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dot() -> Raster {
        Raster::from_iter([((0, 0), [255; 4])])
    }

    #[test]
    fn the_ninth_frame_starts_a_second_row() {
        let mut frames = vec![Raster::default(); 8];
        frames.push(dot());
        let sheet = Sheet::new(Size::default(), &frames);
        assert_eq!((sheet.width, sheet.height), (128, 32));
        assert_eq!(sheet.rgba.iter().position(|&byte| byte != 0), Some(128 * 16 * 4));
    }

    #[test]
    fn cells_take_the_drawings_size() {
        let sheet = Sheet::new(Size { width: 24, height: 32 }, &[Raster::default(), dot()]);
        assert_eq!((sheet.width, sheet.height, sheet.rgba.len()), (48, 32, 48 * 32 * 4));
        assert_eq!(sheet.rgba.iter().position(|&byte| byte != 0), Some(24 * 4));
    }

    #[test]
    fn a_sheet_matches_only_its_own_png() {
        let sheet = Sheet::new(Size::default(), &[dot()]);
        assert!(sheet.matches(&sheet.encode().unwrap()));
        assert!(
            !sheet.matches(&Sheet::new(Size::default(), &[Raster::default()]).encode().unwrap())
        );
        assert!(!sheet.matches(b"not a PNG"));
    }
}
