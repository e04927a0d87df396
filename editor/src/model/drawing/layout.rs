//! Reading and painting a layout, while keeping its legend in step.

use std::collections::{BTreeMap, BTreeSet};

use waydown_content::limits::LAYOUT_SIDE;
use waydown_content::{Grid, LayoutKeys, PlacementKeys};
use waydown_plugin::{Pos, Tile};

use super::cell::{Cell, SYMBOLS, Stroke, tile_of};
use crate::document::Yaml;
use crate::model::choice;
use crate::model::lists::list_or_null;

#[derive(Clone)]
pub struct Drawing {
    pub letters: Grid<char>,
    legend: BTreeMap<char, Yaml>,
    /// The file's `things`, each with its `at`.
    listed: BTreeMap<Pos, Vec<Yaml>>,
    file: Yaml,
}

impl Drawing {
    /// `None` unless the file has a list of rows that is within the limit. Short rows are padded.
    pub fn read(file: &Yaml) -> Option<Self> {
        let Yaml::List(rows) = file.get(LayoutKeys::LAYOUT) else { return None };
        let rows: Vec<&str> = rows.iter().map(Yaml::text).collect::<Option<_>>()?;
        let width = rows
            .iter()
            .map(|row| row.chars().count())
            .max()
            .filter(|&it| it.max(rows.len()) <= LAYOUT_SIDE as usize && it > 0)?;
        let mut letters = Grid::new(width as i32, rows.len() as i32, ' ');
        for (y, row) in (0..).zip(rows) {
            for (x, letter) in (0..).zip(row.chars()) {
                letters.set(Pos::new(x, y), letter);
            }
        }
        let legend = file
            .get(LayoutKeys::LEGEND)
            .entries()
            .iter()
            .filter_map(|(key, things)| Some((key.parse().ok()?, things.clone())))
            .collect();
        let mut listed: BTreeMap<Pos, Vec<Yaml>> = BTreeMap::new();
        for thing in file.get(LayoutKeys::THINGS).items() {
            if let Some(at) = thing.get(PlacementKeys::AT).pos() {
                listed.entry(at).or_default().push(thing.clone());
            }
        }
        Some(Self { letters, legend, listed, file: file.clone() })
    }

    pub fn letter(&self, at: Pos) -> char {
        self.letters.get(at).copied().unwrap_or(' ')
    }

    pub fn tile(&self, at: Pos) -> Tile {
        tile_of(self.letter(at))
    }

    /// A tile's things from the legend, and then those from `things`, which keep their `at`.
    pub fn things(&self, at: Pos) -> impl Iterator<Item = &Yaml> {
        let drawn =
            self.legend.get(&self.letter(at)).filter(|_| !SYMBOLS.contains(self.letter(at)));
        drawn.into_iter().flat_map(Yaml::items).chain(self.listed.get(&at).into_iter().flatten())
    }

    pub fn cell(&self, at: Pos) -> Cell {
        let symbol = Some(self.letter(at)).filter(|&it| SYMBOLS.contains(it)).unwrap_or('.');
        Cell {
            symbol,
            things: self
                .things(at)
                .map(|thing| thing.clone().with(PlacementKeys::AT, Yaml::Null))
                .collect(),
        }
    }

    /// Every tile with the same letter and listed things as this one, itself included.
    pub fn twins(&self, tile: Pos) -> impl Iterator<Item = Pos> {
        let is_twin = move |at: &Pos| {
            self.letter(*at) == self.letter(tile) && self.listed.get(at) == self.listed.get(&tile)
        };
        self.letters.positions().filter(is_twin)
    }

