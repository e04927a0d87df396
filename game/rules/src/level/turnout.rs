//! What can turn up on a level.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use waydown_content::{FileType, Id, Level, LevelMap};

use super::{Planner, fixed_things};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turnout {
    /// A monster, an object or a room.
    pub file_type: FileType,
    pub id: Id,
    /// Whether the level itself names it.
    pub is_placed: bool,
    /// Its chance, against the others of its type.
    pub weight: i32,
}

impl Planner<'_> {
    /// What the level names comes first, and then the likeliest. What those things bring is left out.
    pub fn turnout(&mut self, level: &Level, depth: u32) -> Vec<Turnout> {
        let catalog = &self.profiles.registry.catalog;
        let mut all = BTreeMap::new();
        let mut add = |file_type, id: &Id, is_placed, weight| {
            let blank = Turnout { file_type, id: id.clone(), is_placed, weight };
            all.entry((file_type, id.clone())).or_insert(blank).weight = weight;
        };
        for kind in fixed_things(level, catalog).into_iter().filter_map(|it| catalog.kind(it)) {
            add(kind.file_type(), &kind.id, true, 0);
        }
        if let LevelMap::Generated(recipe) = &level.map {
            let recipe = &self.with_extras(recipe);
            recipe.include.iter().for_each(|id| add(FileType::Room, id, true, 0));
            for (_, monsters) in [(recipe.monsters, true), (recipe.loot, false)]
                .into_iter()
                .filter(|it| it.0.high > 0)
            {
                for (weight, kind) in self.kind_pool(monsters, recipe, depth) {
                    add(kind.file_type(), &kind.id, false, weight);
                }
            }
            for (weight, room) in
                self.room_pool(recipe, depth).into_iter().filter(|_| recipe.authored.high > 0)
            {
                add(FileType::Room, &room.id, false, weight);
            }
        }
        let mut all: Vec<_> =
            all.into_values().filter(|it| it.is_placed || it.weight > 0).collect();
        all.sort_by_key(|it| (it.file_type, !it.is_placed, Reverse(it.weight)));
        all
    }
}
