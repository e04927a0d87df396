//! One tile of a layout, with its things.

use std::collections::BTreeMap;

use waydown_plugin::{Pos, Tile};

use crate::document::Yaml;

/// The letters that mean the same in every layout: wall, floor, outside, doorway, start and exit.
pub const SYMBOLS: &str = "#. +@>";

#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    /// One of `#`, `.`, space, `+`, `@` and `>`.
    pub symbol: char,
    /// References and choices, as written.
    pub things: Vec<Yaml>,
}

impl Cell {
    pub fn bare(symbol: char) -> Self {
        Self { symbol, things: Vec::new() }
    }

    pub fn tile(&self) -> Tile {
        tile_of(self.symbol)
    }
}

pub fn tile_of(letter: char) -> Tile {
    match letter {
        ' ' => Tile::Outside,
        '#' => Tile::Wall,
        _ => Tile::Floor,
    }
}

/// The tiles that one gesture paints, each with its new content.
pub type Stroke = BTreeMap<Pos, Cell>;
