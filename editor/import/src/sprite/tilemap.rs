//! A cel of a tilemap layer, as pixels.

use std::cell::OnceCell;

use aseprite_loader::binary::chunks::cel::CelContent;
use aseprite_loader::binary::chunks::tileset::{TilesetChunk, TilesetFlags};
use flate2::bufread::ZlibDecoder;

use crate::inflate;

pub struct Tileset<'a> {
    pub chunk: TilesetChunk<'a>,
    /// Each tile below the last. Decompressed once, however many cels use it.
    pixels: OnceCell<Result<Vec<u8>, String>>,
}

impl<'a> Tileset<'a> {
    pub fn new(chunk: TilesetChunk<'a>) -> Self {
        Self { chunk, pixels: OnceCell::new() }
    }

    pub fn pixel_count(&self) -> u64 {
        let TilesetChunk { width, height, number_of_tiles, .. } = self.chunk;
        u64::from(width) * u64::from(height) * u64::from(number_of_tiles)
    }

    fn pixels(&self, pixel_bytes: usize) -> Result<&[u8], String> {
        let data = self.chunk.tiles.as_ref().map_or(&[][..], |it| it.data);
        let size = self.pixel_count() as usize * pixel_bytes;
        let pixels = self.pixels.get_or_init(|| inflate::exactly(ZlibDecoder::new(data), size));
        pixels.as_deref().map_err(|fault| format!("has a tileset that {fault}"))
    }
}

#[derive(Clone, Copy)]
pub struct Tilemap<'a> {
    tileset: &'a Tileset<'a>,
    /// In tiles.
    size: (u32, u32),
    bits: u16,
    id_mask: u32,
    /// Across, down and along the diagonal.
    flip_masks: [u32; 3],
    pub data: &'a [u8],
}

impl<'a> Tilemap<'a> {
    pub fn new(content: &CelContent<'a>, tileset: &'a Tileset<'a>) -> Option<Self> {
        let CelContent::CompressedTilemap {
            width,
            height,
            bits_per_tile: bits,
            bitmask_tile_id: id_mask,
            // The file has X before Y, and `aseprite-loader` reads them the other way round.
            bitmask_y_flip: across,
            bitmask_x_flip: down,
            bitmask_diagonal_flip: diagonal,
            data,
        } = *content
        else {
            return None;
        };
        let (size, flip_masks) = ((width.into(), height.into()), [across, down, diagonal]);
        Some(Self { tileset, size, bits, id_mask, flip_masks, data })
    }

    /// In pixels.
    pub fn size(&self) -> (u32, u32) {
        let tile = &self.tileset.chunk;
        (self.size.0 * u32::from(tile.width), self.size.1 * u32::from(tile.height))
    }

    /// Calls `draw` with the place and the bytes of each pixel that has a tile.
    pub fn pixels(
        &self,
        pixel_bytes: usize,
        mut draw: impl FnMut(i32, i32, &[u8]),
    ) -> Result<(), String> {
        if self.bits != 32 {
            return Err(format!("has tiles of {} bits, where Aseprite writes 32", self.bits));
        }
        let (set, pictures) = (&self.tileset.chunk, self.tileset.pixels(pixel_bytes)?);
        let (width, height) = (u32::from(set.width), u32::from(set.height));
        let tiles = inflate::exactly(
            ZlibDecoder::new(self.data),
            (self.size.0 * self.size.1) as usize * 4,
        )?;
        for (index, tile) in (0..).zip(tiles.as_chunks().0) {
            let tile = u32::from_le_bytes(*tile);
            let id = tile & self.id_mask;
            if id >= set.number_of_tiles
                || (id == 0 && set.flags.contains(TilesetFlags::TILE_0_EMPTY))
            {
                continue;
            }
            let [across, down, diagonal] = self.flip_masks.map(|mask| tile & mask != 0);
            let (left, top) = (index % self.size.0 * width, index / self.size.0 * height);
            for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
                let from =
                    (if across { width - 1 - x } else { x }, if down { height - 1 - y } else { y });
                let (u, v) = if diagonal { (from.1, from.0) } else { from };
                if u < width && v < height {
                    let start = ((id * height + v) * width + u) as usize * pixel_bytes;
                    draw((left + x) as i32, (top + y) as i32, &pictures[start..][..pixel_bytes]);
                }
            }
        }
        Ok(())
    }
}
