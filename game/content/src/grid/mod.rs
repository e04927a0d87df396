//! A rectangle of values, one for each tile.

mod letters;

use waydown_plugin::{Pos, Tile};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    width: i32,
    height: i32,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    pub fn new(width: i32, height: i32, fill: T) -> Self
    where
        T: Clone,
    {
        Self { width, height, cells: vec![fill; (width * height) as usize] }
    }

    /// A grid of the same size as this one.
    pub fn like<U: Clone>(&self, fill: U) -> Grid<U> {
        Grid::new(self.width, self.height, fill)
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    pub fn contains(&self, at: Pos) -> bool {
        (at.x as u32) < self.width as u32 && (at.y as u32) < self.height as u32
    }

    /// Whether `at` is on the grid, and not in its first or last row or column.
    pub fn is_inner(&self, at: Pos) -> bool {
        self.contains(at.offset(-1, -1)) && self.contains(at.offset(1, 1))
    }

    pub fn get(&self, at: Pos) -> Option<&T> {
        self.cells.get(self.index(at)?)
    }

    pub fn get_mut(&mut self, at: Pos) -> Option<&mut T> {
        let index = self.index(at)?;
        self.cells.get_mut(index)
    }

    /// Does nothing beyond the grid.
    pub fn set(&mut self, at: Pos, value: T) {
        if let Some(cell) = self.get_mut(at) {
            *cell = value;
        }
    }

    /// Every position, row by row.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<T> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Pos::new(x, y)))
    }

    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> {
        self.positions().zip(&self.cells)
    }

    fn index(&self, at: Pos) -> Option<usize> {
        self.contains(at).then(|| (at.y * self.width + at.x) as usize)
    }
}

impl<T: Copy + Default> Grid<T> {
    /// The value on `at`, or the default beyond the grid.
    pub fn value(&self, at: Pos) -> T {
        self.get(at).copied().unwrap_or_default()
    }
}

impl Grid<Tile> {
    pub fn tile(&self, at: Pos) -> Tile {
        self.get(at).copied().unwrap_or(Tile::Outside)
    }

    pub fn is_floor(&self, at: Pos) -> bool {
        self.tile(at) == Tile::Floor
    }

    /// Turns the outside round `at` into wall, corners too.
    pub fn wall_in(&mut self, at: Pos) {
        for near in at.around() {
            if self.tile(near) == Tile::Outside {
                self.set(near, Tile::Wall);
            }
        }
    }

    /// Walls in every floor tile.
    pub fn enclose(&mut self) {
        for at in self.positions() {
            if self.is_floor(at) {
                self.wall_in(at);
            }
        }
    }
}
