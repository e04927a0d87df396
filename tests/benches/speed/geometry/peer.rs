//! A map as bracket-pathfinding takes it.

use bracket_pathfinding::prelude::{Algorithm2D, BaseMap, DijkstraMap, Point, SmallVec};
use waydown_content::Grid;
use waydown_plugin::{Pos, Tile};

pub struct Peer {
    /// Floor with no obstacle on it.
    open: Vec<bool>,
    size: Point,
}

impl Peer {
    pub fn new(tiles: &Grid<Tile>) -> Self {
        Self {
            open: tiles.positions().map(|at| tiles.is_floor(at)).collect(),
            size: Point::new(tiles.width(), tiles.height()),
        }
    }

    pub fn index(&self, at: Pos) -> usize {
        (at.y * self.size.x + at.x) as usize
    }

    pub fn is_open(&self, at: Pos) -> bool {
        self.open[self.index(at)]
    }

    pub fn set_open(&mut self, at: Pos, is_open: bool) {
        let index = self.index(at);
        self.open[index] = is_open;
    }

    pub fn open_tiles(&self) -> Vec<Pos> {
        let tiles = (0..self.size.y).flat_map(|y| (0..self.size.x).map(move |x| Pos::new(x, y)));
        tiles.filter(|&at| self.is_open(at)).collect()
    }

    pub fn empty_field(&self) -> DijkstraMap {
        DijkstraMap::new_empty(self.size.x, self.size.y, f32::MAX)
    }

    /// Gives each tile its distance to `target`, or `f32::MAX` if it is cut off.
    pub fn fill(&self, field: &mut DijkstraMap, target: Pos) {
        DijkstraMap::clear(field);
        DijkstraMap::build(field, &[self.index(target)], self);
    }
}

impl BaseMap for Peer {
    fn is_opaque(&self, index: usize) -> bool {
        !self.open[index]
    }

    fn get_available_exits(&self, index: usize) -> SmallVec<[(usize, f32); 10]> {
        let width = self.size.x as usize;
        [index - width, index + 1, index + width, index - 1]
            .into_iter()
            .filter(|&it| self.open[it])
            .map(|it| (it, 1.0))
            .collect()
    }
}

impl Algorithm2D for Peer {
    fn dimensions(&self) -> Point {
        self.size
    }
}
