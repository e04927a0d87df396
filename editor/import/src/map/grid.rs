//! Joining a map's layers into one grid.

use std::num::NonZeroU32;
use std::path::PathBuf;

use waydown_content::Grid;
use waydown_content::limits::LAYOUT_SIDE;
use waydown_plugin::{Area, Pos, Tile};

use super::classes::Classes;
use super::element::Element;
use super::layers::{self, Inherited, Layers};
use super::objects::{Object, ObjectReader};
use super::tiles::{CellBlock, TileKind};
use super::tileset::{LinkedFiles, Tilesets};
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
    /// The tilesets and templates that were read.
    pub(crate) parts: Vec<PathBuf>,
    blocks: Vec<CellBlock>,
}

impl Map {
    pub(super) fn read(root: Element) -> Result<Self, ImportError> {
        let finite = (root.get("infinite") != Some("1")).then(|| layers::size(root)).transpose()?;
        layers::check_cells(root)?;
        let side = |attribute| root.need::<NonZeroU32>(attribute).map(|it| f64::from(it.get()));
        let (tile_size, mut linked) =
            ((side("tilewidth")?, side("tileheight")?), LinkedFiles::default());
        let tilesets = Tilesets::read(root, &mut linked)?;
        let mut notes = Notes::default();
        let object_reader =
            ObjectReader::new(linked, Classes::of_map(root.file, &mut notes), tile_size);
        let mut layers = Layers::new(tilesets, object_reader, tile_size, notes);
        if root.child("properties").is_some() {
            layers.notes.add("the map's own properties are left out");
        }
        layers.read(root, Inherited::default())?;

        let Layers { kinds, mut blocks, mut objects, mut guides, mut notes, object_reader, .. } =
            layers;
        if kinds.iter().any(|kind| kind.picture.is_some()) {
            notes.add("how the tiles look is left out, since a level's tileset draws its rooms");
        }
        let used = bounds(blocks.iter().flat_map(CellBlock::tiles).map(|(at, _)| at));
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
        for block in &mut blocks {
            block.corner = block.corner.offset(-area.min.x, -area.min.y);
        }
        for object in objects.iter_mut().chain(&mut guides) {
            object.shift(-area.min.x, -area.min.y);
        }
        Ok(Self {
            width,
            height,
            kinds,
            objects,
            guides,
            notes,
            parts: object_reader.linked.paths,
            blocks,
        })
    }

    /// Which kinds are walls, unless the designer says otherwise.
    pub fn usual_walls(&self) -> Vec<bool> {
        self.kinds.iter().map(|kind| kind.is_wall).collect()
    }

    /// Each cell that has a tile, with the index of its kind, from the lowest layer up.
    pub fn laid(&self) -> impl Iterator<Item = (Pos, usize)> {
        self.blocks.iter().flat_map(CellBlock::tiles)
    }

    /// A cell is a wall if any layer has a wall there, and outside if no layer has a tile.
    /// But a tile that fills the map is a backdrop, which counts only where there is no other.
    pub fn tiles(&self, walls: &[bool]) -> Grid<Tile> {
        let mut tiles = Grid::new(self.width, self.height, Tile::Outside);
        let mut ranks = tiles.like(None);
        for (at, kind) in self.laid() {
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
