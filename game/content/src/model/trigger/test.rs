//! What an `if` can ask.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use waydown_plugin::limits::VARIABLE;
use waydown_plugin::{Area, Awareness, Roll, Side};

use super::{Condition, Who};
use crate::codec::{
    Alternatives, AnyWord, Conditions, Corners, Flag, IdOf, Number, Rolled, SignalName, Variables,
    Words,
};
use crate::keys::Entries;
use crate::limits::{LAYOUT_SIDE, NUMBER};
use crate::{Category, Id, SignalKeys, Vocabulary};

const BOUNDS: Variables<Number> =
    Variables(Number(-VARIABLE, VARIABLE), Vocabulary::TestedVariable);
const RANGES: Variables<Rolled> =
    Variables(Rolled(-VARIABLE, VARIABLE), Vocabulary::TestedVariable);

/// One about a group holds if it does for any of them.
#[derive(Clone, Debug, PartialEq, Entries, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Test {
    /// It has less than this percentage of its health.
    #[key(Number(0, 101), takes = "who=me")]
    HealthBelow(i32),
    /// It has more than this percentage of its health.
    #[key(Number(0, 101), takes = "who=me")]
    HealthAbove(i32),
    /// It carries this item, or so many, or has this ability.
    #[key(IdOf(Category::Thing), takes = "who=hero count")]
    Has(Id),
    /// It wears or wields this item.
    #[key(IdOf(Category::Thing), takes = "who=hero")]
    Wears(Id),
    /// It has this status.
    #[key(IdOf(Category::Status), takes = "who=me")]
    Status(Id),
    /// Each variable has this value, or one in this range.
    #[key(RANGES, takes = "who")]
    Variable(BTreeMap<String, Roll>),
    /// Each variable is this or more.
    #[key(BOUNDS, takes = "who")]
    AtLeast(BTreeMap<String, i32>),
    /// Each variable is less than this.
    #[key(BOUNDS, takes = "who")]
    Below(BTreeMap<String, i32>),
    /// This signal is on.
    #[key(SignalName)]
    SignalOn(SignalKeys),
    /// This signal is off, as each is until it is sent.
    #[key(SignalName)]
    SignalOff(SignalKeys),
    /// This is the depth, or it is in this range.
    #[key(Rolled(1, NUMBER))]
    Depth(Roll),
    /// So many times in a hundred.
    #[key(Number(0, 100))]
    Chance(i32),
    /// It is of this kind.
    #[key(IdOf(Category::Thing), takes = "who=other")]
    Is(Id),
    /// It is the hero, or is not.
    #[key(Flag, takes = "who=other")]
    IsHero(bool),
    /// It has this tag.
    #[key(AnyWord(Vocabulary::Tag), takes = "who=other")]
    Tag(String),
    /// It is on this side.
    #[key(Words, takes = "who=me")]
    Side(Side),
    /// It is asleep, wandering or hunting.
    #[key(Words, takes = "who=me")]
    Awareness(Awareness),
    /// It is in this terrain.
    #[key(IdOf(Category::Terrain), takes = "who=me")]
    Terrain(Id),
    /// It is within so many steps of the trigger's own thing.
    #[key(Number(0, 2 * LAYOUT_SIDE), takes = "who=hero")]
    Within(i32),
    /// It is in this area.
    #[key(Corners, takes = "who=hero")]
    Inside(Area),
    /// It is in sight of the trigger's own thing, or is not.
    #[key(Flag, takes = "who=hero")]
    InSight(bool),
    /// There is one of these, or there are so many.
    #[key(Words, takes = "among count")]
    Exists(Who),
    /// The damage, status, terrain, item or action that set the trigger off is of this kind.
    #[key(AnyWord(Vocabulary::TestedKind))]
    Kind(String),
    /// The amount that set the trigger off is this, or in this range.
    #[key(Rolled(-VARIABLE, VARIABLE))]
    Amount(Roll),
    /// All of these hold.
    #[key(Conditions)]
    All(Vec<Condition>),
    /// At least one of these holds.
    #[key(Alternatives)]
    Any(Vec<Vec<Condition>>),
    /// None of these holds.
    #[key(Alternatives)]
    Not(Vec<Vec<Condition>>),
}
