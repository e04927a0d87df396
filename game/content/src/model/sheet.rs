//! An image that is cut into cells, for a sprite or a tileset.

use std::sync::Arc;

use crate::codec::{Pair, Png};
use crate::keys::{Group, Record};
use crate::limits::IMAGE_SIDE;
use crate::read::{Fields, Reader};

pub type Image = image::RgbaImage;

/// An image cut into cells, which count from 0, row by row.
#[derive(Clone, Debug)]
pub struct Sheet {
    pub image: Arc<Image>,
    pub cell_size: (u32, u32),
}

impl Sheet {
    pub fn cells(&self) -> u32 {
        self.columns() * (self.image.height() / self.cell_size.1)
    }

    /// The top left pixel of a cell.
    pub fn corner(&self, cell: u32) -> (u32, u32) {
        (cell % self.columns() * self.cell_size.0, cell / self.columns() * self.cell_size.1)
    }

    fn columns(&self) -> u32 {
        self.image.width() / self.cell_size.0
    }
}

#[derive(Record)]
pub struct SheetKeys {
    /// A PNG in the pack, from this file's folder.
    #[key(Png, required)]
    image: Arc<Image>,
    /// Slices the image: the width and height of a cell.
    #[key(Pair::size(1, IMAGE_SIDE as i32), name = "frame_size", required, only = Sprite)]
    #[key(Pair::size(1, IMAGE_SIDE as i32), name = "tile_size", required, only = Tileset)]
    cell_size: (i32, i32),
}

impl Group for SheetKeys {
    type Model = Sheet;

    fn into_model(self, reader: &mut Reader, fields: &Fields) -> Option<Sheet> {
        let Self { image, cell_size: (width, height) } = self;
        let sheet = Sheet { image, cell_size: (width as u32, height as u32) };
        if sheet.cells() == 0 {
            let key = if fields.has(Self::FRAME_SIZE) { Self::FRAME_SIZE } else { Self::TILE_SIZE };
            let (width, height) = sheet.image.dimensions();
            let cause = format!("this is larger than the image, which is {width} x {height}");
            return reader.refuse(fields.place_of(key), cause);
        }
        reader.within.cells = Some(sheet.cells());
        Some(sheet)
    }

    fn from_model(Sheet { image, cell_size: (width, height) }: &Sheet) -> Self {
        Self { image: image.clone(), cell_size: (*width as i32, *height as i32) }
    }
}
