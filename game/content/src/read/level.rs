//! Reading levels and their recipes.

use waydown_plugin::Roll;

use super::reference::Wanted;
use super::{Fields, Reader};
use crate::limits::LAYOUT_SIDE;
use crate::yaml::Node;
use crate::{Category, Ground, Id, Layout, Level, LevelShape, Recipe, Scatter, Spot, Worded};

const MOST_ROOMS: i32 = 4096;
const MOST_THINGS: i32 = 100_000;

impl Reader<'_> {
    pub fn level(&mut self, id: Id, fields: &mut Fields) -> Option<Level> {
        let name = self.text_or(fields, "name", id.name());
        let tileset = fields.get("tileset").and_then(|node| self.id(node, Category::Tileset));
        let ground = match (fields.get("recipe"), fields.get("layout")) {
            (Some(recipe), Some(_)) => {
                self.layout(fields);
                return self
                    .error(recipe.mark, "a level has a `recipe` or a `layout`, but not both");
            }
            (None, Some(_)) => Ground::Drawn(self.layout_with_start(fields)?),
            (Some(recipe), None) => {
                Ground::Generated(self.map(recipe, |reader, fields| Some(reader.recipe(fields)))?)
            }
            (None, None) => Ground::Generated(Recipe::default()),
        };
        Some(Level { id, name, tileset, ground, place: self.place(fields.node.mark) })
    }

    pub fn layout_with_start(&mut self, fields: &mut Fields) -> Option<Layout> {
        let layout = self.layout(fields)?;
        if layout.start.is_none() {
            self.report.problems.push(layout.place.error("this layout needs a start, `@`"));
        }
        Some(layout)
    }

    fn recipe(&mut self, fields: &mut Fields) -> Recipe {
        let usual = Recipe::default();
        Recipe {
            shape: fields
                .get("shape")
                .and_then(|node| self.word(node, LevelShape::WORDS))
                .unwrap_or(usual.shape),
            size: fields
                .get("size")
                .and_then(|node| self.pair(node, 12..=LAYOUT_SIDE, "`[width, height]`"))
                .unwrap_or(usual.size),
            rooms: self.roll_or(fields, "rooms", 1..=MOST_ROOMS, usual.rooms),
            room_size: self.roll_or(fields, "room_size", 3..=LAYOUT_SIDE, usual.room_size),
            loops: self.roll_or(fields, "loops", 0..=MOST_ROOMS, usual.loops),
            authored: self.roll_or(fields, "authored", 0..=MOST_ROOMS, usual.authored),
            include: fields
                .get("include")
                .and_then(|node| self.list(node, |reader, item| reader.id(item, Category::Room)))
                .unwrap_or_default(),
            monsters: self.roll_or(fields, "monsters", 0..=MOST_THINGS, usual.monsters),
            loot: self.roll_or(fields, "loot", 0..=MOST_THINGS, usual.loot),
            scatter: fields
                .get("scatter")
                .and_then(|node| self.list(node, Self::scatter))
                .unwrap_or_default(),
        }
    }

    fn scatter(&mut self, node: &Node) -> Option<Scatter> {
        self.map(node, |reader, fields| {
            let count = reader.roll_or(fields, "count", 0..=MOST_THINGS, Roll::new(1, 1));
            let spot = fields
                .get("where")
                .and_then(|node| reader.word(node, Spot::WORDS))
                .unwrap_or(Spot::Room);
            Some(Scatter {
                thing: reader.thing(fields.need("thing")?, Wanted::Anything)?,
                count,
                spot,
            })
        })
    }
}
