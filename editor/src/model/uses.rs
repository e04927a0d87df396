//! Everything that uses a thing, a signal or a variable.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use waydown_content::{
    Category, Cue, FileType, Id, Kind, LayoutKeys, Pack, PlacementKeys, Schema, Shape, Sound,
    Vocabulary,
};
use waydown_lab::Progress;
use waydown_plugin::Pos;
use waydown_rules::level::Planner;
use waydown_runtime::Registry;

use super::address::Address;
use super::locate::{Location, first_tile_with, locate_in, nodes_of, path_within};
use super::wiring::{signal_name, visit_ends};
use super::{shown, sounds, thing_files};
use crate::document::{Draft, EditError, Yaml};

/// A use is left out if it leads to the same place as one of this many before it.
const ALIKE_WITHIN: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub enum Topic {
    Thing(FileType, Id),
    /// In the open pack and in this one, since every pack has signals of the same few names.
    Signal {
        name: String,
        pack: String,
    },
    Variable(String),
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Thing(file_type, id) => {
                write!(f, "the {} {}", file_type.noun(), shown(id.as_str()))
            }
            Self::Signal { name, .. } => write!(f, "the signal {name}"),
            Self::Variable(name) => write!(f, "the variable {name}"),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Use {
    pub location: Location,
    /// Such as "drops", or "at [3, 4]".
    pub how: String,
    /// Whether the level does not name it, and so would not miss it.
    pub is_by_chance: bool,
}

/// The open pack's come first.
pub fn find(
    draft: &Draft,
    registry: &Registry,
    topic: &Topic,
    progress: &Progress,
) -> Result<Vec<Use>, EditError> {
    let mut search = Search { draft, registry, found: Vec::new() };
    let catalog = &registry.catalog;
    let others = catalog.packs.iter().filter(|it| it.manifest.id != draft.pack_id());
    let others = others.filter(|pack| match topic {
        Topic::Thing(_, id) => catalog.required_by(&pack.manifest.id).contains(id.pack()),
        Topic::Signal { pack: shown, .. } => pack.manifest.id == *shown,
        Topic::Variable(_) => false,
    });
    let theirs = others.flat_map(|pack| {
        let paths = FileType::all().flat_map(|it| pack.paths(it));
        paths.map(|(path, _)| Address { pack: Some(pack.manifest.id.clone()), path })
    });
    for address in draft.paths().map(Address::own).chain(theirs) {
        progress.go_on()?;
        search.in_file(&address, topic);
    }
    match topic {
        Topic::Thing(file_type, id) => {
            search.in_sounds(*file_type, id);
            search.by_chance(*file_type, id);
        }
        Topic::Variable(name) => catalog.packs.iter().for_each(|it| search.in_words(it, name)),
        Topic::Signal { .. } => {}
    }
    search.found.sort_by_key(|it| (it.is_by_chance, it.location.address.pack.is_some()));

    Ok(search.found)
}

struct Search<'a> {
    draft: &'a Draft,
    registry: &'a Registry,
    found: Vec<Use>,
}

