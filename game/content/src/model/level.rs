//! Levels.

use std::sync::Arc;

use crate::codec::{IdOf, Map, Text, Triggers};
use crate::keys::{Group, Record};
use crate::read::{Fields, Reader};
use crate::{Category, Id, Layout, LayoutKeys, Place, Recipe, Trigger};

#[derive(Clone, Debug, Record)]
#[record(defaults)]
pub struct Level {
    #[given(reader.id())]
    pub id: Id,
    /// Its name on screen.
    #[key(Text, or = Some(id.name().to_owned()))]
    pub name: String,
    /// Its floors and walls.
    #[key(IdOf(Category::Tileset))]
    pub tileset: Option<Id>,
    #[keys(LevelMapKeys)]
    pub map: LevelMap,
    /// What happens on it.
    #[key(Triggers)]
    pub triggers: Vec<Arc<Trigger>>,
    #[given(fields.node.place.clone())]
    pub place: Place,
}

#[derive(Clone, Debug)]
pub enum LevelMap {
    Generated(Recipe),
    Drawn(Layout),
}

#[derive(Record)]
pub struct LevelMapKeys {
    /// What the generator is asked for. A level has this or a layout.
    #[key(Map, blank)]
    recipe: Option<Recipe>,
    #[keys(LayoutKeys, optional)]
    layout: Option<Layout>,
}

impl Group for LevelMapKeys {
    type Model = LevelMap;

    fn into_model(self, reader: &mut Reader, fields: &Fields) -> Option<LevelMap> {
        match self.layout {
            None => Some(LevelMap::Generated(Recipe {
                overseer: reader.overseer(),
                ..self.recipe.unwrap_or_default()
            })),
            Some(_) if fields.has(Self::RECIPE) => {
                let cause = "a level has a `recipe` or a `layout`, but not both";
                reader.refuse(fields.place_of(Self::RECIPE), cause)
            }
            Some(layout) => {
                layout.check_has_start(reader);
                Some(LevelMap::Drawn(layout))
            }
        }
    }

    fn from_model(map: &LevelMap) -> Self {
        match map.clone() {
            LevelMap::Generated(recipe) => Self { recipe: Some(recipe), layout: None },
            LevelMap::Drawn(layout) => Self { recipe: None, layout: Some(layout) },
        }
    }
}
