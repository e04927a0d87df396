//! A room for an imported map.

use std::collections::BTreeMap;

use waydown_content::{
    Category, Grid, Imported, ImportedTile, LayoutKeys, Room, Schema, Terrain, did_you_mean,
};
use waydown_import::{Map, Notes, Object};
use waydown_plugin::{Pos, Tile};

use super::{links, parameters};
use crate::document::Yaml;
use crate::model::drawing::{Cell, Drawing, Stroke};
use crate::model::slug;

/// The names of the objects that stand for a layout's symbols.
const SYMBOL_NAMES: [(&str, char); 3] = [("start", '@'), ("doorway", '+'), ("exit", '>')];
const WALL: &str = "wall";
const FLOOR: &str = "floor";

/// What each of a map's kinds of tile becomes.
#[derive(Clone, Default)]
pub struct TileChoices {
    /// Each is an id as it is written, or any word that is none. A kind that names a terrain is no wall.
    pub terrains: Vec<String>,
    pub walls: Vec<bool>,
}

impl TileChoices {
    /// A tile whose class is a terrain's id or name becomes that.
    pub fn usual(map: &Map) -> Self {
        let word = |class: &String| if class.contains(':') { class.clone() } else { slug(class) };
        Self {
            terrains: map.kinds.iter().map(|it| word(&it.class)).collect(),
            walls: map.usual_walls(),
        }
    }

    /// The usual ones, but for those that a room's file notes from its last import.
    pub fn remembered(map: &Map, room: &Yaml) -> Self {
        let noted = room.get(Room::IMPORTED).get(Imported::TILES).items().iter();
        let noted: BTreeMap<&str, &str> = noted
            .filter_map(|it| {
                it.get(ImportedTile::TILE).text().zip(it.get(ImportedTile::BECOMES).text())
            })
            .collect();
        let mut choices = Self::usual(map);
        for (index, kind) in map.kinds.iter().enumerate() {
            if let Some(&becomes) = noted.get(kind.label().as_str()) {
                choices.walls[index] = becomes == WALL;
                choices.terrains[index] = if [WALL, FLOOR].contains(&becomes) {
                    String::new()
                } else {
                    becomes.to_owned()
                };
            }
        }
        choices
    }

    /// What [`remembered`](Self::remembered) needs.
    pub fn unusual(&self, map: &Map) -> Vec<Yaml> {
        let usual = Self::usual(map);
        let differs = |&it: &usize| {
            (self.walls[it], &self.terrains[it]) != (usual.walls[it], &usual.terrains[it])
        };
        let noted = |index: usize| {
            let becomes = match self.terrains[index].as_str() {
                "" if self.walls[index] => WALL,
                "" => FLOOR,
                terrain => terrain,
            };
            Yaml::Null
                .with(ImportedTile::TILE, Yaml::Scalar(map.kinds[index].label()))
                .with(ImportedTile::BECOMES, Yaml::scalar(becomes))
        };
        (0..map.kinds.len()).filter(differs).map(noted).collect()
    }

    pub fn terrain<'a>(&self, kind: usize, schema: Schema<'a>) -> Option<&'a Terrain> {
        let id = schema.resolve(Category::Terrain, &self.terrains[kind])?;
        schema.catalog.terrains.get(&id).map(AsRef::as_ref)
    }

    pub fn tiles(&self, map: &Map, schema: Schema) -> Grid<Tile> {
        let is_wall = |kind: usize| self.walls[kind] && self.terrain(kind, schema).is_none();
        map.tiles(&(0..self.walls.len()).map(is_wall).collect::<Vec<_>>())
    }

    /// Each tile of terrain, from the lowest layer up.
    pub fn laid<'a>(
        &self,
        map: &Map,
        schema: Schema<'a>,
    ) -> impl Iterator<Item = (Pos, &'a Terrain)> {
        let terrains: Vec<_> =
            (0..self.terrains.len()).map(|kind| self.terrain(kind, schema)).collect();
        map.laid().filter_map(move |(at, kind)| Some((at, terrains[kind]?)))
    }
}

enum Meaning {
    Thing(String),
    Symbol(char),
}

