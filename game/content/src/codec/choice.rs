//! What a layout puts on its tiles: its legend and its list of things, weighted choices included.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{List, Map, Thing};
use crate::keys::{Codec, Record};
use crate::limits::THINGS_PER_TILE;
use crate::read::{Fields, Reader, SharedTile, Wanted};
use crate::yaml::{Data, Entry, Node, Yaml};
use crate::{
    Choice, OneOf, OptionKeys, Place, Placement, PlacementKeys, Reference, Shape, Writer,
    did_you_mean,
};

const RESERVED: &str = "#. +@>";
const THING: Thing = Thing(Wanted::Anything);

/// A broken entry, which has been reported, stands for nothing.
pub type Legend = BTreeMap<char, Vec<Arc<Choice>>>;

pub struct LegendTable;

impl Codec<Legend> for LegendTable {
    fn shape(&self) -> Shape {
        Shape::Table(Box::new(Shape::list(Shape::Choice)))
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<Legend> {
        let mut legend = Legend::new();
        for entry @ Entry { key, place, .. } in reader.entries(node)? {
            if let [letter] = key.chars().collect::<Vec<_>>()[..] {
                legend.insert(letter, meaning(reader, letter, entry).unwrap_or_default());
            } else {
                let cause = format!("a legend's key is one character, but this is `{key}`");
                reader.error(place, cause);
            }
        }
        Some(legend)
    }

    fn write(&self, writer: Writer, legend: &Legend) -> Yaml {
        let entry =
            |(letter, all): (&char, _)| (letter.to_string(), List(Chosen).write(writer, all));
        Yaml::Map(legend.iter().map(entry).collect())
    }
}

fn meaning(reader: &mut Reader, letter: char, entry: &Entry) -> Option<Vec<Arc<Choice>>> {
    let cause = if RESERVED.contains(letter) {
        "already has a meaning in a layout; use another character"
    } else if entry.value.is_empty() {
        "stands for nothing; give it a monster, an object or a terrain"
    } else {
        let choices = List(Chosen).read(reader, &entry.value)?;
        return share_tile(reader, &entry.place, &choices).then_some(choices);
    };
    reader.refuse(&entry.place, format!("`{letter}` {cause}"))
}

/// The things in every option. An option of nothing counts as one.
pub fn count_options(choices: &[Arc<Choice>]) -> usize {
    let options = choices.iter().flat_map(|choice| &choice.options);
    options.map(|(_, things)| things.len().max(1)).sum()
}

/// Those of [`count_options`] that are the tile's terrain, which costs a level nothing.
pub fn count_terrain(choices: &[Arc<Choice>]) -> usize {
    choices.iter().flat_map(|it| it.possible()).filter(|it| it.is_terrain).count()
}

/// Whether these are few enough for one tile. Its monsters are counted once every kind is read.
pub fn share_tile(reader: &mut Reader, place: &Place, choices: &[Arc<Choice>]) -> bool {
    let count = count_options(choices);
    if count > THINGS_PER_TILE {
        reader.error(
            place,
            format!("one tile may hold at most {THINGS_PER_TILE} things, counting every option, which is the limit"),
        );
    } else if count > 1 {
        let tile = SharedTile { place: place.clone(), choices: choices.to_vec() };
        reader.report.shared_tiles.push(tile);
    }
    count <= THINGS_PER_TILE
}

/// Choices that each have an `at`. A broken one is left out, so that the others are still checked.
pub struct Placements;

impl Codec<Vec<(Placement, Place)>> for Placements {
    fn shape(&self) -> Shape {
        Shape::list(Shape::Placement)
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<Vec<(Placement, Place)>> {
        let placement = |node: &Node| {
            let (choice, PlacementKeys { at }) = choice_and(reader, node, PlacementKeys::read)?;
            Some((Placement { at, choice }, node.place.clone()))
        };
        Some(node.items().iter().filter_map(placement).collect())
    }

    fn write(&self, writer: Writer, placements: &Vec<(Placement, Place)>) -> Yaml {
        let write = |(Placement { at, choice }, _): &(Placement, Place)| {
            let mut written = Chosen.write(writer, choice);
            PlacementKeys { at: *at }.write_into(writer, &mut written);
            written
        };
        Yaml::List(placements.iter().map(write).collect())
    }
}

/// A reference or a `one_of`.
struct Chosen;

impl Codec<Arc<Choice>> for Chosen {
    fn shape(&self) -> Shape {
        Shape::Choice
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<Arc<Choice>> {
        choice_and(reader, node, |_, _| Some(())).map(|(choice, ())| choice)
    }

    fn write(&self, writer: Writer, choice: &Arc<Choice>) -> Yaml {
        match &choice.options[..] {
            [(1, things)] if things.len() == 1 => writer.thing(&things[0]),
            options => OneOf { one_of: options.to_vec() }.write(writer),
        }
    }
}

/// Reads a choice whose map has further keys, for `read_more`.
fn choice_and<T>(
    reader: &mut Reader,
    node: &Node,
    read_more: impl FnOnce(&mut Reader, &mut Fields) -> Option<T>,
) -> Option<(Arc<Choice>, T)> {
    // A misspelt `one_of` counts, so that it gets the right hint.
    let is_one_of = |it: &Entry| !did_you_mean(&it.key, [OneOf::ONE_OF]).is_empty();
    if node.get(Reference::ID).is_some() || !node.entries().iter().any(is_one_of) {
        let (thing, more) = THING.read_and(reader, node, read_more)?;
        return Some((Arc::new(thing.into()), more));
    }
    reader.map(node, |reader, fields| {
        let choice = OneOf::read(reader, fields).and_then(|OneOf { one_of: mut options }| {
            options.retain(|(weight, _)| *weight > 0);
            if options.is_empty() {
                let cause = "a `one_of` needs an option with a weight above 0";
                return reader.refuse(fields.place_of(OneOf::ONE_OF), cause);
            }
            Some(Arc::new(Choice { options }))
        });
        choice.zip(read_more(reader, fields))
    })
}

/// One option of a `one_of`: a reference, or things with a weight.
pub struct Weighted;

impl Codec<(i32, Vec<Reference>)> for Weighted {
    fn shape(&self) -> Shape {
        Shape::Option
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<(i32, Vec<Reference>)> {
        if matches!(node.data, Data::List(_)) {
            let cause = "write an option of several things as `{thing: [a, b]}`";
            return reader.refuse(&node.place, cause);
        }
        if node.entries().is_empty()
            || [Reference::ID, Reference::TERRAIN, OneOf::ONE_OF]
                .iter()
                .any(|it| node.get(it).is_some())
        {
            return bare_option(reader, node).map(|thing| (1, vec![thing]));
        }
        let OptionKeys { thing, weight } = Map.read(reader, node)?;
        Some((weight, thing))
    }

    fn write(&self, writer: Writer, (weight, things): &(i32, Vec<Reference>)) -> Yaml {
        OptionKeys { thing: things.clone(), weight: *weight }.write(writer)
    }
}

fn bare_option(reader: &mut Reader, node: &Node) -> Option<Reference> {
    let weight = node.get(OptionKeys::WEIGHT);
    let (thing, ()) = THING.read_and(reader, node, |_, fields| {
        // Asked for, so that it gets the advice below and is not also an unknown key.
        weight.and_then(|_| fields.get(OptionKeys::WEIGHT));
        Some(())
    })?;
    // A behaviour is free to have a parameter of that name.
    match weight.filter(|_| !thing.params.contains_key(OptionKeys::WEIGHT)) {
        Some(weight) => {
            let cause = "write an option with a weight as `{thing: NAME, weight: N}`";
            reader.refuse(&weight.place, cause)
        }
        None => Some(thing),
    }
}
