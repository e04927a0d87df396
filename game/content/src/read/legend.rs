//! Reading what a layout's characters stand for, weighted choices included.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::reference::Wanted;
use super::{Fields, Reader, Report};
use crate::limits::{NUMBER, THINGS_PER_TILE};
use crate::yaml::{Data, Mark, Node};
use crate::{Catalog, Choice, Place, Reference, did_you_mean};

const RESERVED: &str = "#. +@>";

/// `None` for an entry that is broken, which has been reported.
pub type Legend = BTreeMap<char, Option<Vec<Arc<Choice>>>>;

/// All that one tile is given.
pub struct SharedTile {
    place: Place,
    choices: Vec<Arc<Choice>>,
}

/// A misspelt `one_of` counts, so that it gets the right hint.
fn is_choice(node: &Node) -> bool {
    let is_one_of = |key: &str| key == "one_of" || !did_you_mean(key, ["one_of"]).is_empty();
    node.get("id").is_none() && node.entries().iter().any(|entry| is_one_of(&entry.key))
}

impl Reader<'_> {
    pub fn legend(&mut self, node: &Node) -> Legend {
        let mut legend = Legend::new();
        self.fields(node);
        for entry in node.entries() {
            let [letter] = entry.key.chars().collect::<Vec<_>>()[..] else {
                self.error::<()>(
                    entry.mark,
                    format!("a legend's key is one character, but this is `{}`", entry.key),
                );
                continue;
            };
            let choices = match entry.value.data {
                _ if RESERVED.contains(letter) => self.error(
                    entry.mark,
                    format!("`{letter}` already has a meaning in a layout; use another character"),
                ),
                Data::Empty => self.error(
                    entry.mark,
                    format!("`{letter}` stands for nothing; give it a monster or object"),
                ),
                _ => self.list(&entry.value, |reader, item| {
                    reader.choice_and(item, |_, _| Some(())).map(|(it, ())| Arc::new(it))
                }),
            };
            legend.insert(letter, choices.filter(|it| self.share_tile(entry.mark, it.clone())));
        }
        legend
    }

    /// Whether these are few enough for one tile. Its monsters are counted once every kind is read.
    pub fn share_tile(&mut self, mark: Mark, choices: Vec<Arc<Choice>>) -> bool {
        let options = choices.iter().flat_map(|choice| &choice.options);
        let count: usize = options.map(|(_, things)| things.len().max(1)).sum();
        if count > THINGS_PER_TILE {
            self.error::<()>(
                mark,
                format!("one tile may hold at most {THINGS_PER_TILE} things, counting every option, which is the limit"),
            );
        } else if count > 1 {
            self.report.shared_tiles.push(SharedTile { place: self.place(mark), choices });
        }
        count <= THINGS_PER_TILE
    }

    /// A reference or a `one_of`, whose map has further keys for `read_more`.
    pub fn choice_and<T>(
        &mut self,
        node: &Node,
        read_more: impl FnOnce(&mut Self, &mut Fields) -> Option<T>,
    ) -> Option<(Choice, T)> {
        if !is_choice(node) {
            let (thing, more) = self.thing_and(node, Wanted::Anything, read_more)?;
            return Some((thing.into(), more));
        }
        self.map(node, |reader, fields| {
            let choice = fields.need("one_of").and_then(|list| reader.one_of(list));
            choice.zip(read_more(reader, fields))
        })
    }

    fn one_of(&mut self, list: &Node) -> Option<Choice> {
        let mut options = self.list(list, Self::option)?;
        options.retain(|(weight, _)| *weight > 0);
        if options.is_empty() {
            return self.error(list.mark, "a `one_of` needs an option with a weight above 0");
        }
        Some(Choice { options })
    }

    fn option(&mut self, node: &Node) -> Option<(i32, Vec<Reference>)> {
        if matches!(node.data, Data::List(_)) {
            return self.error(node.mark, "write an option of several things as `{thing: [a, b]}`");
        }
        if node.entries().is_empty() || node.get("id").or(node.get("one_of")).is_some() {
            return self.bare_option(node).map(|thing| (1, vec![thing]));
        }
        self.map(node, |reader, fields| {
            let weight = fields.get("weight").map_or(Some(1), |it| reader.number(it, 0..=NUMBER));
            let things = fields
                .get("thing")
                .map_or(Some(Vec::new()), |it| reader.things(it, Wanted::Anything));
            weight.zip(things)
        })
    }

    fn bare_option(&mut self, node: &Node) -> Option<Reference> {
        let (thing, weight) = self.thing_and(node, Wanted::Anything, |_, fields| {
            Some(node.get("weight").and_then(|_| fields.get("weight")).map(|it| it.mark))
        })?;
        // A behaviour is free to have a parameter of that name.
        match weight.filter(|_| !thing.params.contains_key("weight")) {
            Some(mark) => {
                self.error(mark, "write an option with a weight as `{thing: NAME, weight: N}`")
            }
            None => Some(thing),
        }
    }
}

/// Reports each tile on which some rolls would put two monsters.
pub fn check_shared_tiles(catalog: &Catalog, report: &mut Report) {
    let bodies = |(_, things): &(i32, Vec<Reference>)| {
        things.iter().filter_map(|it| catalog.kind(it)).filter(|it| it.takes_up_tile()).count()
    };
    for SharedTile { place, choices } in std::mem::take(&mut report.shared_tiles) {
        let most: usize = choices.iter().filter_map(|it| it.options.iter().map(bodies).max()).sum();
        if most > 1 {
            report.problems.push(place.error("two monsters cannot stand on one tile"));
        }
    }
}
