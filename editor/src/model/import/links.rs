//! Carrying what was linked in a room over to the things of a new import.

use std::collections::BTreeMap;

use waydown_content::{Category, Id, Kind, Reference, Schema, Shape};
use waydown_import::Notes;
use waydown_plugin::Pos;

use crate::document::{Step, Yaml};
use crate::model::drawing::{Drawing, Stroke};
use crate::model::shown;

/// A thing's tile, and its place among the things there.
type Spot = (Pos, usize);

/// A thing is taken to be the old one of its kind that was nearest, so it keeps its links if it has
/// been moved. What the map itself now says wins.
pub fn carry_over(old: &Drawing, new: &mut Stroke, schema: Schema, notes: &mut Notes) {
    let mut kinds: BTreeMap<Id, (Vec<_>, Vec<Spot>)> = BTreeMap::new();
    let id = |thing: &Yaml| schema.resolve(Category::Thing, thing.id());
    for (at, thing) in old.letters.positions().flat_map(|at| old.things(at).map(move |it| (at, it)))
    {
        if let Some(id) = id(thing) {
            kinds.entry(id).or_default().0.push((at, thing));
        }
    }
    for (at, cell) in new.iter() {
        for (index, id) in
            cell.things.iter().enumerate().filter_map(|(index, it)| Some((index, id(it)?)))
        {
            kinds.entry(id).or_default().1.push((*at, index));
        }
    }
    for (id, (olds, mut news)) in kinds {
        // Those that stayed are paired first, whether they are linked or not.
        let mut moved = Vec::new();
        for (at, thing) in olds {
            match news.binary_search_by_key(&at, |it| it.0) {
                Ok(index) => give(new, news.remove(index), links(thing, schema)),
                Err(_) => moved.push((at, links(thing, schema))),
            }
        }
        moved.retain(|(_, links)| !links.is_empty());
        moved.sort_by_cached_key(|(at, _)| news.iter().map(|it| it.0.distance(*at)).min());
        for (at, links) in moved {
            let name = shown(id.as_str());
            let Some(nearest) = (0..news.len()).min_by_key(|&it| news[it].0.distance(at)) else {
                notes.add(format!("the `{name}` at {at} is gone, and its links with it"));
                continue;
            };
            let spot = news.remove(nearest);
            notes.add(format!(
                "the `{name}` at {} takes the links of the one that was at {at}",
                spot.0
            ));
            give(new, spot, links);
        }
    }
}

/// Its signals, and the triggers that it was given, each with its path.
fn links(thing: &Yaml, schema: Schema) -> Vec<(Vec<Step>, Yaml)> {
    if thing.entries().is_empty() {
        return Vec::new();
    }
    let params = schema.params(Category::Thing, thing).into_iter();
    let signals =
        params.filter(|it| it.shape == Shape::Signal || it.shape == Shape::list(Shape::Signal));
    let triggers = [Reference::WITH, Kind::EXTRA_TRIGGERS].map(|it| Step::Key(it.into())).to_vec();
    let paths = signals.map(|it| vec![Step::Key(it.name)]).chain([triggers]);
    paths
        .map(|path| (thing.at(&path).clone(), path))
        .filter(|it| !it.0.is_null())
        .map(|(value, path)| (path, value))
        .collect()
}

fn give(stroke: &mut Stroke, (at, index): Spot, links: Vec<(Vec<Step>, Yaml)>) {
    let Some(thing) = stroke.get_mut(&at).map(|it| &mut it.things[index]) else { return };
    for (path, value) in links {
        if thing.at(&path).is_null() {
            *thing = std::mem::take(thing).with_at(&path, value);
        }
    }
}
