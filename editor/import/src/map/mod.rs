//! A Tiled map, as the tiles and objects of one grid.
//!
//! The XML is read here and not by the `tiled` crate, which has no reader for layers stored as XML,
//! decompresses without a bound, and follows a template that names itself until the stack is gone.

mod data;
mod layers;
mod objects;
mod thumbnails;
mod tileset;
mod xml;

use std::fmt;
use std::num::NonZeroU32;
use std::path::Path;

use layers::{Layers, Setting};
use objects::ObjectReader;
pub use objects::{Object, Outline, Property};
use tileset::{Parts, Picture, Tilesets};
use waydown_content::Grid;
use waydown_content::limits::LAYOUT_SIDE;
use waydown_plugin::{Area, Pos, Tile};
use xml::Element;

use crate::notes::shortened;
use crate::{Cause, ImportError, Notes};

#[derive(Debug)]
pub struct Map {
    pub width: i32,
    pub height: i32,
    /// Each tile that is used, in order of first use.
    pub kinds: Vec<TileKind>,
    pub objects: Vec<Object>,
    /// Hidden objects, which are not placed, but which a property may point to.
    pub guides: Vec<Object>,
    pub notes: Notes,
    patches: Vec<Patch>,
}

/// A tile that is both on a layer for walls and on another layer is two kinds.
#[derive(Debug)]
pub struct TileKind {
    /// Tiled's global id, without flips.
    pub id: u32,
    /// Its tileset, and its number there.
    pub name: String,
    pub class: String,
    pub is_on_wall_layer: bool,
    /// What its class says, or else its layer.
    pub is_wall: bool,
    pub uses: usize,
    picture: Option<Picture>,
}

/// A layer, or one chunk of it.
#[derive(Debug)]
struct Patch {
    corner: Pos,
    width: i32,
    /// Row by row: a place in the map's kinds, from 1, or 0 for an empty cell.
    kinds: Vec<u16>,
}

impl Patch {
    fn tiles(&self) -> impl Iterator<Item = (Pos, usize)> {
        let laid = (0..).zip(&self.kinds).filter(|(_, kind)| **kind > 0);
        laid.map(|(cell, kind)| {
            (self.corner.offset(cell % self.width, cell / self.width), usize::from(*kind) - 1)
        })
    }
}

pub(crate) fn read(path: &Path, bytes: &[u8]) -> Result<Map, ImportError> {
    xml::parse(path, bytes, |root| match (root.tag(), root.get("orientation")) {
        ("map", None | Some("orthogonal")) => Map::read(root),
        ("map", Some(other)) => Err(root.error(Cause::NotOrthogonal(shortened(other)))),
        ("tileset", _) => Err(Cause::Tileset.of(path)),
        _ => Err(root.damaged("this is not a map")),
    })
}

impl Map {
    fn read(root: Element) -> Result<Self, ImportError> {
        let finite = (root.get("infinite") != Some("1")).then(|| layers::size(root)).transpose()?;
        layers::check_cells(root)?;
        let side = |attribute| root.need::<NonZeroU32>(attribute).map(|it| f64::from(it.get()));
        let (tile_size, mut parts) = ((side("tilewidth")?, side("tileheight")?), Parts::default());
        let tilesets = Tilesets::read(root, &mut parts)?;
        let mut layers = Layers::new(tilesets, ObjectReader::new(parts, tile_size), tile_size);
        if root.child("properties").is_some() {
            layers.notes.add("the map's own properties are left out");
        }
        layers.read(root, Setting::default())?;

        let Layers { kinds, mut patches, mut objects, mut guides, mut notes, .. } = layers;
        if kinds.iter().any(|kind| kind.picture.is_some()) {
            notes.add("how the tiles look is left out, since a level's tileset draws its rooms");
        }
        let used = bounds(patches.iter().flat_map(Patch::tiles).map(|(at, _)| at));
        let whole = |(width, height)| Area::new(Pos::new(0, 0), Pos::new(width - 1, height - 1));
        let area = match finite.map(whole).or(used) {
            Some(area) => area,
            None => whole(layers::size(root)?),
        };
        if used.is_some_and(|it| !area.contains(it.min) || !area.contains(it.max)) {
            notes.add("tiles that a layer's offset moves off the map are left out");
        }
        let (width, height) = (area.max.x - area.min.x + 1, area.max.y - area.min.y + 1);
        if width.max(height) > LAYOUT_SIDE {
            return Err(root.error(Cause::MapTooLarge(width.into(), height.into())));
        }
        patches.iter_mut().for_each(|it| it.corner = it.corner.offset(-area.min.x, -area.min.y));
        objects.iter_mut().chain(&mut guides).for_each(|it| it.shift(-area.min.x, -area.min.y));
        Ok(Self { width, height, kinds, objects, guides, notes, patches })
    }

    /// Which kinds are walls, unless the designer says otherwise.
    pub fn usual_walls(&self) -> Vec<bool> {
        self.kinds.iter().map(|kind| kind.is_wall).collect()
    }

    /// A cell is a wall if any layer has a wall there, and outside if no layer has a tile.
    /// But a tile that fills the map is a backdrop, which counts only where there is no other.
    pub fn tiles(&self, walls: &[bool]) -> Grid<Tile> {
        let mut tiles = Grid::new(self.width, self.height, Tile::Outside);
        let mut ranks = tiles.like(None);
        for (at, kind) in self.patches.iter().flat_map(Patch::tiles) {
            let is_wall = walls.get(kind) == Some(&true);
            let is_backdrop = self.kinds[kind].uses >= (self.width * self.height) as usize;
            let rank = Some((!is_backdrop, is_wall));
            if rank > ranks.value(at) {
                ranks.set(at, rank);
                tiles.set(at, if is_wall { Tile::Wall } else { Tile::Floor });
            }
        }
        tiles
    }
}

fn bounds(places: impl Iterator<Item = Pos>) -> Option<Area> {
    places.map(|at| Area::new(at, at)).reduce(|all, Area { min: at, .. }| {
        Area::new(
            Pos::new(all.min.x.min(at.x), all.min.y.min(at.y)),
            Pos::new(all.max.x.max(at.x), all.max.y.max(at.y)),
        )
    })
}

/// As Tiled's list of objects shows it, so that it can be found there.
impl fmt::Display for Object {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "object {}", self.id)?;
        let label = [&self.name, &self.class].into_iter().find(|it| !it.is_empty());
        label.map_or(Ok(()), |label| write!(f, " (`{label}`)"))
    }
}
