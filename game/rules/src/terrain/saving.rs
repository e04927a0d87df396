//! Terrain to its saved form, and back.

use std::iter::repeat_n;
use std::sync::Arc;

use waydown_content::{Catalog, Grid, Stratum, Terrain};

use super::{Cover, TerrainMap};
use crate::snapshot::{Runs, SavedTerrain};

pub(crate) fn to_runs(covers: &Grid<Cover>) -> Runs {
    covers.cells().chunk_by(Cover::eq).map(|run| (run.len() as u32, run[0])).collect()
}

/// With no runs, the grid is empty.
pub(crate) fn from_runs<T>(runs: &Runs, like: &Grid<T>) -> Grid<Cover> {
    let cells = runs.iter().flat_map(|&(length, cover)| repeat_n(cover, length as usize));
    Grid::from_cells(like.width(), like.height(), cells.collect()).unwrap_or_default()
}

/// Whether runs are none, or cover `tiles` with numbers from a palette of this length.
pub(crate) fn covers_fit<T>(runs: &Runs, tiles: &Grid<T>, palette: usize) -> bool {
    let is_known = |it: Cover| usize::from(it.ground.max(it.air).max(it.beneath)) <= palette;
    let length: u64 = runs.iter().map(|it| u64::from(it.0)).sum();
    runs.is_empty()
        || (length == tiles.cells().len() as u64 && runs.iter().all(|it| is_known(it.1)))
}

impl TerrainMap {
    pub(crate) fn saved(&self) -> SavedTerrain {
        SavedTerrain {
            palette: self.palette.iter().map(|it| it.reference.clone()).collect(),
            covers: to_runs(&self.covers),
            lives: self.lives.iter().map(|(&(at, stratum), &life)| (at, stratum, life)).collect(),
        }
    }

    /// A terrain that is no longer in the packs stays, and does nothing.
    pub(crate) fn restored<T>(
        SavedTerrain { palette, covers, lives }: SavedTerrain,
        tiles: &Grid<T>,
        catalog: &Catalog,
        mut warn: impl FnMut(String),
    ) -> Self {
        let mut map = Self::bare(tiles);
        for reference in palette {
            let terrain = catalog.terrain(&reference).unwrap_or_else(|| {
                let id = &reference.id;
                warn(format!("the terrain `{id}` is no longer in the packs, so it is left inert"));
                Arc::new(Terrain::new(id.clone()))
            });
            map.add(reference, terrain);
        }
        for (at, &cover) in from_runs(&covers, tiles).iter() {
            map.set(at, cover);
        }
        let fades =
            |at, stratum: Stratum| map.at(at).of(stratum).is_some_and(|it| it.lasts.is_some());
        let lives = lives.into_iter().filter(|&(at, stratum, _)| fades(at, stratum));
        map.lives = lives.map(|(at, stratum, life)| ((at, stratum), life)).collect();
        map
    }
}
