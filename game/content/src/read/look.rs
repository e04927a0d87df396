//! Reading frame tables and tilesets, with their images.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::Arc;

use image::{ImageError, ImageFormat, ImageReader, Limits};

use super::{Fields, Reader};
use crate::limits::{BINARY_BYTES, IMAGE_SIDE};
use crate::yaml::{Data, Entry, Node};
use crate::{
    Animation, Category, Colour, Id, Image, PackFiles, Play, Sheet, Sprite, Tileset, Worded,
    did_you_mean,
};

const RIMS: [&str; 8] =
    ["north", "north_east", "east", "south_east", "south", "south_west", "west", "north_west"];
const LONGEST_FRAME_MS: i32 = 600_000;

/// A pack's images, each decoded once.
pub struct Images<'a> {
    files: &'a PackFiles,
    decoded: BTreeMap<String, Result<Arc<Image>, String>>,
}

impl<'a> Images<'a> {
    pub fn new(files: &'a PackFiles) -> Self {
        Self { files, decoded: BTreeMap::new() }
    }

    fn get(&mut self, folder: &str, relative: &str) -> Result<Arc<Image>, String> {
        let path = PackFiles::join(folder, relative).map_err(|cause| cause.to_string())?;
        self.decoded
            .entry(path)
            .or_insert_with_key(|path| decode(self.files, path).map(Arc::new))
            .clone()
    }
}

