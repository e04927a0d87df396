//! What a generated level is asked to have.

use waydown_plugin::Roll;
use waydown_plugin::limits::VARIABLE;

use crate::codec::{AnyWord, Generator, IdOf, List, Map, Number, Pair, Rolled, Thing, Words};
use crate::keys::Record;
use crate::limits::{LAYOUT_SIDE, RECIPE_ROOMS, RECIPE_THINGS};
use crate::read::Wanted;
use crate::{Category, Id, Patch, Reference, Vocabulary};

/// How a level is generated.
#[derive(Clone, Debug, Record)]
#[record(defaults)]
pub struct Recipe {
    /// The generator that digs its plain rooms and the ways between them.
    #[key(Generator, default = Id::new(Id::BASE, "halls").into())]
    pub shape: Reference,
    /// Width and height.
    #[key(Pair::size(12, LAYOUT_SIDE), default = (85, 64))]
    pub size: (i32, i32),
    /// Rooms in all, authored ones included.
    #[key(Rolled(1, RECIPE_ROOMS), default = Roll::new(12, 12))]
    pub rooms: Roll,
    /// Floor tiles along each side of a plain room.
    #[key(Rolled(3, LAYOUT_SIDE), default = Roll::new(4, 13))]
    pub room_size: Roll,
    /// Corridors beyond those that join everything.
    #[key(Rolled(0, RECIPE_ROOMS), default = Roll::new(2, 3))]
    pub loops: Roll,
    /// Authored rooms, chosen by depth and weight.
    #[key(Rolled(0, RECIPE_ROOMS), default = Roll::new(2, 2))]
    pub authored: Roll,
    /// Places that are tried for each authored room. It gets the one that best faces the middle,
    /// and above 1, a spare doorway that faces away stays a wall.
    #[key(Number(1, 100), default = 1)]
    pub huddle: i32,
    /// Any word. What lists other `regions` does not turn up here by chance.
    #[key(AnyWord(Vocabulary::Region), blank)]
    pub region: String,
    /// Authored rooms that are always there.
    #[key(List(IdOf(Category::Room)))]
    pub include: Vec<Id>,
    /// Monsters, chosen by depth and weight.
    #[key(Rolled(0, RECIPE_THINGS), default = Roll::new(8, 12))]
    pub monsters: Roll,
    /// Objects, chosen by depth and weight.
    #[key(Rolled(0, RECIPE_THINGS), default = Roll::new(4, 6))]
    pub loot: Roll,
    /// Lakes, rivers, meadows and chasms, in the order in which they are laid.
    #[key(List(Map))]
    pub patches: Vec<Patch>,
    /// Particular things to spread about.
    #[key(List(Map))]
    pub scatter: Vec<Scatter>,
    /// What an option adds to it.
    #[key(List(Map))]
    pub extras: Vec<Extra>,
    /// What bears its level's triggers.
    #[given(None)]
    pub overseer: Option<Id>,
}

impl Default for Recipe {
    fn default() -> Self {
        Self::with_defaults(None)
    }
}

impl Recipe {
    /// With those of its extras that apply.
    pub fn with_extras(&self, applies: impl Fn(&Extra) -> bool) -> Self {
        let mut recipe = self.clone();
        let sum = |own: Roll, more: i32| {
            let [low, high] = [own.low, own.high].map(|it| (it + more).clamp(0, RECIPE_THINGS));
            Roll::new(low, high)
        };
        for extra in self.extras.iter().filter(|it| applies(it)) {
            recipe.monsters = sum(recipe.monsters, extra.monsters);
            recipe.loot = sum(recipe.loot, extra.loot);
            recipe.include.extend_from_slice(&extra.include);
            recipe.patches.extend_from_slice(&extra.patches);
            recipe.scatter.extend_from_slice(&extra.scatter);
        }
        recipe
    }
}

/// A change to a recipe, in a run whose option has some value.
#[derive(Clone, Debug, Record)]
pub struct Extra {
    /// An option of any pack.
    #[key(AnyWord(Vocabulary::TestedVariable), required)]
    pub option: String,
    /// The option's values at which this applies. Without this, any above 0.
    #[key(Rolled(-VARIABLE, VARIABLE), default = Roll::new(1, VARIABLE))]
    pub is: Roll,
    /// So many more monsters by chance, or below 0, fewer.
    #[key(Number(-RECIPE_THINGS, RECIPE_THINGS), default = 0)]
    pub monsters: i32,
    /// So many more objects by chance, or below 0, fewer.
    #[key(Number(-RECIPE_THINGS, RECIPE_THINGS), default = 0)]
    pub loot: i32,
    /// More authored rooms that are always there.
    #[key(List(IdOf(Category::Room)))]
    pub include: Vec<Id>,
    /// More terrain.
    #[key(List(Map))]
    pub patches: Vec<Patch>,
    /// More things to spread about.
    #[key(List(Map))]
    pub scatter: Vec<Scatter>,
}

/// Copies of one thing, spread over a generated level.
#[derive(Clone, Debug, Record)]
pub struct Scatter {
    /// The monster or object to spread.
    #[key(Thing(Wanted::Anything), required)]
    pub thing: Reference,
    /// How many copies.
    #[key(Rolled(0, RECIPE_THINGS), default = Roll::new(1, 1))]
    pub count: Roll,
    /// In rooms, against their walls, in corridors, near the way down, or so many in each room.
    #[key(Words, name = "where", default = Spot::Room)]
    pub spot: Spot,
}

worded! {
    Spot {
        Room: "room",
        /// In a room, against a wall.
        Wall: "wall",
        Corridor: "corridor",
        /// Near the way down.
        Exit: "exit",
        /// In every plain room.
        EachRoom: "each_room",
    }
}
