//! One tile of a layout, with its things.

use std::collections::BTreeMap;

use waydown_content::{Reference, Schema, Terrain, Writer};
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

    /// With a terrain in place of the one in its layer, or on top of the ground if it covers that.
    pub fn with_terrain(mut self, new: &Terrain, schema: Schema) -> Self {
        let is_replaced = |old: &Terrain| {
            old.layer == new.layer && (old.covers || !new.covers) && old.id != new.id
        };
        self.things.retain(|it| !terrain_of(it, schema).is_some_and(is_replaced));
        if self.things.iter().all(|it| terrain_of(it, schema).is_none_or(|it| it.id != new.id)) {
            self.things.push(Writer::new(schema).placed(&Reference::terrain(new.id.clone())));
        }
        Self { symbol: if "@>".contains(self.symbol) { self.symbol } else { '.' }, ..self }
    }
}

/// The terrain that a reference names, if it names one.
pub fn terrain_of<'a>(reference: &Yaml, schema: Schema<'a>) -> Option<&'a Terrain> {
    schema.catalog.terrains.get(&schema.terrain(reference)?).map(AsRef::as_ref)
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
