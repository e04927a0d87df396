//! A Tiled tileset by itself, as a sheet of equal cells.

use std::collections::BTreeMap;
use std::path::PathBuf;

use waydown_content::limits::IMAGE_SIDE;
use waydown_content::{Image, Sheet};

use super::element::Element;
use super::layers::says_wall;
use super::tileset::Tileset;
use crate::error::at_most;
use crate::files::{file_name, read_png};
use crate::{Cause, ImportError, Notes, limits};

/// Cells to a row.
const COLUMNS: u32 = 8;

#[derive(Debug)]
pub struct TileArt {
    /// A cell for each tile, in order, with no margin or spacing.
    pub sheet: Sheet,
    /// The cells whose classes say that they are floor, and those that say wall.
    pub floors: Vec<u32>,
    pub walls: Vec<u32>,
    pub notes: Notes,
    /// Its images.
    pub(crate) parts: Vec<PathBuf>,
}

impl TileArt {
    pub(super) fn read(root: Element) -> Result<Self, ImportError> {
        let tileset = Tileset::read(root)?;
        let tiles: Vec<u32> = tileset.tiles().take(limits::TILE_KINDS + 1).collect();
        at_most(tiles.len() as u64, limits::TILE_KINDS as u64, "tiles")
            .map_err(|it| root.error(it))?;
        let (count, (width, height)) = (tiles.len() as u32, tileset.tile_size);
        if count == 0 || width.min(height) == 0 {
            return Err(root.damaged("this tileset has no tiles"));
        }
        let columns = count.isqrt().max(COLUMNS).min(count).min(IMAGE_SIDE / width);
        if columns == 0 || count.div_ceil(columns) > IMAGE_SIDE / height {
            return Err(
                root.error(Cause::SheetTooLarge { frames: tiles.len(), size: (width, height) })
            );
        }

        let mut by_image: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (cell, picture) in
            (0..).zip(&tiles).filter_map(|(cell, &it)| Some((cell, tileset.picture(it)?)))
        {
            by_image.entry(picture.image).or_default().push((cell, picture.crop));
        }
        let (mut sheet, mut pixels) =
            (Image::new(columns * width, count.div_ceil(columns) * height), 0);
        for (path, cells) in &by_image {
            let image = read_png(path)
                .map_err(|why| root.error(Cause::TilesetImage { name: file_name(path), why }))?;
            pixels += u64::from(image.width() * image.height());
            at_most(pixels, limits::CEL_PIXELS, "pixels in its images")
                .map_err(|it| root.error(it))?;
            for (cell, crop) in cells {
                let [x, y, own_width, own_height] =
                    crop.unwrap_or([0, 0, image.width(), image.height()]);
                let tile = image::imageops::crop_imm(
                    &image,
                    x,
                    y,
                    own_width.min(width),
                    own_height.min(height),
                )
                .to_image();
                // Tiled stands a small tile on the bottom left.
                let (left, top) =
                    (cell % columns * width, (cell / columns + 1) * height - tile.height());
                image::imageops::replace(&mut sheet, &tile, left.into(), top.into());
            }
        }
        let saying = |is_wall| {
            let cells =
                (0..).zip(&tiles).filter(|(_, it)| says_wall(tileset.class(**it)) == Some(is_wall));
            cells.map(|(cell, _)| cell).collect()
        };
        let mut notes = Notes::default();
        notes.add("only the tiles' pictures and classes come in");
        Ok(Self {
            sheet: Sheet { image: sheet.into(), cell_size: (width, height) },
            floors: saying(false),
            walls: saying(true),
            notes,
            parts: by_image.into_keys().map(|it| it.to_path_buf()).collect(),
        })
    }
}