fn decode(files: &PackFiles, path: &str) -> Result<Image, String> {
    let bytes = files.read(path, BINARY_BYTES).map_err(|cause| {
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
        let others = files.list(folder).unwrap_or_default();
        let images = others
            .iter()
            .map(String::as_str)
            .filter(|other| *other != name && other.to_lowercase().ends_with(".png"));
        format!(
            "{cause}{}",
            if matches!(cause, crate::FileError::Missing) {
                did_you_mean(name, images)
            } else {
                String::new()
            }
        )
    })?;
    decode_png(&bytes)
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

impl Reader<'_> {
    pub fn sprite(&mut self, id: Id, fields: &mut Fields, images: &mut Images) -> Option<Sprite> {
        let sheet = self.sheet(fields, "frame_size", "sprites", images);
        let faces_left = fields
            .get("faces")
            .and_then(|node| self.word(node, &[("left", true), ("right", false)]))
            .unwrap_or(false);
        let side = IMAGE_SIDE as i32;
        let origin = fields
            .get("origin")
            .and_then(|node| self.pair(node, -side..=side, "a pixel, `[x, y]`"));
        let scale =
            fields.get("scale").and_then(|node| self.decimal(node, 0.001..=64.0)).unwrap_or(1.0)
                as f32;
        let shadow = self.flag_or(fields, "shadow", true);
        let table = fields.need("animations")?;
        if table.entries().is_empty() {
            return self
                .expected(table, "a map of animations, such as `idle: {frames: [0], ms: 100}`");
        }
        let animations: Vec<_> = table
            .entries()
            .iter()
            .map(|entry| self.animation(entry, table, sheet.as_ref()))
            .collect();
        let sheet = sheet?;
        let origin = origin
            .map_or((sheet.cell_size.0 as f32 / 2.0, sheet.cell_size.1 as f32), |(x, y)| {
                (x as f32, y as f32)
            });
        Some(Sprite {
            id,
            sheet,
            animations: animations.into_iter().collect::<Option<_>>()?,
            faces_left,
            origin,
            scale,
            shadow,
        })
    }

    pub fn tileset(&mut self, id: Id, fields: &mut Fields, images: &mut Images) -> Option<Tileset> {
        let sheet = self.sheet(fields, "tile_size", "tilesets", images);
        let [floor, face] =
            ["floor", "face"].map(|key| self.cells(fields.need(key)?, sheet.as_ref()));
        let top =
            fields.get("top").and_then(|node| self.cells(node, sheet.as_ref())).or(face.clone());
        let shade = fields.get("shade").and_then(|node| self.cell(node, sheet.as_ref()));
        let rims = fields.get("rims").and_then(|node| {
            self.map(node, |reader, fields| {
                Some(RIMS.map(|key| reader.cell(fields.get(key)?, sheet.as_ref())))
            })
        });
        let sconce = fields.get("sconce").and_then(|node| self.id(node, Category::Sprite));
        let sconce_light = self.colour_or(fields, "sconce_light", Colour::hex(0xff9a4a));
        let light = self.colour_or(fields, "light", Colour::hex(0xffe6c4));
        Some(Tileset {
            id,
            sheet: sheet?,
            floor: floor?,
            face: face?,
            top: top?,
            shade,
            rims: rims.unwrap_or_default(),
            sconce,
            sconce_light,
            light,
        })
    }

    fn sheet(
        &mut self,
        fields: &mut Fields,
        size_key: &'static str,
        folder: &str,
        images: &mut Images,
    ) -> Option<Sheet> {
        let image = fields.need("image").and_then(|node| {
            let path = self.text(node)?;
            images.get(folder, &path).map_or_else(
                |cause| self.error(node.mark, format!("cannot use the image `{path}`: {cause}")),
                Some,
            )
        });
        let node = fields.need(size_key)?;
        let (width, height) = self.pair(node, 1..=IMAGE_SIDE as i32, "`[width, height]`")?;
        let sheet = Sheet { image: image?, cell_size: (width as u32, height as u32) };
        if sheet.cells() == 0 {
            return self.error(
                node.mark,
                format!(
                    "this is larger than the image, which is {} x {}",
                    sheet.image.width(),
                    sheet.image.height()
                ),
            );
        }
        Some(sheet)
    }

    fn cell(&mut self, node: &Node, sheet: Option<&Sheet>) -> Option<u32> {
        let cell = self.number(node, 0..=(IMAGE_SIDE * IMAGE_SIDE) as i32)? as u32;
        match sheet.map(Sheet::cells) {
            Some(cells) if cell >= cells => self.error(
                node.mark,
                format!("there is no frame {cell}: the image has cells 0 to {}", cells - 1),
            ),
            _ => Some(cell),
        }
    }

    fn cells(&mut self, node: &Node, sheet: Option<&Sheet>) -> Option<Vec<u32>> {
        if node.items().is_empty() {
            return self.expected(node, "at least one cell");
        }
        self.list(node, |reader, item| reader.cell(item, sheet))
    }

    fn animation(
        &mut self,
        entry: &Entry,
        table: &Node,
        sheet: Option<&Sheet>,
    ) -> Option<Animation> {
        self.map(&entry.value, |reader, fields| {
            let name = entry.key.as_str();
            let cells = fields.need("frames").and_then(|node| reader.cells(node, sheet));
            let count = cells.as_ref().map(Vec::len);
            let times =
                fields.get("ms").map_or(Some(vec![100]), |node| reader.frame_times(node, count));
            let hit = fields
                .get("hit")
                .and_then(|node| reader.number(node, 0..=count? as i32 - 1))
                .map(|hit| hit as usize);
            let reverse = reader.flag_or(fields, "reverse", false);

            let then = fields.get("then").and_then(|node| reader.following(node, table));
            let (usual, usually_then) = Animation::usual(name, then.is_some());
            let stated = fields.get("play").and_then(|node| reader.word(node, Play::WORDS));
            let then =
                then.or_else(|| usually_then.filter(|_| stated.is_none()).map(str::to_owned));

            let frames = cells?.into_iter().zip(times?.into_iter().cycle()).collect();
            Some(Animation {
                name: name.to_owned(),
                frames,
                play: stated.unwrap_or(usual),
                then,
                reverse,
                hit,
            })
        })
    }

    fn frame_times(&mut self, node: &Node, frames: Option<usize>) -> Option<Vec<u32>> {
        let times = self
            .list(node, |reader, item| Some(reader.number(item, 1..=LONGEST_FRAME_MS)? as u32))?;
        match frames {
            Some(frames) if matches!(node.data, Data::List(_)) && times.len() != frames => {
                self.error(node.mark, format!("`ms` has {} times for {frames} frames; give one number, or one for each frame", times.len()))
            }
            _ => Some(times),
        }
    }

    fn following(&mut self, node: &Node, table: &Node) -> Option<String> {
        let name = self.text(node)?;
        if name == "idle" || table.get(&name).is_some() {
            return Some(name);
        }
        let hint = did_you_mean(&name, table.entries().iter().map(|entry| entry.key.as_str()));
        self.error(node.mark, format!("there is no animation `{name}` in this table{hint}"))
    }
}
