//! Writes native Aseprite files.

use crate::zlib;

pub type Chunk = Vec<u8>;

pub const RGBA: u16 = 32;
pub const GREY: u16 = 16;
pub const INDEXED: u16 = 8;

fn words(values: &[u16]) -> Vec<u8> {
    values.iter().flat_map(|it| it.to_le_bytes()).collect()
}

fn text(text: &str) -> Vec<u8> {
    [&words(&[text.len() as u16]), text.as_bytes()].concat()
}

fn sized(body: &[u8]) -> Vec<u8> {
    [&(body.len() as u32 + 4).to_le_bytes(), body].concat()
}

pub fn chunk(kind: u16, parts: &[&[u8]]) -> Chunk {
    sized(&[words(&[kind]), parts.concat()].concat())
}

/// Frame N lasts 10 * (N + 1) ms, and entry 0 of the palette is the transparent one.
pub fn file((width, height): (u16, u16), depth: u16, frames: &[Vec<Chunk>]) -> Vec<u8> {
    let mut body = words(&[0xa5e0, frames.len() as u16, width, height, depth, 3]);
    body.resize(124, 0);
    for (number, chunks) in (1..).zip(frames) {
        let head = words(&[0xf1fa, chunks.len() as u16, 10 * number, 0, 0, 0]);
        body.extend(sized(&[head, chunks.concat()].concat()));
    }
    sized(&body)
}

/// Flag 1 says that layers have opacity, and 2 that groups are composed apart. `file` sets both.
pub fn with_flags(flags: u8, mut file: Vec<u8>) -> Vec<u8> {
    file[14] = flags;
    file
}

#[derive(Clone, Copy)]
pub struct Layer {
    pub flags: u16,
    pub kind: u16,
    pub depth: u16,
    pub mode: u16,
    pub opacity: u8,
}

pub const LAYER: Layer = Layer { flags: 1, kind: 0, depth: 0, mode: 0, opacity: 255 };

impl Layer {
    pub fn named(self, name: &str) -> Chunk {
        let head = words(&[self.flags, self.kind, self.depth, 0, 0, self.mode]);
        chunk(0x2004, &[&head, &[self.opacity, 0, 0, 0], &text(name), &[0; 4]])
    }
}

#[derive(Clone, Copy)]
pub struct Cel {
    pub layer: u16,
    pub x: i16,
    pub opacity: u8,
    pub z: i16,
}

pub fn on(layer: u16) -> Cel {
    Cel { layer, x: 0, opacity: 255, z: 0 }
}

impl Cel {
    fn holding(self, kind: u16, content: &[&[u8]]) -> Chunk {
        let place = words(&[self.layer, self.x as u16, 0]);
        chunk(
            0x2005,
            &[&place, &[self.opacity], &words(&[kind, self.z as u16]), &[0; 5], &content.concat()],
        )
    }

    pub fn row<const BYTES: usize>(self, pixels: &[[u8; BYTES]]) -> Chunk {
        self.compressed((pixels.len() as u16, 1), &zlib(pixels.as_flattened()))
    }

    pub fn compressed(self, (width, height): (u16, u16), data: &[u8]) -> Chunk {
        self.holding(2, &[&words(&[width, height]), data])
    }

    pub fn raw(self, pixel: [u8; 4]) -> Chunk {
        self.holding(0, &[&words(&[1, 1]), &pixel])
    }

    /// One row of tiles, each with its flips in its top three bits: X, Y and the diagonal.
    pub fn tiles(self, tiles: &[u32]) -> Chunk {
        let masks = [0x1fff_ffff_u32, 1 << 31, 1 << 30, 1 << 29].map(u32::to_le_bytes);
        let data: Vec<u8> = tiles.iter().flat_map(|it| it.to_le_bytes()).collect();
        self.holding(
            3,
            &[&words(&[tiles.len() as u16, 1, 32]), masks.as_flattened(), &[0; 10], &zlib(&data)],
        )
    }

    pub fn linked(self, frame: u16) -> Chunk {
        self.holding(1, &[&words(&[frame])])
    }
}

/// Each has a name, its first and last frames, a direction and a repeat count.
pub fn tags(tags: &[(&str, u16, u16, u8, u16)]) -> Chunk {
    let each = tags.iter().flat_map(|&(name, from, to, direction, repeat)| {
        [words(&[from, to]), vec![direction], words(&[repeat]), vec![0; 10], text(name)].concat()
    });
    chunk(0x2018, &[&words(&[tags.len() as u16]), &[0; 8], &each.collect::<Vec<_>>()])
}

pub fn palette(first: u16, colours: &[[u8; 4]]) -> Chunk {
    let end = first + colours.len() as u16;
    let entries: Vec<u8> = colours.iter().flat_map(|it| [&[0, 0], &it[..]].concat()).collect();
    chunk(0x2019, &[&words(&[end, 0, first, 0, end - 1, 0]), &[0; 8], &entries])
}

/// Tileset 0, of square tiles. Without any pixels, they are in another file.
pub fn tileset(side: u16, count: u16, pixels: &[u8]) -> Chunk {
    let (flags, data) = if pixels.is_empty() { (5, vec![0; 4]) } else { (6, zlib(pixels)) };
    let head = words(&[0, 0, flags, 0, count, 0, side, side, 1]);
    chunk(0x2023, &[&head, &[0; 14], &text("set"), &(data.len() as u32).to_le_bytes(), &data])
}
