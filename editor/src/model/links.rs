//! The signals that join a lever to what it works.

use waydown_content::{Category, Schema, Shape};
use waydown_plugin::Pos;

use crate::document::Yaml;
use crate::model::choice;
use crate::model::drawing::Cell;

/// The key of a thing's first signal, and the signal that it has.
pub fn signal_of(thing: &Yaml, schema: Schema) -> Option<(String, Yaml)> {
    let key =
        schema.params(Category::Thing, thing).into_iter().find(|it| it.shape == Shape::Signal)?;
    let signal = thing.get(&key.name).or(&key.default).clone();
    Some((key.name, signal))
}

/// Gives both tiles one signal: the first one's own, or else a new one.
pub fn link(from: Cell, to: Cell, place: Pos, schema: Schema) -> Option<[Cell; 2]> {
    let find = |cell: &Cell| {
        cell.things.iter().enumerate().find_map(|(index, entry)| {
            let written = |it: &Yaml| Some(it.get(&signal_of(it, schema)?.0).clone());
            Some((index, choice::possible(entry).find_map(written)?))
        })
    };
    let ends = [find(&from)?, find(&to)?];
    let signal = ends[0].1.or(&Yaml::scalar(format!("link-{}-{}", place.x, place.y))).clone();
    let mut cells = [from, to];
    for (cell, (index, _)) in cells.iter_mut().zip(ends) {
        for thing in choice::possible_mut(&mut cell.things[index]) {
            if let Some((key, _)) = signal_of(thing, schema) {
                *thing = std::mem::take(thing).with(&key, signal.clone());
            }
        }
    }
    Some(cells)
}
