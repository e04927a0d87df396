//! Tests of a pack that need no compiler.

use std::collections::BTreeMap;

use strum::VariantNames;
use waydown_plugin::limits::VARIABLE;
use waydown_plugin::{Awareness, Pos, Roll, Side};

use crate::codec::{
    Expectations, Flag, IdOf, Joined, List, Map, MoveList, Number, OneWordOf, PlacedId, Position,
    Rolled, Text, Thing, VALUES, Variables, Words,
};
use crate::keys::{Entries, Group, Record};
use crate::read::{Fields, Reader, Wanted};
use crate::{
    Category, Happening, Id, Layout, LayoutKeys, Moves, Place, Reference, Vocabulary, limits,
};

const AMOUNT: Rolled = Rolled(0, i32::MAX);
const RANGES: Variables<Rolled> = Variables(Rolled(-VARIABLE, VARIABLE), Vocabulary::NamedVariable);
const USUAL_SEED: u64 = 1;
const AT_LEAST_ONE: Roll = Roll::new(1, i32::MAX);

#[derive(Clone, Debug, Record)]
#[record(check = Self::check)]
pub struct Scenario {
    #[given(reader.id())]
    pub id: Id,
    /// What it shows.
    #[key(Text, blank)]
    pub description: String,
    /// The same seed always gives the same rolls.
    #[key(Number(0, i32::MAX), default = USUAL_SEED)]
    pub seed: u64,
    /// In place of `seed`: it must pass on each of these.
    #[key(List(Number(0, i32::MAX)))]
    pub seeds: Vec<u64>,
    #[keys(LayoutKeys)]
    pub layout: Layout,
    /// In place of the campaign's hero.
    #[key(Thing(Wanted::Monster))]
    pub hero: Option<Reference>,
    /// Items that the hero starts with.
    #[key(List(Thing(Wanted::Item)))]
    pub inventory: Vec<Reference>,
    /// Items with `unknown_as` begin unknown, as in a run. Otherwise she knows them all.
    #[key(Flag)]
    pub unknown_items: bool,
    /// The run's variables at the start.
    #[key(VALUES, blank)]
    pub variables: BTreeMap<String, i32>,
    /// The levels that the way down leads to, in order. After the last, she has won.
    #[key(List(IdOf(Category::Level)))]
    pub below: Vec<Id>,
    /// Such as: e*3 wait use:1. At the word reload, the game is saved and loaded.
    #[key(MoveList)]
    pub moves: Vec<Moves>,
    /// What must hold after the last move.
    #[key(Expectations, required)]
    pub expect: Vec<(Place, Expectation)>,
}

impl Scenario {
    fn check(&self, reader: &mut Reader, fields: &Fields) {
        self.layout.check_has_start(reader);
        let place = fields.place_of(Self::SEEDS);
        if self.seed != USUAL_SEED && !self.seeds.is_empty() {
            reader.error(place, "a scenario has `seed` or `seeds`, but not both");
        } else if self.seeds.len() > limits::SEEDS {
            reader.error(place, format!("more than {} seeds, which is the limit", limits::SEEDS));
        }
    }

    /// At least one.
    pub fn all_seeds(&self) -> &[u64] {
        if self.seeds.is_empty() { std::slice::from_ref(&self.seed) } else { &self.seeds }
    }
}

worded! {
    Outcome {
        Playing: "playing",
        Dead: "dead",
        Won: "won",
    }
}

/// Something that must hold after the last move.
#[derive(Clone, Debug, Entries)]
pub enum Expectation {
    /// How the game stands.
    #[key(Words)]
    Outcome(Outcome),
    /// How many turns have passed.
    #[key(AMOUNT)]
    Turn(Roll),
    /// The level that she is on, from 1.
    #[key(AMOUNT)]
    Depth(Roll),
    /// How many tiles of floor she knows.
    #[key(AMOUNT)]
    Explored(Roll),
    /// How many tiles are marked for a blow or as a threat.
    #[key(AMOUNT)]
    Marks(Roll),
    /// Some of the run's variables.
    #[key(RANGES)]
    Variables(BTreeMap<String, Roll>),
    /// The question that waits for her answer.
    #[key(Map)]
    Prompt(PromptExpectation),
    /// What the hero is like.
    #[key(Map)]
    Hero(ThingExpectation),
    /// Things on the map, and how many match.
    #[key(Joined::<CountedThings>::KEYS, each)]
    Things(ThingExpectation, Roll),
    /// Tiles of terrain, and how many match.
    #[key(Joined::<CountedTerrain>::KEYS, each)]
    Terrain(TerrainExpectation, Roll),
    /// Events, and how many match.
    #[key(Joined::<CountedEvents>::KEYS, each)]
    Events(EventExpectation, Roll),
}

