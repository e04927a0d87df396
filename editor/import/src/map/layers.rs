//! Walking a map's layers and groups, for their tiles and objects.

use std::collections::HashMap;

use waydown_content::limits::LAYOUT_SIDE;
use waydown_plugin::Pos;

use super::data;
use super::element::Element;
use super::objects::{Object, ObjectReader};
use super::tiles::{CellBlock, TileKind};
use super::tileset::{Tilesets, without_flips};
use crate::error::at_most;
use crate::words::mentions;
use crate::{Cause, ImportError, Notes, limits};

const WALL_WORDS: [&str; 7] =
    ["wall", "walls", "solid", "collision", "collisions", "obstacle", "obstacles"];
const FLOOR_WORDS: [&str; 3] = ["floor", "floors", "ground"];
/// A layer's corner is clamped to this many tiles, so that adding to it cannot overflow.
const FARTHEST: f64 = 1e8;

/// What a layer takes from the groups that it is in.
#[derive(Clone, Copy, Default)]
pub struct Inherited {
    depth: usize,
    /// In pixels.
    offset: (f64, f64),
    is_for_walls: bool,
    is_hidden: bool,
}

pub struct Layers {
    tilesets: Tilesets,
    pub object_reader: ObjectReader,
    tile_size: (f64, f64),
    /// For a tile's id and whether its layer is for walls, its place in `kinds`, from 1.
    numbers: HashMap<(u32, bool), u16>,
    objects_read: u64,
    pub kinds: Vec<TileKind>,
    pub blocks: Vec<CellBlock>,
    pub objects: Vec<Object>,
    pub guides: Vec<Object>,
    pub notes: Notes,
}

/// Whether a name or a class says wall or floor. "Floor and walls" says neither.
pub fn says_wall(name: &str) -> Option<bool> {
    let (wall, floor) = (mentions(name, &WALL_WORDS), mentions(name, &FLOOR_WORDS));
    (wall != floor).then_some(wall)
}

impl Layers {
    pub fn new(
        tilesets: Tilesets,
        object_reader: ObjectReader,
        tile_size: (f64, f64),
        notes: Notes,
    ) -> Self {
        Self {
            tilesets,
            object_reader,
            tile_size,
            numbers: HashMap::new(),
            objects_read: 0,
            kinds: Vec::new(),
            blocks: Vec::new(),
            objects: Vec::new(),
            guides: Vec::new(),
            notes,
        }
    }

    pub fn read(&mut self, group: Element, outer: Inherited) -> Result<(), ImportError> {
        at_most(outer.depth as u64, limits::GROUP_DEPTH as u64, "groups inside one another")
            .map_err(|it| group.error(it))?;
        let is_layer =
            |it: &Element| ["group", "layer", "objectgroup", "imagelayer"].contains(&it.tag());
        for layer in group.children().filter(is_layer) {
            let (name, shift) =
                (layer.name(), |attribute| layer.number(attribute).map(|it| it.unwrap_or(0.0)));
            let inherited = Inherited {
                depth: outer.depth + 1,
                offset: (outer.offset.0 + shift("offsetx")?, outer.offset.1 + shift("offsety")?),
                is_for_walls: says_wall(&layer.class())
                    .or(says_wall(&name))
                    .unwrap_or(outer.is_for_walls),
                is_hidden: outer.is_hidden || layer.get("visible") == Some("0"),
            };
            if layer.child("properties").is_some() {
                self.notes.add(format!("the properties of the layer `{name}` are left out"));
            }
            match layer.tag() {
                "group" => self.read(layer, inherited)?,
                "objectgroup" => self.object_layer(layer, inherited)?,
                "imagelayer" => self.notes.add(format!("the image layer `{name}` is left out")),
                // Designers often hide a collision layer, so a hidden layer of walls still counts.
                _ if inherited.is_hidden && !inherited.is_for_walls => {
                    self.notes.add(format!("the hidden layer `{name}` is left out"))
                }
                _ => self.tile_layer(layer, inherited)?,
            }
        }
        Ok(())
    }

    fn object_layer(&mut self, layer: Element, inherited: Inherited) -> Result<(), ImportError> {
        for element in layer.all("object") {
            self.objects_read += 1;
            at_most(self.objects_read, limits::OBJECTS as u64, "objects")
                .map_err(|it| element.error(it))?;
            let (object, is_hidden) =
                self.object_reader.read(element, &self.tilesets, inherited.offset)?;
            if inherited.is_hidden {
                self.notes.add(format!("the hidden layer `{}` is left out", layer.name()));
            } else if is_hidden {
                self.notes.add(format!("the hidden {object} is left out"));
            }
            if inherited.is_hidden || is_hidden {
                self.guides.push(object);
            } else {
                self.objects.push(object);
            }
        }
        Ok(())
    }

