//! Tilesets: each tile's class and properties, and where its picture is.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use waydown_content::{FileError, read_file};

use super::element::{self, Element};
use super::properties::{self, Properties};
use super::shape::Point;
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
    pub paths: Vec<PathBuf>,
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
        self.paths.push(path.clone());
        element::parse(&path, &bytes, |root| match root.tag() == tag {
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

/// What an object takes from its tile.
#[derive(Clone, Default)]
pub struct ObjectTile {
    pub class: String,
    pub properties: Rc<Properties>,
    /// In pixels.
    size: Point,
    /// The point of the object that its position gives, as parts of its width and height.
    anchor: Point,
    /// How far the tileset moves its pictures, in pixels at the tile's own size.
    offset: Point,
}

impl ObjectTile {
    /// The centre and the size of an object that states this size. A side of 0 is the tile's own.
    pub fn extent(&self, stated: Point) -> (Point, Point) {
        let along = |stated: f64, own: f64, anchor: f64, offset: f64| {
            let side = if stated == 0.0 { own } else { stated };
            ((0.5 - anchor + offset / own.max(1.0)) * side, side)
        };
        let (x, width) = along(stated.0, self.size.0, self.anchor.0, self.offset.0);
        let (y, height) = along(stated.1, self.size.1, self.anchor.1, self.offset.1);
        ((x, y), (width, height))
    }
}

pub struct Tileset {
    pub name: String,
    /// The tiles that have an element of their own.
    described: HashMap<u32, ObjectTile>,
    /// Any other tile.
    plain: ObjectTile,
    own_pictures: HashMap<u32, Picture>,
    image: Option<Arc<Path>>,
    pub tile_size: (u32, u32),
    margin: u32,
    spacing: u32,
    columns: u32,
    count: u32,
}

impl Tileset {
    pub fn read(element: Element) -> Result<Self, ImportError> {
        let source = |holder: Element| -> Option<PathBuf> {
            Some(holder.resolve(holder.child("image")?.get("source")?))
        };
        let number = |of: Element, attribute| Ok(of.number::<u16>(attribute)?.map_or(0, u32::from));
        let tile_size = (number(element, "tilewidth")?, number(element, "tileheight")?);
        let (margin, spacing) = (number(element, "margin")?, number(element, "spacing")?);
        let image_width = element.child("image").map_or(Ok(0), |it| number(it, "width"))?;
        let columns = match number(element, "columns")? {
            0 => (image_width.saturating_sub(margin) + spacing) / (tile_size.0 + spacing).max(1),
            stated => stated,
        };
        let image_height = element.child("image").map_or(Ok(0), |it| number(it, "height"))?;
        let rows = (image_height.saturating_sub(margin) + spacing) / (tile_size.1 + spacing).max(1);
        let count = element.number("tilecount")?.unwrap_or(columns.saturating_mul(rows));
        let alignment = element
            .get("objectalignment")
            .filter(|it| *it != "unspecified")
            .unwrap_or("bottomleft");
        let part = |start, end| match (alignment.contains(start), alignment.contains(end)) {
            (true, _) => 0.0,
            (_, true) => 1.0,
            _ => 0.5,
        };
        let shift = |attribute| match element.child("tileoffset") {
            Some(offset) => Ok(offset.number(attribute)?.unwrap_or(0.0)),
            None => Ok(0.0),
        };
        let plain = ObjectTile {
            size: (tile_size.0.into(), tile_size.1.into()),
            anchor: (part("left", "right"), part("top", "bottom")),
            offset: (shift("x")?, shift("y")?),
            ..ObjectTile::default()
        };
        let (mut described, mut own_pictures) = (HashMap::new(), HashMap::new());
        for tile in element.all("tile") {
            let id = tile.need("id")?;
            // A tile with an image of its own is as large as its part of that image, or else all of it.
            let side = |attribute, usual: f64| {
                let of_image = tile.child("image").map_or(Ok(None), |it| it.number(attribute))?;
                Ok(tile.number(attribute)?.or(of_image).unwrap_or(usual))
            };
            let size = (side("width", plain.size.0)?, side("height", plain.size.1)?);
            let properties = Rc::new(properties::read(tile)?);
            described.insert(id, ObjectTile { class: tile.class(), properties, size, ..plain });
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
        Ok(Self {
            name: element.name(),
            described,
            plain,
            own_pictures,
            image: source(element).map(Arc::from),
            tile_size,
            margin,
            spacing,
            columns: columns.max(1),
            count,
        })
    }

    /// The number of each of its tiles, in order.
    pub fn tiles(&self) -> impl Iterator<Item = u32> + use<> {
        let mut own: Vec<u32> = self.own_pictures.keys().copied().collect();
        own.sort_unstable();
        (0..if self.image.is_some() { self.count } else { 0 }).chain(own)
    }

    pub fn class(&self, tile: u32) -> &str {
        self.described.get(&tile).map_or("", |it| &it.class)
    }

    pub fn object_tile(&self, tile: u32) -> ObjectTile {
        self.described.get(&tile).unwrap_or(&self.plain).clone()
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
