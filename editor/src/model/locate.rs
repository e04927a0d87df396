//! From a problem's line and column to a field or a tile.

use std::path::Path;

use waydown_content::yaml::{self, Node};
use waydown_content::{LayoutKeys, Place, PlacementKeys, Problem};
use waydown_plugin::Pos;

use super::address::Address;
use crate::document::{Draft, File, Yaml};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Location {
    pub address: Address,
    /// A key at the top of the file, and the one inside that.
    pub keys: Vec<String>,
    pub tile: Option<Pos>,
}

/// A problem's file, within the pack.
pub fn path_of(draft: &Draft, problem: &Problem) -> String {
    path_within(draft.plain_root(), &problem.place)
}

pub fn path_within(root: &Path, place: &Place) -> String {
    let file = Path::new(&*place.file);
    file.strip_prefix(root).unwrap_or(file).to_string_lossy().replace('\\', "/")
}

pub fn locate(draft: &Draft, problem: &Problem) -> Location {
    let address = Address::own(&path_of(draft, problem));
    let root = draft.file(&address.path).and_then(|it| nodes_of(it));
    locate_in(address, root.as_ref(), &problem.place, &problem.cause)
}

pub fn nodes_of(file: &File) -> Option<Node> {
    yaml::parse(&"".into(), file.bytes()).ok()
}

/// `cause` may name a tile.
pub fn locate_in(address: Address, root: Option<&Node>, place: &Place, cause: &str) -> Location {
    let mut location = Location { address, ..Location::default() };
    let Some(root) = root else { return location };
    let start = |place: &Place| (place.line, place.column);
    let place = start(place);
    let entry_in = |node| {
        Node::entries(node)
            .iter()
            .filter(|entry| start(&entry.place) <= place)
            .max_by_key(|entry| start(&entry.place))
    };
    let Some(entry) = entry_in(root) else { return location };
    location.keys = [Some(entry), entry_in(&entry.value)]
        .into_iter()
        .flatten()
        .map(|it| it.key.clone())
        .collect();

    let rows = root.get(LayoutKeys::LAYOUT).map_or(&[][..], Node::items);
    let item =
        entry.value.items().iter().enumerate().rfind(|(_, item)| start(&item.place) <= place);
    let named = cause
        .split('[')
        .skip(1)
        .find_map(|rest| Yaml::parse(&format!("[{}]", rest.split_once(']')?.0)).pos());
    location.tile = match entry.key.as_str() {
        LayoutKeys::LAYOUT => named.or(item.map(|(y, row)| {
            Pos::new(place.1.saturating_sub(row.place.column + 1) as i32, y as i32)
        })),
        LayoutKeys::THINGS => {
            item.and_then(|(_, thing)| Yaml::from(thing).get(PlacementKeys::AT).pos())
        }
        LayoutKeys::LEGEND => location
            .keys
            .get(1)
            .and_then(|letter| first_tile_with(letter, rows.iter().map(Node::text))),
        _ => None,
    };
    location
}

/// Where a letter of the legend is first drawn.
pub fn first_tile_with<'a>(
    letter: &str,
    rows: impl Iterator<Item = Option<&'a str>>,
) -> Option<Pos> {
    (0..).zip(rows).find_map(|(y, row)| {
        Some(Pos::new(row?.chars().position(|it| letter.starts_with(it))? as i32, y))
    })
}
