//! An id with parameters.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use waydown_plugin::{Direction, Pos, Roll};

use crate::codec::{AnyWord, Flag};
use crate::keys::Record;
use crate::{Id, Override, RoomFrame, Vocabulary};

/// Names a monster, object, terrain, behaviour or strategy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reference {
    pub id: Id,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub params: BTreeMap<String, Value>,
    /// Overrides of a thing's own fields.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub with: Vec<Override>,
    /// The stamped room that it came from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub frame: Option<RoomFrame>,
    /// Terrains have ids of their own, so one may share its id with a thing.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_terrain: bool,
}

/// A parameter's value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Value {
    Number(i32),
    Flag(bool),
    Text(String),
    Roll(Roll),
    /// A status or a sprite.
    Id(Id),
    Things(Vec<Reference>),
    Strategy(Box<Reference>),
    /// A position, a route or an area's corners.
    Places(Vec<Pos>),
    Direction(Direction),
    Signal {
        name: String,
        level_wide: bool,
    },
    Signals(Vec<SignalKeys>),
}

/// A signal, and its keys when it is written as a map.
#[derive(Clone, Debug, PartialEq, Record, Serialize, Deserialize)]
pub struct SignalKeys {
    /// The signal's name.
    #[key(AnyWord(Vocabulary::Signal), required)]
    pub name: String,
    /// It is heard outside its own room too.
    #[key(Flag)]
    pub level_wide: bool,
}

impl SignalKeys {
    /// Its name in the level that its room was stamped into.
    pub fn in_level(&self, frame: Option<RoomFrame>) -> String {
        frame.filter(|_| !self.level_wide).map_or(self.name.clone(), |it| it.signal(&self.name))
    }
}

impl From<Id> for Reference {
    fn from(id: Id) -> Self {
        Self { id, params: BTreeMap::new(), with: Vec::new(), frame: None, is_terrain: false }
    }
}

impl Reference {
    /// The key that names what is referred to.
    pub const ID: &str = "id";
    /// The key that overrides a thing's own fields.
    pub const WITH: &str = "with";

    /// The key that names a terrain, in place of `id`.
    pub const TERRAIN: &str = "terrain";

    pub fn terrain(id: Id) -> Self {
        Self { is_terrain: true, ..id.into() }
    }

    /// Whether it leaves its kind exactly as the kind's own file has it.
    pub fn is_plain(&self) -> bool {
        self.params.is_empty() && self.with.is_empty()
    }

    /// Whether two references make the same thing, wherever they were placed.
    pub fn is_like(&self, other: &Self) -> bool {
        // The order of overrides does not count, as a save may list them in another.
        (&self.id, &self.params, self.with.len()) == (&other.id, &other.params, other.with.len())
            && self.is_terrain == other.is_terrain
            && self.with.iter().all(|field| other.with.contains(field))
    }

    /// A copy that belongs to `frame`, unless it already has one.
    pub fn framed(&self, frame: Option<RoomFrame>) -> Self {
        Self { frame: self.frame.or(frame.filter(|_| !self.is_terrain)), ..self.clone() }
    }

    /// The opaque text that plugins hold. [`Catalog::reference`](crate::Catalog::reference) reads it back.
    pub fn to_text(&self) -> String {
        if self.is_plain() && self.frame.is_none() && !self.is_terrain {
            return self.id.to_string();
        }
        serde_json::to_string(self).expect("a reference has only text keys")
    }
}
