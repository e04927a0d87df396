//! An image that is cut into cells, for a sprite or a tileset.

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use crate::codec::{Pair, Png};
use crate::keys::{Group, Record};
use crate::limits::IMAGE_SIDE;
use crate::read::{Fields, Reader};
use crate::{Image, PngFile};

/// An image cut into cells, which count from 0, row by row.
#[derive(Clone, Debug)]
pub struct Sheet {
    pub image: Arc<Image>,
    pub cell_size: (u32, u32),
}

impl Sheet {
    /// An image as one cell.
    pub fn whole(image: impl Into<Arc<Image>>) -> Self {
        let image = image.into();
        Self { cell_size: image.dimensions(), image }
    }

    pub fn cells(&self) -> u32 {
        cells_in(self.image.dimensions(), self.cell_size)
    }

    /// The top left pixel of a cell.
    pub fn corner(&self, cell: u32) -> (u32, u32) {
        (cell % self.columns() * self.cell_size.0, cell / self.columns() * self.cell_size.1)
    }

    pub fn columns(&self) -> u32 {
        self.image.width() / self.cell_size.0
    }
}

fn cells_in((width, height): (u32, u32), cell_size: (u32, u32)) -> u32 {
    (width / cell_size.0) * (height / cell_size.1)
}

/// A [`Sheet`] whose image is decoded when it is first drawn.
#[derive(Clone, Debug)]
pub struct LazySheet {
    file: Arc<PngFile>,
    pub cell_size: (u32, u32),
    decoded: OnceLock<Sheet>,
}

impl LazySheet {
    pub fn cells(&self) -> u32 {
        cells_in(self.file.size(), self.cell_size)
    }
}

impl Deref for LazySheet {
    type Target = Sheet;

    fn deref(&self) -> &Sheet {
        let decode = || Sheet { image: self.file.pixels().clone(), cell_size: self.cell_size };
        self.decoded.get_or_init(decode)
    }
}

impl From<Sheet> for LazySheet {
    fn from(Sheet { image, cell_size }: Sheet) -> Self {
        Self { file: Arc::new(image.into()), cell_size, decoded: OnceLock::new() }
    }
}

#[derive(Record)]
pub struct SheetKeys {
    /// A PNG in the pack, from this file's folder.
    #[key(Png, required)]
    image: Arc<PngFile>,
    /// Slices the image: the width and height of a cell.
    #[key(Pair::size(1, IMAGE_SIDE as i32), name = "frame_size", required, only = Sprite)]
    #[key(Pair::size(1, IMAGE_SIDE as i32), name = "tile_size", required, only = Tileset)]
    cell_size: (i32, i32),
}

impl Group for SheetKeys {
    type Model = LazySheet;

    fn into_model(self, reader: &mut Reader, fields: &Fields) -> Option<LazySheet> {
        let Self { image, cell_size: (width, height) } = self;
        let cell_size = (width as u32, height as u32);
        let sheet = LazySheet { file: image, cell_size, decoded: OnceLock::new() };
        if sheet.cells() == 0 {
            let key = if fields.has(Self::FRAME_SIZE) { Self::FRAME_SIZE } else { Self::TILE_SIZE };
            let (width, height) = sheet.file.size();
            let cause = format!("this is larger than the image, which is {width} x {height}");
            return reader.refuse(fields.place_of(key), cause);
        }
        reader.within.cells = Some(sheet.cells());
        Some(sheet)
    }

    fn from_model(LazySheet { file, cell_size: (width, height), .. }: &LazySheet) -> Self {
        Self { image: file.clone(), cell_size: (*width as i32, *height as i32) }
    }
}
