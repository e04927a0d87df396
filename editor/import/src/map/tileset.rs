//! Tilesets: each tile's class, and where its picture is.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use waydown_content::{FileError, read_file};

use super::xml::{self, Element};
use crate::notes::shortened;
use crate::{Cause, ImportError, limits};

/// The top four bits of a tile's id flip and turn it. Walls and floors ignore that.
const ID_BITS: u32 = 0x0fff_ffff;
/// Each file counts as at least this large, so that the limit on bytes also bounds how many are read.
const LEAST_BYTES_COUNTED: u64 = 16 << 10;

pub fn without_flips(id: u32) -> u32 {
    id & ID_BITS
}

/// Reads the files that a map refers to, within one limit for them all.
#[derive(Default)]
pub struct LinkedFiles {
    bytes_read: u64,
}

impl LinkedFiles {
    pub fn read<T>(
        &mut self,
        referrer: Element,
        relative: &str,
        tag: &str,
        read: impl FnOnce(&mut Self, Element) -> Result<T, ImportError>,
    ) -> Result<T, ImportError> {
        let (path, name) = (referrer.resolve(relative), shortened(relative));
        let bytes = read_file(&path, limits::SOURCE_BYTES.saturating_sub(self.bytes_read))
            .map_err(|why| {
                referrer.error(match why {
                    FileError::TooLarge(_) => Cause::TooMany {
                        what: "MiB of tilesets and templates",
                        most: limits::SOURCE_BYTES >> 20,
                    },
                    why => Cause::MissingPart { name: name.clone(), why },
                })
            })?;
        self.bytes_read += LEAST_BYTES_COUNTED.max(bytes.len() as u64);
        if bytes.trim_ascii_start().starts_with(b"{") {
            return Err(referrer.error(Cause::JsonPart(name)));
        }
        xml::parse(&path, &bytes, |root| match root.tag() == tag {
            true => read(self, root),
            false => Err(root.damaged(format!("this is not a {tag}"))),
        })
    }
}

#[derive(Clone, Debug)]
pub struct Picture {
    pub image: Arc<Path>,
    /// Left, top, width and height, or `None` for the whole image.
    pub crop: Option<[u32; 4]>,
}

pub struct Tileset {
    pub name: String,
    /// The point of a tile object that its position gives, as parts of its width and height.
    pub anchor: (f64, f64),
    classes: HashMap<u32, String>,
    own_pictures: HashMap<u32, Picture>,
    image: Option<Arc<Path>>,
    tile_size: (u32, u32),
    margin: u32,
    spacing: u32,
    columns: u32,
}

impl Tileset {
    fn read(element: Element) -> Result<Self, ImportError> {
        let source = |holder: Element| -> Option<PathBuf> {
            Some(holder.resolve(holder.child("image")?.get("source")?))
        };
        let number = |of: Element, attribute| Ok(of.number::<u16>(attribute)?.map_or(0, u32::from));
        let (mut classes, mut own_pictures) = (HashMap::new(), HashMap::new());
        for tile in element.all("tile") {
            let id = tile.need("id")?;
            classes.insert(id, tile.class());
            if let Some(image) = source(tile) {
                let crop = [
                    number(tile, "x")?,
                    number(tile, "y")?,
                    number(tile, "width")?,
                    number(tile, "height")?,
                ];
                own_pictures.insert(
                    id,
                    Picture { image: image.into(), crop: Some(crop).filter(|it| it[2] > 0) },
                );
            }
        }
        let tile_size = (number(element, "tilewidth")?, number(element, "tileheight")?);
        let (margin, spacing) = (number(element, "margin")?, number(element, "spacing")?);
        let image_width = element.child("image").map_or(Ok(0), |it| number(it, "width"))?;
        let columns = match number(element, "columns")? {
            0 => (image_width.saturating_sub(margin) + spacing) / (tile_size.0 + spacing).max(1),
            stated => stated,
        };
        let alignment = element
            .get("objectalignment")
            .filter(|it| *it != "unspecified")
            .unwrap_or("bottomleft");
        let part = |start, end| match (alignment.contains(start), alignment.contains(end)) {
            (true, _) => 0.0,
            (_, true) => 1.0,
            _ => 0.5,
        };
        Ok(Self {
            name: element.name(),
            anchor: (part("left", "right"), part("top", "bottom")),
            classes,
            own_pictures,
            image: source(element).map(Arc::from),
            tile_size,
            margin,
            spacing,
            columns: columns.max(1),
        })
    }

    pub fn class(&self, tile: u32) -> &str {
        self.classes.get(&tile).map_or("", String::as_str)
    }

    pub fn picture(&self, tile: u32) -> Option<Picture> {
        let (width, height) = self.tile_size;
        let start = |index: u32, side: u32| {
            index.checked_mul(side + self.spacing)?.checked_add(self.margin)
        };
        self.own_pictures.get(&tile).cloned().or_else(|| {
            let crop = [
                start(tile % self.columns, width)?,
                start(tile / self.columns, height)?,
                width,
                height,
            ];
            Some(Picture { image: self.image.clone()?, crop: Some(crop) })
        })
    }
}

/// The tilesets of one map or template, each with the id of its first tile, in rising order.
pub struct Tilesets(Vec<(u32, Tileset)>);

impl Tilesets {
    pub fn read(holder: Element, linked: &mut LinkedFiles) -> Result<Self, ImportError> {
        let mut tilesets = Vec::new();
        for element in holder.all("tileset") {
            let tileset = match element.get("source") {
                Some(source) => {
                    linked.read(element, source, "tileset", |_, root| Tileset::read(root))
                }
                None => Tileset::read(element),
            };
            tilesets.push((element.need("firstgid")?, tileset?));
        }
        tilesets.sort_by_key(|(first, _)| *first);
        Ok(Self(tilesets))
    }

    /// The tileset of a tile, and its number there.
    pub fn find(&self, id: u32) -> Option<(&Tileset, u32)> {
        let id = without_flips(id);
        let (first, tileset) =
            self.0[..self.0.partition_point(|(first, _)| *first <= id)].last()?;
        Some((tileset, id - first))
    }
}