    /// The file, with these tiles changed. A letter that this leaves unused leaves the legend.
    pub fn painted(&self, stroke: &Stroke) -> Yaml {
        let is_change = |(at, cell): &(&Pos, &Cell)| {
            self.letters.contains(**at)
                && (self.cell(**at) != **cell || !self.knows(self.letter(**at)))
        };
        let changes: Vec<(&Pos, &Cell)> = stroke.iter().filter(is_change).collect();
        let (mut letters, mut legend) = (self.letters.clone(), self.legend.clone());
        if changes.iter().any(|(_, cell)| cell.symbol == '@') {
            for (at, _) in self.letters.iter().filter(|(_, letter)| **letter == '@') {
                letters.set(at, '.');
            }
        }
        for (at, cell) in &changes {
            letters.set(**at, cell.symbol);
        }
        let mut freed: BTreeSet<char> = changes
            .iter()
            .map(|(at, _)| self.letter(**at))
            .filter(|it| legend.contains_key(it))
            .collect();
        for (_, letter) in letters.iter() {
            freed.remove(letter);
        }

        let changed: BTreeSet<Pos> = changes.iter().map(|(at, _)| **at).collect();
        let mut listed: Vec<Yaml> = self
            .file
            .get(LayoutKeys::THINGS)
            .items()
            .iter()
            .filter(|it| it.get(PlacementKeys::AT).pos().is_none_or(|at| !changed.contains(&at)))
            .cloned()
            .collect();
        for (&at, cell) in changes.into_iter().filter(|(_, cell)| !cell.things.is_empty()) {
            if cell.symbol != '.' {
                listed.extend(
                    cell.things
                        .iter()
                        .map(|thing| thing.clone().with(PlacementKeys::AT, at.into())),
                );
                continue;
            }
            let known = legend
                .iter()
                .find(|(letter, things)| {
                    things.items() == cell.things && !SYMBOLS.contains(**letter)
                })
                .map(|(letter, _)| *letter);
            // Keeping a tile's own letter makes a change of parameter a one-line change.
            let letter = known
                .or(Some(self.letter(at)).filter(|it| freed.contains(it)))
                .unwrap_or_else(|| {
                    let first = choice::likeliest(&cell.things[0]).first();
                    self.new_letter(&legend, first.map_or("", Yaml::placed_id))
                });
            freed.remove(&letter);
            if known.is_none() {
                legend.insert(
                    letter,
                    if let [only] = &cell.things[..] {
                        only.clone()
                    } else {
                        Yaml::List(cell.things.clone())
                    },
                );
            }
            letters.set(at, letter);
        }

        let entries = legend.into_iter().map(|(letter, things)| {
            (letter, if freed.contains(&letter) { Yaml::Null } else { things })
        });
        let legend = entries
            .fold(self.file.get(LayoutKeys::LEGEND).clone(), |legend, (letter, things)| {
                legend.with(&letter.to_string(), things)
            });
        let mut file = self.file.clone().with(LayoutKeys::LAYOUT, Yaml::from(&letters));
        if legend != *self.file.get(LayoutKeys::LEGEND) {
            file = file.with(
                LayoutKeys::LEGEND,
                if legend.entries().is_empty() { Yaml::Null } else { legend },
            );
        }
        if listed != self.file.get(LayoutKeys::THINGS).items() {
            file = file.with(LayoutKeys::THINGS, list_or_null(listed));
        }
        file
    }

    /// Whether a letter is a symbol or is in the legend.
    pub fn knows(&self, letter: char) -> bool {
        SYMBOLS.contains(letter) || self.legend.contains_key(&letter)
    }

    /// A letter of the id if one is free, so that the file stays readable.
    fn new_letter(&self, legend: &BTreeMap<char, Yaml>, id: &str) -> char {
        let own = id
            .rsplit(':')
            .next()
            .unwrap_or(id)
            .chars()
            .filter(char::is_ascii_alphabetic)
            .flat_map(|it| [it.to_ascii_lowercase(), it.to_ascii_uppercase()]);
        let mut letters = own
            .chain('a'..='z')
            .chain('A'..='Z')
            .chain(('À'..=char::MAX).filter(|it| it.is_alphabetic()));
        letters.find(|letter| !legend.contains_key(letter)).unwrap_or('?')
    }
}
