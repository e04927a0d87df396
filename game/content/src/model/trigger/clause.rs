//! A test or a verb, and the keys beside it that say whom, where and how.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use waydown_plugin::{Area, Direction, Pos, Side};

use super::{Test, Verb};
use crate::codec::{AnyWord, Compass, Conditions, Corners, Hex, IdOf, Number, Position, Words};
use crate::keys::{Keyed, Record};
use crate::limits::{LAYOUT_SIDE, NUMBER, TRIGGER_COUNT};
use crate::{Category, Colour, Id, Key, Vocabulary, Worded};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clause<T> {
    pub head: T,
    pub details: Details,
}

pub type Instruction = Clause<Verb>;
pub type Condition = Clause<Test>;

#[derive(Clone, Debug, Default, PartialEq, Record, Serialize, Deserialize)]
#[serde(default)]
pub struct Details {
    /// Whom it is about. Without this, naming tiles means every creature on them.
    #[key(Words)]
    pub who: Option<Who>,
    /// Of those, only things of this kind. Without `who`, all of them.
    #[key(IdOf(Category::Thing))]
    pub only: Option<Id>,
    /// The tile.
    #[key(Position)]
    pub at: Option<Pos>,
    /// In place of `at`: the tile of this one.
    #[key(Words)]
    pub near: Option<Who>,
    /// All within so many steps of that tile.
    #[key(Number(0, 2 * LAYOUT_SIDE))]
    pub range: Option<i32>,
    /// In place of those: all of this area.
    #[key(Corners)]
    pub area: Option<Area>,
    /// How many.
    #[key(Number(1, TRIGGER_COUNT))]
    pub count: Option<i32>,
    /// The kind of damage: any word. Without one, `physical`.
    #[key(AnyWord(Vocabulary::DamageKind))]
    pub damage_kind: Option<String>,
    /// How many turns.
    #[key(Number(1, NUMBER))]
    pub turns: Option<i32>,
    /// The side that it joins.
    #[key(Words)]
    pub joins: Option<Side>,
    /// Which way. Without this, away from the trigger's own thing.
    #[key(Compass)]
    pub direction: Option<Direction>,
    /// The sprite that flies.
    #[key(IdOf(Category::Sprite))]
    pub missile: Option<Id>,
    /// Its colour.
    #[key(Hex)]
    pub colour: Option<Colour>,
    /// It is done only if this holds.
    #[key(Conditions, name = "if")]
    pub conditions: Vec<Condition>,
}

impl Details {
    /// The keys that a test or a verb takes beside it.
    pub fn taken_by(head: &Key) -> impl Iterator<Item = &'static str> + use<> {
        const AMONG: [&str; 5] =
            [Details::ONLY, Details::AT, Details::NEAR, Details::RANGE, Details::AREA];
        head.takes.split_whitespace().flat_map(|word| match word.split('=').next() {
            Some(Self::WHO) => [&[Self::WHO], &AMONG[..]].concat(),
            Some("among") => AMONG.to_vec(),
            Some("where") => AMONG[1..].to_vec(),
            _ => vec![word],
        })
    }

    /// Whom a test or a verb is about when it does not say.
    pub fn usual_who(head: &Key) -> Option<Who> {
        let word = head.takes.split_whitespace().find_map(|it| it.strip_prefix("who="))?;
        Who::WORDS.iter().find(|it| it.0 == word).map(|it| it.1)
    }

    pub fn names_tiles(&self) -> bool {
        self.names_a_place() || self.range.is_some()
    }

    pub fn names_a_place(&self) -> bool {
        self.at.is_some() || self.near.is_some() || self.area.is_some()
    }
}

worded! {
    /// Whom a test or a verb is about. [`Who::help`] says what each means.
    Who {
        Me: "me", Other: "other", Hero: "hero", Target: "target", Bearer: "bearer",
        Owner: "owner", Foe: "foe", New: "new", Foes: "foes", Friends: "friends",
        Monsters: "monsters", Creatures: "creatures", Objects: "objects", Corpses: "corpses",
        Things: "things"
    }
}

impl Who {
    pub fn help(self) -> &'static str {
        match self {
            Self::Me => {
                "The thing that has the trigger, or the status. Where only a creature will do, an object means its bearer, or else the `other`, or else the hero"
            }
            Self::Other => {
                "Whoever set the trigger off, which for poison is nobody. For a `when` that nobody sets off, such as `turn`, as `me`"
            }
            Self::Hero => "The hero",
            Self::Target => "The tile that is aimed at, left or heard of, and the creature on it",
            Self::Bearer => "Whoever carries it",
            Self::Owner => "Whoever spawned or adopted it",
            Self::Foe => "The nearest foe that it knows of",
            Self::New => "All that the last `spawn`, `give` or `clone` of this `do` made",
            Self::Foes => "Its foes or, if it has no side, the hero's",
            Self::Friends => "The others on that side",
            Self::Monsters => "Every creature but the hero",
            Self::Creatures => "Every creature",
            Self::Objects => "Every object on the floor",
            Self::Corpses => "Every corpse",
            Self::Things => "Every creature and object",
        }
    }

    /// Whether it stands for all such things within some tiles.
    pub fn is_group(self) -> bool {
        self as u8 >= Self::Foes as u8
    }
}

/// The keys of all the heads, and those details that any takes.
fn keys_of<T: Keyed>(also: &[&str]) -> Vec<Key> {
    let taken: Vec<&str> = T::keys().iter().flat_map(Details::taken_by).collect();
    let is_taken = |it: &&Key| taken.iter().chain(also).any(|name| *name == it.name);
    T::keys().iter().chain(Details::keys().iter().filter(is_taken)).cloned().collect()
}

impl Keyed for Instruction {
    const TITLE: &'static str = "Instruction";

    fn keys() -> &'static [Key] {
        static KEYS: LazyLock<Vec<Key>> = LazyLock::new(|| keys_of::<Verb>(&[Details::IF]));
        &KEYS
    }
}

impl Keyed for Condition {
    const TITLE: &'static str = "Condition";

    fn keys() -> &'static [Key] {
        static KEYS: LazyLock<Vec<Key>> = LazyLock::new(|| keys_of::<Test>(&[]));
        &KEYS
    }
}
