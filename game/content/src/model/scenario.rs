//! Tests of a pack that need no compiler.

use serde::{Deserialize, Serialize};
use waydown_plugin::{Pos, Roll};

use crate::{Id, Layout, Moves, Place, Reference};

#[derive(Clone, Debug)]
pub struct Scenario {
    pub id: Id,
    pub description: String,
    pub seed: u64,
    /// In place of the campaign's hero.
    pub hero: Option<Reference>,
    pub inventory: Vec<Reference>,
    pub layout: Layout,
    pub moves: Moves,
    pub expect: Vec<(Place, Expectation)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Playing,
    Dead,
    Won,
}

/// Something that must hold after the last move.
#[derive(Clone, Debug)]
pub enum Expectation {
    Outcome(Outcome),
    Turn(Roll),
    Hero(ThingExpectation),
    /// How many things on the map match.
    Things(ThingExpectation, Roll),
    /// How many events match.
    Events(EventExpectation, Roll),
}

/// Each field that is set must match.
#[derive(Clone, Debug, Default)]
pub struct ThingExpectation {
    pub kind: Option<Id>,
    pub at: Option<Pos>,
    pub health: Option<Roll>,
    pub strength: Option<Roll>,
    pub speed: Option<Roll>,
    pub dead: Option<bool>,
    pub disguised: Option<bool>,
    /// Exactly these, in any order.
    pub inventory: Option<Vec<Id>>,
    pub statuses: Option<Vec<Id>>,
}

/// Each field that is set must match.
#[derive(Clone, Debug, Default)]
pub struct EventExpectation {
    pub event_type: Option<String>,
    /// The kind of the event's actor.
    pub actor: Option<Id>,
    /// Part of its text.
    pub text: Option<String>,
    pub turn: Option<Roll>,
}

impl EventExpectation {
    /// The `type` of every event that the rules give.
    pub const TYPES: [&str; 25] = [
        "move", "attack", "damage", "heal", "stat", "status", "death", "spawn", "remove",
        "operate", "take", "drop", "equip", "use", "bolt", "show", "say", "animate", "disguise",
        "reveal", "signal", "arrive", "end", "refused", "fault",
    ];
}
