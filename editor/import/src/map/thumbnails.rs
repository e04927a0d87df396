//! Small pictures of a map's tiles, to choose walls by.

use std::collections::BTreeMap;
use std::sync::Arc;

use image::imageops::{self, FilterType};
use waydown_content::{Image, Sheet, decode_png, read_file};

use super::grid::Map;
use crate::limits;

const SIDE: u32 = 32;
/// Tiles go without a picture once this many pixels have been handled, to keep the wait short.
const MOST_PIXELS: u64 = 128 << 20;

impl Map {
    /// A cell for each kind, and whether it has a picture. Only a PNG gives one.
    pub fn thumbnails(&self) -> (Sheet, Vec<bool>) {
        let columns = (self.kinds.len() as u32).isqrt() + 1;
        let mut atlas = Image::new(columns * SIDE, columns * SIDE);
        let mut by_image: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (cell, kind) in (0..).zip(&self.kinds) {
            if let Some(picture) = &kind.picture {
                by_image.entry(&picture.image).or_default().push((cell, picture.crop));
            }
        }
        let (mut has_picture, mut handled) = (vec![false; self.kinds.len()], 0);
        for (path, cells) in by_image {
            let bytes = (handled < MOST_PIXELS)
                .then(|| read_file(path, limits::SOURCE_BYTES).ok())
                .flatten();
            let Some(image) = bytes.and_then(|it| decode_png(&it).ok()) else { continue };
            handled += u64::from(image.width() * image.height());
            for (cell, crop) in cells {
                let [x, y, width, height] = crop.unwrap_or([0, 0, image.width(), image.height()]);
                if x < image.width()
                    && y < image.height()
                    && width.min(height) > 0
                    && handled < MOST_PIXELS
                {
                    let tile = imageops::crop_imm(&image, x, y, width, height).to_image();
                    handled += u64::from(tile.width() * tile.height());
                    let small = imageops::resize(&tile, SIDE, SIDE, FilterType::Nearest);
                    imageops::replace(
                        &mut atlas,
                        &small,
                        (cell % columns * SIDE).into(),
                        (cell / columns * SIDE).into(),
                    );
                    has_picture[cell as usize] = true;
                }
            }
        }
        (Sheet { image: Arc::new(atlas), cell_size: (SIDE, SIDE) }, has_picture)
    }
}
