//! Tiles as rows of text, which is also how it is saved.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Grid;
use crate::Tile;
use crate::limits::LAYOUT_SIDE;

/// A cell that is written as one ASCII character.
pub trait Letter: Sized {
    fn letter(&self) -> char;
    fn from_letter(letter: u8) -> Option<Self>;
}

impl Letter for Tile {
    fn letter(&self) -> char {
        match self {
            Tile::Floor => '.',
            Tile::Outside => ' ',
            _ => '#',
        }
    }

    fn from_letter(letter: u8) -> Option<Self> {
        [Tile::Floor, Tile::Outside, Tile::Wall].into_iter().find(|it| it.letter() == letter.into())
    }
}

/// `?` is a tile that is not known.
impl Letter for Option<Tile> {
    fn letter(&self) -> char {
        self.as_ref().map_or('?', Letter::letter)
    }

    fn from_letter(letter: u8) -> Option<Self> {
        if letter == b'?' { Some(None) } else { Tile::from_letter(letter).map(Some) }
    }
}

impl<T: Letter> Grid<T> {
    /// The tiles as rows of `#`, `.` and space.
    pub fn rows(&self) -> Vec<String> {
        let rows = self.cells().chunks(self.width().max(1) as usize);
        rows.map(|row| row.iter().map(T::letter).collect()).collect()
    }
}

impl<T: Letter> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.rows().serialize(serializer)
    }
}

impl<'de, T: Letter> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rows = Vec::<String>::deserialize(deserializer)?;
        let (width, height) = (rows.first().map_or(0, String::len), rows.len());
        if width.max(height) > LAYOUT_SIDE as usize || rows.iter().any(|row| row.len() != width) {
            return Err(D::Error::custom("a map is too large, or its rows differ in width"));
        }
        let cells =
            rows.iter().flat_map(|row| row.bytes()).map(T::from_letter).collect::<Option<_>>();
        let grid = cells.and_then(|cells| Self::from_cells(width as i32, height as i32, cells));
        grid.ok_or_else(|| D::Error::custom("a map has an unknown tile"))
    }
}