impl Search<'_> {
    fn add(&mut self, location: Location, verb: &str) {
        let place = match location.tile {
            Some(tile) => format!("at {tile}"),
            None => location.keys.join(", ").replace('_', " "),
        };
        let how =
            [verb, &place].into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join(": ");
        let found = Use { location, how, is_by_chance: false };
        let in_file = |it: &&Use| it.location.address == found.location.address;
        if !self.found.iter().rev().take_while(in_file).take(ALIKE_WITHIN).any(|it| *it == found) {
            self.found.push(found);
        }
    }

    fn in_file(&mut self, address: &Address, topic: &Topic) -> Option<()> {
        let ((file_type, stem), catalog) = (FileType::of(&address.path)?, &self.registry.catalog);
        let schema =
            Schema { catalog, pack: address.pack.as_deref().unwrap_or(self.draft.pack_id()) };
        let file = thing_files::read(self.draft, catalog, schema.pack, &address.path)?;
        let value = file.yaml().ok()?;
        for (keys, tile, mut part) in parts(file_type, value) {
            let mut is_named = false;
            match topic {
                Topic::Thing(own, id) => {
                    schema.visit_file(file_type, &mut part, &mut |shape, written| {
                        if let (Shape::Id(category), Some(text)) = (shape, written.text()) {
                            // What named a thing that has been deleted now means nothing.
                            let is_spelt = text == id.as_str()
                                || (schema.pack, text) == (id.pack(), id.name());
                            is_named |= Some(*category) == own.category()
                                && schema.resolve(*category, text).map_or(is_spelt, |it| it == *id);
                        }
                    })
                }
                Topic::Signal { name, .. } => {
                    visit_ends(schema, file_type, &mut part, false, &mut |end| {
                        is_named |= signal_name(end) == name;
                    })
                }
                Topic::Variable(_) => return None,
            }
            if is_named {
                let tile = tile.or_else(|| first_tile(value, &keys));
                self.add(Location { address: address.clone(), keys, tile }, "");
            }
        }
        if let Topic::Thing(FileType::Sprite, id) = topic
            && file_type.has_own_sprite()
            && value.get(Kind::SPRITE).is_null()
            && schema.resolve(Category::Sprite, stem).as_ref() == Some(id)
        {
            let keys = vec![Kind::SPRITE.to_owned()];
            self.add(Location { address: address.clone(), keys, tile: None }, "by having its id");
        }
        Some(())
    }

    fn in_sounds(&mut self, file_type: FileType, id: &Id) {
        for (name, _) in sounds::own(self.draft) {
            let is_its = |(own, cue): (&str, &str)| {
                own == id.name()
                    && Cue::named(cue).is_some_and(|it| it.subject() == file_type.category())
            };
            if name.rsplit_once('.').is_some_and(is_its) {
                self.add(
                    Location { address: Address::own(Sound::FOLDER), ..Location::default() },
                    name,
                );
            }
        }
    }

    fn by_chance(&mut self, file_type: FileType, id: &Id) {
        let catalog = &self.registry.catalog;
        let Some(campaign) = catalog.campaign_for(self.draft.pack_id()) else { return };
        let mut planner = Planner::new(self.registry, campaign);
        for (depth, level) in campaign.levels.iter() {
            let turnout = catalog.levels.get(level).map(|it| planner.turnout(it, depth));
            let mut turnout = turnout.into_iter().flatten();
            if turnout.any(|it| it.file_type == file_type && it.id == *id && it.weight > 0)
                && let Some(address) = Address::of(self.draft, catalog, FileType::Level, level)
            {
                self.found.push(Use {
                    location: Location { address, ..Location::default() },
                    how: format!("by chance, at depth {depth}"),
                    is_by_chance: true,
                });
            }
        }
    }

    /// A variable may be quoted in a line or given to a plugin, which only reading the pack shows.
    fn in_words(&mut self, pack: &Pack, name: &str) {
        // A variant has its parent's words too.
        let (mut files, mut seen) = (BTreeMap::new(), BTreeSet::new());
        for word in pack.written.words.iter().filter(|it| it.text == name && pack.holds(&it.place))
        {
            let verb = match word.vocabulary {
                Vocabulary::Variable => "sets it",
                Vocabulary::TestedVariable => "reads it",
                Vocabulary::NamedVariable | Vocabulary::Parameter => "names it",
                _ => continue,
            };
            if !seen.insert((&word.place.file, word.place.line, word.place.column, verb)) {
                continue;
            }
            let (id, path) = (&pack.manifest.id, path_within(pack.files.label(), &word.place));
            let read =
                || nodes_of(&*thing_files::read(self.draft, &self.registry.catalog, id, &path)?);
            let root = files.entry(path.clone()).or_insert_with(read);
            let address = Address::in_pack(self.draft, id, path);
            self.add(locate_in(address, root.as_ref(), &word.place, ""), verb);
        }
    }
}

/// A file cut into the parts that can be gone to. Each has its keys, its tile if it says which, and a
/// file that holds it alone.
fn parts(file_type: FileType, file: &Yaml) -> Vec<(Vec<String>, Option<Pos>, Yaml)> {
    let map = |key: &String, value: &Yaml| Yaml::Map(vec![(key.clone(), value.clone())]);
    let mut all = Vec::new();
    for (key, value) in file.entries().iter().filter(|it| it.0 != LayoutKeys::LAYOUT) {
        match file_type.key(key).map(|it| &it.shape) {
            Some(Shape::Map(_) | Shape::Table(_) | Shape::Additions(_)) => {
                all.extend(value.entries().iter().map(|(inner, value)| {
                    (vec![key.clone(), inner.clone()], None, map(key, &map(inner, value)))
                }))
            }
            _ if key == LayoutKeys::THINGS => all.extend(
                value
                    .items()
                    .iter()
                    .map(|it| (vec![key.clone()], it.get(PlacementKeys::AT).pos(), map(key, it))),
            ),
            _ => all.push((vec![key.clone()], None, map(key, value))),
        }
    }
    all
}

/// The tile for keys that lead to a letter of the legend.
fn first_tile(file: &Yaml, keys: &[String]) -> Option<Pos> {
    let letter = keys.get(1).filter(|_| keys[0] == LayoutKeys::LEGEND)?;
    first_tile_with(letter, file.get(LayoutKeys::LAYOUT).items().iter().map(Yaml::text))
}
