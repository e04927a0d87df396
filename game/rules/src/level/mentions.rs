//! Everything that some things name, and so may bring into a level.

use std::collections::BTreeSet;

use waydown_content::{Catalog, Category, Id, Layout, Level, LevelMap, Reference, Value};

#[derive(Default)]
pub struct Mentions {
    /// With the things that it began from.
    pub things: Vec<Reference>,
    pub statuses: BTreeSet<Id>,
}

impl Mentions {
    /// Follows inventories, drops and parameters.
    pub fn of<'a>(roots: impl IntoIterator<Item = &'a Reference>, catalog: &Catalog) -> Self {
        let (mut found, mut seen) = (Self::default(), BTreeSet::new());
        let mut waiting: Vec<Reference> = Vec::new();
        for root in roots {
            waiting.push(root.clone());
            while let Some(thing) = waiting.pop() {
                if !seen.insert(thing.to_text()) {
                    continue;
                }
                let Some(kind) = catalog.kind(&thing) else { continue };
                waiting.extend(kind.inventory.iter().chain(&kind.drops).cloned());
                found.statuses.extend(kind.statuses.iter().cloned());
                waiting.extend(kind.all_triggers().flat_map(|it| it.things()).cloned());
                let mut conduct: Vec<(Category, &Reference)> = kind.conduct().collect();
                while let Some((category, used)) = conduct.pop() {
                    let params =
                        catalog.behaviour(category, &used.id).map_or(&[][..], |it| &it.params);
                    for param in params {
                        match param.value_in(used) {
                            Some(Value::Things(things)) => waiting.extend_from_slice(things),
                            Some(Value::Id(id)) => _ = found.statuses.insert(id.clone()),
                            // A default may name its own strategy, which would never end.
                            Some(Value::Strategy(inner))
                                if used.params.contains_key(&param.name) =>
                            {
                                conduct.push((category, inner));
                            }
                            _ => {}
                        }
                    }
                }
                found.things.push(thing);
            }
        }
        found
    }
}

/// Whatever a layout may place.
pub fn things_in(layout: &Layout) -> impl Iterator<Item = &Reference> {
    layout.things.iter().flat_map(|it| it.choice.possible())
}

/// What a level draws, scatters, or has in the rooms that it always includes.
pub fn fixed_things<'a>(level: &'a Level, catalog: &'a Catalog) -> Vec<&'a Reference> {
    match &level.map {
        LevelMap::Drawn(layout) => things_in(layout).collect(),
        LevelMap::Generated(recipe) => {
            let rooms = recipe.include.iter().filter_map(|id| catalog.rooms.get(id));
            let scattered = recipe.scatter.iter().map(|it| &it.thing);
            rooms.flat_map(|room| things_in(&room.layout)).chain(scattered).collect()
        }
    }
}
