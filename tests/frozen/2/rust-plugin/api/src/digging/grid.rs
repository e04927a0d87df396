//! A rectangle of values, one for each tile.

use crate::{Pos, Tile};

/// A value for each tile of a map. Reading or writing beyond it never panics.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    width: i32,
    height: i32,
    cells: Vec<T>,
}

/// A grid with no tiles.
impl<T> Default for Grid<T> {
    fn default() -> Self {
        Self { width: 0, height: 0, cells: Vec::new() }
    }
}

impl<T> Grid<T> {
    /// A grid with `fill` on every tile.
    pub fn new(width: i32, height: i32, fill: T) -> Self
    where
        T: Clone,
    {
        Self { width, height, cells: vec![fill; (width * height) as usize] }
    }

    /// A grid of these values, row by row, if they are as many as its tiles.
    pub fn from_cells(width: i32, height: i32, cells: Vec<T>) -> Option<Self> {
        let count = usize::try_from(width).ok()?.checked_mul(usize::try_from(height).ok()?)?;
        (cells.len() == count).then_some(Self { width, height, cells })
    }

    /// The values, row by row.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// A grid of the same size as this one.
    pub fn like<U: Clone>(&self, fill: U) -> Grid<U> {
        Grid::new(self.width, self.height, fill)
    }

    /// Its columns.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// Its rows.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// Whether `at` is on the grid.
    pub fn contains(&self, at: Pos) -> bool {
        (at.x as u32) < self.width as u32 && (at.y as u32) < self.height as u32
    }

    /// Whether `at` is on the grid, and not in its first or last row or column.
    pub fn is_inner(&self, at: Pos) -> bool {
        self.contains(at.offset(-1, -1)) && self.contains(at.offset(1, 1))
    }

    /// The value on `at`, unless that is beyond the grid.
    pub fn get(&self, at: Pos) -> Option<&T> {
        self.cells.get(self.index(at)?)
    }

    /// As [`get`](Self::get), to change it.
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

    /// Every position with its value, row by row.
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
    /// The tile on `at`. Beyond the grid is outside.
    #[inline]
    pub fn tile(&self, at: Pos) -> Tile {
        self.get(at).copied().unwrap_or(Tile::Outside)
    }

    /// Whether `at` is floor.
    #[inline]
    pub fn is_floor(&self, at: Pos) -> bool {
        self.tile(at) == Tile::Floor
    }

    /// Whether `at` is neither floor nor wall yet, and not on the rim.
    #[inline]
    pub fn can_dig(&self, at: Pos) -> bool {
        self.is_inner(at) && self.tile(at) == Tile::Outside
    }

    /// Makes `at` floor if it [can be dug](Self::can_dig). Returns whether it could.
    #[inline]
    pub fn dig(&mut self, at: Pos) -> bool {
        let can_dig = self.can_dig(at);
        if can_dig {
            self.set(at, Tile::Floor);
        }
        can_dig
    }

    /// Digs a little more wherever a tile of `dug` touches floor only at a corner, which looks like
    /// a way but is none. What it digs is added to `dug`.
    pub fn mend_corners(&mut self, dug: &mut Vec<Pos>) {
        let mut unchecked = dug.clone();
        while let Some(at) = unchecked.pop() {
            let ring = at.around();
            for corner in [1, 3, 5, 7] {
                let sides = [ring[corner - 1], ring[(corner + 1) % 8]];
                if self.is_floor(ring[corner])
                    && !sides.iter().any(|&side| self.is_floor(side))
                    && let Some(side) = sides.into_iter().find(|&side| self.dig(side))
                {
                    dug.push(side);
                    unchecked.push(side);
                }
            }
        }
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