/// The room's file: `old`, with the map in place of its layout, legend and things. Links stay.
pub fn file(
    map: &Map,
    choices: &TileChoices,
    schema: Schema,
    old: &Yaml,
    notes: &mut Notes,
) -> Yaml {
    let tiles = choices.tiles(map, schema);
    let mut letters = tiles.like(' ');
    for (at, tile) in tiles.iter().filter(|(_, tile)| **tile != Tile::Outside) {
        letters.set(at, if *tile == Tile::Wall { '#' } else { '.' });
    }
    let mut stroke = place(map, &letters, schema, notes);
    if let Some(old) = Drawing::read(old) {
        links::carry_over(&old, &mut stroke, schema, notes);
    }
    if !tiles.iter().any(|(_, tile)| *tile == Tile::Floor) {
        floor_what_is_enclosed(&mut letters, &stroke, notes);
    }
    for (at, terrain) in choices.laid(map, schema).filter(|(at, _)| tiles.is_floor(*at)) {
        let cell = stroke.entry(at).or_insert(Cell::bare('.'));
        if cell.symbol != '+' {
            *cell = cell.clone().with_terrain(terrain, schema);
        }
    }
    let bare = Yaml::Null.with(LayoutKeys::LAYOUT, Yaml::from(&letters));
    let drawn = Drawing::read(&bare).map_or(bare, |drawing| drawing.painted(&stroke));
    let keys = [LayoutKeys::LAYOUT, LayoutKeys::LEGEND, LayoutKeys::THINGS].into_iter();
    keys.fold(old.clone(), |file, key| file.with(key, drawn.get(key).clone()))
}

fn place(map: &Map, letters: &Grid<char>, schema: Schema, notes: &mut Notes) -> Stroke {
    let (mut stroke, mut has_start) = (Stroke::new(), false);
    let known = schema.ids(Category::Thing);
    for object in &map.objects {
        let meaning = match meaning(object, schema) {
            None => {
                let label = if object.class.is_empty() { &object.name } else { &object.class };
                let hint = did_you_mean(
                    label,
                    known.iter().map(|it| it.name()).chain(SYMBOL_NAMES.map(|it| it.0)),
                );
                notes.add(format!(
                    "{object} is left out: neither its class nor its name is a known id{hint}"
                ));
                continue;
            }
            Some(_) if !letters.contains(object.at) => {
                notes.add(format!("{object} is left out: it is off the map"));
                continue;
            }
            Some(Meaning::Symbol('@')) if std::mem::replace(&mut has_start, true) => {
                notes.add(format!("{object} is left out: there is already a start"));
                continue;
            }
            Some(meaning) => meaning,
        };
        if letters.value(object.at) == '#' && !matches!(meaning, Meaning::Symbol('+')) {
            notes.add(format!("{object} is on a wall, so {} becomes floor", object.at));
        }
        let cell = stroke.entry(object.at).or_insert(Cell::bare('.'));
        match meaning {
            Meaning::Thing(id) => {
                cell.things.push(parameters::reference(&id, object, map, schema, notes))
            }
            Meaning::Symbol(_) if cell.symbol != '.' => {
                notes.add(format!("{object} is left out: its tile is already `{}`", cell.symbol))
            }
            Meaning::Symbol(symbol) => {
                cell.symbol = symbol;
                if !object.properties.is_empty() {
                    notes.add(format!("the properties of {object} are left out"));
                }
            }
        }
    }
    stroke
}

/// What an object's class, or else its name, stands for. Either may be an id such as `rats:rat`,
/// or a name such as "Pink Slime".
fn meaning(object: &Object, schema: Schema) -> Option<Meaning> {
    let mut spellings =
        [&object.class, &object.name].into_iter().flat_map(|it| [it.clone(), slug(it)]);
    spellings.find_map(|word| {
        let spelt = |category| Some(schema.spell(category, &schema.resolve(category, &word)?));
        let thing = spelt(Category::Thing).or_else(|| spelt(Category::Terrain)).map(Meaning::Thing);
        thing.or_else(|| {
            SYMBOL_NAMES
                .iter()
                .find(|(name, _)| *name == word)
                .map(|&(_, symbol)| Meaning::Symbol(symbol))
        })
    })
}

/// Gives a map that has only walls a floor inside them. An object in a gap, such as a doorway,
/// counts as part of the wall.
fn floor_what_is_enclosed(letters: &mut Grid<char>, stroke: &Stroke, notes: &mut Notes) {
    let mut enclosed = letters.like(false);
    for (at, letter) in letters.iter() {
        enclosed.set(at, *letter == ' ' && !stroke.contains_key(&at));
    }
    let mut open: Vec<Pos> = letters.positions().filter(|at| !letters.is_inner(*at)).collect();
    while let Some(at) = open.pop() {
        if enclosed.value(at) {
            enclosed.set(at, false);
            open.extend(at.neighbours());
        }
    }
    for (at, _) in enclosed.iter().filter(|(_, it)| **it) {
        letters.set(at, '.');
    }
    if enclosed.iter().any(|(_, it)| *it) {
        notes.add("no tile is floor, so the empty cells inside the walls become floor");
    }
}