    fn tile_layer(&mut self, layer: Element, inherited: Inherited) -> Result<(), ImportError> {
        let data = layer.child("data").ok_or_else(|| layer.damaged("this layer has no data"))?;
        holders(data).try_for_each(|holder| self.read_block(layer, data, holder, inherited))
    }

    fn read_block(
        &mut self,
        layer: Element,
        data: Element,
        holder: Element,
        inherited: Inherited,
    ) -> Result<(), ImportError> {
        let extent = extent(layer, holder);
        let (width, height) = size(extent)?;
        let start = |attribute, pixels: f64, side: f64| {
            let own: i32 = extent.number(attribute)?.unwrap_or(0);
            Ok((f64::from(own) + (pixels / side).round()).clamp(-FARTHEST, FARTHEST) as i32)
        };
        let corner = Pos::new(
            start("x", inherited.offset.0, self.tile_size.0)?,
            start("y", inherited.offset.1, self.tile_size.1)?,
        );
        let ids = data::decode(data, holder, (width * height) as usize)
            .map_err(|fault| holder.damaged(format!("the layer `{}` {fault}", layer.name())))?;
        let kinds = ids.into_iter().map(|id| self.count(without_flips(id), inherited.is_for_walls));
        let kinds = kinds.collect::<Result<_, _>>().map_err(|it| holder.error(it))?;
        self.blocks.push(CellBlock { corner, width, kinds });
        Ok(())
    }

    /// Counts one use of a tile, and gives the number of its kind, or 0 for an empty cell.
    fn count(&mut self, id: u32, is_on_wall_layer: bool) -> Result<u16, Cause> {
        if id == 0 {
            return Ok(0);
        }
        let next = self.kinds.len() as u16 + 1;
        let number = *self.numbers.entry((id, is_on_wall_layer)).or_insert(next);
        if number == next {
            at_most(next.into(), limits::TILE_KINDS as u64, "different tiles")?;
            let found = self.tilesets.find(id);
            let class = found.map_or("", |(tileset, tile)| tileset.class(tile)).to_owned();
            self.kinds.push(TileKind {
                id,
                name: found.map_or_else(
                    || format!("tile {id}"),
                    |(tileset, tile)| format!("{} {tile}", tileset.name),
                ),
                is_wall: says_wall(&class).unwrap_or(is_on_wall_layer),
                class,
                is_on_wall_layer,
                uses: 0,
                picture: found.and_then(|(tileset, tile)| tileset.picture(tile)),
            });
        }
        self.kinds[usize::from(number) - 1].uses += 1;
        Ok(number)
    }
}

/// Refuses a map with too many cells before any is decoded.
pub fn check_cells(map: Element) -> Result<(), ImportError> {
    let mut cells = 0;
    for layer in map.in_groups("layer") {
        for holder in layer.child("data").into_iter().flat_map(holders) {
            cells += size(extent(layer, holder)).map(|(width, height)| (width * height) as u64)?;
        }
    }
    at_most(cells, limits::MAP_CELLS, "cells in its tile layers").map_err(|it| map.error(it))
}

/// A layer's chunks, or else its `data` itself. An infinite map's empty layer has tiles in neither.
fn holders(data: Element) -> impl Iterator<Item = Element> {
    let has_tiles = !data.text().trim().is_empty() || data.child("tile").is_some();
    data.all("chunk").chain(has_tiles.then_some(data))
}

/// The element that says where a holder's tiles lie.
fn extent<'a>(layer: Element<'a>, holder: Element<'a>) -> Element<'a> {
    if holder.tag() == "chunk" { holder } else { layer }
}

/// The `width` and `height` of a map, a layer or a chunk, if a room can be that large.
pub fn size(element: Element) -> Result<(i32, i32), ImportError> {
    let (width, height): (i64, i64) = (element.need("width")?, element.need("height")?);
    if width.min(height) < 1 {
        Err(element.damaged(format!("a size cannot be {width} x {height}")))
    } else if width.max(height) > LAYOUT_SIDE.into() {
        Err(element.error(Cause::MapTooLarge(width, height)))
    } else {
        Ok((width as i32, height as i32))
    }
}