/// Each field that is set must match.
#[derive(Clone, Debug, Default, Record)]
pub struct ThingExpectation {
    /// Which monster or object it is. For a terrain, its tiles are counted.
    #[key(PlacedId)]
    pub kind: Option<Id>,
    /// Its tile.
    #[key(Position)]
    pub at: Option<Pos>,
    /// Exactly these items, in any order.
    #[key(List(IdOf(Category::Thing)), blank)]
    pub inventory: Option<Vec<Id>>,
    /// Exactly these statuses, in any order.
    #[key(List(IdOf(Category::Status)), blank)]
    pub statuses: Option<Vec<Id>>,
    /// The health that it has left.
    #[key(AMOUNT)]
    pub health: Option<Roll>,
    /// Its strength, with its gear and statuses.
    #[key(AMOUNT)]
    pub strength: Option<Roll>,
    /// Its speed, with its gear and statuses.
    #[key(AMOUNT)]
    pub speed: Option<Roll>,
    /// Whether it is dead.
    #[key(Flag)]
    pub dead: Option<bool>,
    /// Whether it wears a disguise.
    #[key(Flag)]
    pub disguised: Option<bool>,
    /// Whether it is hidden.
    #[key(Flag)]
    pub hidden: Option<bool>,
    /// Its name on screen.
    #[key(Text)]
    pub name: Option<String>,
    /// Whom it fights for.
    #[key(Words)]
    pub side: Option<Side>,
    /// Its health when whole.
    #[key(AMOUNT)]
    pub max_health: Option<Roll>,
    /// Exactly these abilities, in any order.
    #[key(List(IdOf(Category::Thing)), blank)]
    pub abilities: Option<Vec<Id>>,
    /// Some of its variables.
    #[key(RANGES, blank)]
    pub variables: BTreeMap<String, Roll>,
    /// It is in someone's bag, or is an ability, and is not on the map.
    #[key(Flag)]
    pub carried: bool,
    /// Whether it is worn or wielded.
    #[key(Flag)]
    pub equipped: Option<bool>,
    /// The turns until it can be used again.
    #[key(AMOUNT)]
    pub cooldown: Option<Roll>,
    /// Whether it is asleep, wandering or hunting.
    #[key(Words)]
    pub awareness: Option<Awareness>,
}

/// Each field that is set must match.
#[derive(Clone, Debug, Default, Record)]
pub struct TerrainExpectation {
    /// Which terrain it is.
    #[key(IdOf(Category::Terrain))]
    pub kind: Option<Id>,
    /// Its tile.
    #[key(Position)]
    pub at: Option<Pos>,
}

/// Each field that is set must match.
#[derive(Clone, Debug, Record)]
pub struct PromptExpectation {
    /// Whether there is one.
    #[key(Flag, default = true)]
    pub open: bool,
    /// Part of its text.
    #[key(Text)]
    pub text: Option<String>,
    /// Exactly these labels, in this order.
    #[key(List(Text), blank)]
    pub options: Option<Vec<String>>,
    /// Exactly the labels of those that cannot be chosen.
    #[key(List(Text), blank)]
    pub shut: Option<Vec<String>>,
}

/// Each field that is set must match.
#[derive(Clone, Debug, Default, Record)]
pub struct EventExpectation {
    /// Its type, as `waydown script` prints it.
    #[key(OneWordOf(Happening::VARIANTS), name = "type")]
    pub event_type: Option<String>,
    /// The kind of its actor.
    #[key(IdOf(Category::Thing))]
    pub actor: Option<Id>,
    /// The terrain that it is about.
    #[key(IdOf(Category::Terrain))]
    pub terrain: Option<Id>,
    /// Part of its line in the crawl.
    #[key(Text)]
    pub text: Option<String>,
    /// The turn on which it happens.
    #[key(AMOUNT)]
    pub turn: Option<Roll>,
}

/// Declares the keys of an expectation with a `count` beside them.
macro_rules! counted {
    ($name:ident, $matcher:ident) => {
        #[derive(Record)]
        struct $name {
            #[keys($matcher)]
            matcher: $matcher,
            /// How many match. Without this, at least one.
            #[key(AMOUNT, or = Some(AT_LEAST_ONE))]
            count: Roll,
        }

        impl Group for $name {
            type Model = ($matcher, Roll);

            fn into_model(self, _: &mut Reader, _: &Fields) -> Option<Self::Model> {
                Some((self.matcher, self.count))
            }

            fn from_model((matcher, count): &Self::Model) -> Self {
                Self { matcher: matcher.clone(), count: *count }
            }
        }

        impl Group for $matcher {
            type Model = Self;

            fn into_model(self, _: &mut Reader, _: &Fields) -> Option<Self> {
                Some(self)
            }

            fn from_model(model: &Self) -> Self {
                model.clone()
            }
        }
    };
}

counted!(CountedThings, ThingExpectation);
counted!(CountedEvents, EventExpectation);
counted!(CountedTerrain, TerrainExpectation);
