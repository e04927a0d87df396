//! Laying a variant's YAML over its parent's.

use std::collections::{BTreeMap, BTreeSet};

use crate::yaml::{Data, Entry, Node};
use crate::{FileType, Key, Keyed, LayoutKeys, LevelMapKeys, Problem, Shape, did_you_mean};

/// What a file says once it has all that it leaves out from `parent`.
pub fn overlay(
    file_type: FileType,
    parent: &Node,
    own: &Node,
    problems: &mut Vec<Problem>,
) -> Node {
    let keys = file_type.keys();
    let mut dropped: BTreeSet<&str> = BTreeSet::new();
    for node in own.get(FileType::WITHOUT).map_or(&[][..], Node::items) {
        let name = node.text().unwrap_or_default();
        dropped.insert(name);
        if keys.iter().all(|it| it.name != name) {
            let hint = did_you_mean(name, keys.iter().map(|it| it.name.as_str()));
            let cause = format!("`without` lists keys, and there is no key `{name}`{hint}");
            problems.push(node.place.error(cause));
        }
    }
    // A level has a recipe or a layout, but not both.
    if own.get(LevelMapKeys::RECIPE).is_some() {
        dropped.extend(LayoutKeys::keys().iter().map(|it| it.name.as_str()));
    } else if own.get(LayoutKeys::LAYOUT).is_some() {
        dropped.insert(LevelMapKeys::RECIPE);
    }
    let merge_keys = file_type.merge_keys();
    dropped.extend(merge_keys.iter().map(|it| it.name.as_str()));
    let kept = parent.entries().iter().filter(|it| !dropped.contains(it.key.as_str()));
    let mut root = merged(kept.cloned().collect(), own, &|name| shape_in(keys, name));
    if let Some(layout) = own.get(LayoutKeys::LAYOUT) {
        drop_unused_letters(&mut root, layout);
    }
    if let Some(additions) = own.get(FileType::ADD) {
        append(&mut root, additions, keys, problems);
    }
    root
}

/// An inherited letter that a new layout lacks may name places that are no longer there.
fn drop_unused_letters(root: &mut Node, layout: &Node) {
    let letters: BTreeSet<char> =
        layout.items().iter().filter_map(Node::text).flat_map(str::chars).collect();
    let Data::Map(entries) = &mut root.data else { return };
    for entry in entries.iter_mut().filter(|it| it.key == LayoutKeys::LEGEND) {
        if let Data::Map(legend) = &mut entry.value.data {
            legend.retain(|it| {
                it.place.file == layout.place.file || it.key.chars().all(|it| letters.contains(&it))
            });
        }
    }
}

fn shape_in<'a>(keys: &'a [Key], name: &str) -> Option<&'a Shape> {
    keys.iter().find(|it| it.name == name).map(|it| &it.shape)
}

/// Maps merge key by key. Anything else takes the parent's place.
fn merged<'a>(
    mut entries: Vec<Entry>,
    own: &Node,
    shape: &dyn Fn(&str) -> Option<&'a Shape>,
) -> Node {
    // Reversed, so that the first of two entries with one key is the one that is kept.
    let indices: BTreeMap<String, usize> =
        entries.iter().enumerate().rev().map(|(index, it)| (it.key.clone(), index)).collect();
    for entry in own.entries() {
        let Some(old) = indices.get(&entry.key).map(|&index| &mut entries[index]) else {
            entries.push(entry.clone());
            continue;
        };
        let value = match (&mut old.value.data, &entry.value.data, shape(&entry.key)) {
            (Data::Map(inner), Data::Map(_), Some(Shape::Map(map))) => {
                merged(std::mem::take(inner), &entry.value, &|name| shape_in(map.keys(), name))
            }
            (Data::Map(inner), Data::Map(_), Some(Shape::Table(item))) => {
                merged(std::mem::take(inner), &entry.value, &|_| Some(item))
            }
            _ => entry.value.clone(),
        };
        *old = Entry { key: entry.key.clone(), place: entry.place.clone(), value };
    }
    Node { place: own.place.clone(), data: Data::Map(entries) }
}

fn append(map: &mut Node, additions: &Node, keys: &[Key], problems: &mut Vec<Problem>) {
    if !matches!(additions.data, Data::Map(_) | Data::Empty) {
        let cause = "`add` takes a map of lists, such as `{behaviours: [venom]}`";
        return problems.push(additions.place.error(cause));
    }
    let mut entries = map.entries().to_vec();
    for Entry { key, place, value } in additions.entries() {
        let Some(list) = keys.iter().find(|it| it.name == *key && it.can_be_added_to()) else {
            let lists = keys.iter().filter(|it| it.can_be_added_to()).map(|it| it.name.as_str());
            let cause = match shape_in(keys, key) {
                Some(_) => format!("`{key}` is not a list, so write it outside `add`"),
                None => format!("there is no list `{key}` to add to{}", did_you_mean(key, lists)),
            };
            problems.push(place.error(cause));
            continue;
        };
        let index = entries.iter().position(|it| it.key == *key).unwrap_or(entries.len());
        let mut sum = entries.get(index).map_or(Node::empty(place.clone()), |it| it.value.clone());
        if let Shape::Map(inner) = &list.shape {
            append(&mut sum, value, inner.keys(), problems);
        } else {
            let items = [sum.items(), value.items()].concat();
            sum = Node { place: value.place.clone(), data: Data::List(items) };
        }
        let entry = Entry { key: key.clone(), place: place.clone(), value: sum };
        entries.splice(index..entries.len().min(index + 1), [entry]);
    }
    map.data = Data::Map(entries);
}
