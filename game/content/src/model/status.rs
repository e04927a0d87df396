//! Statuses, such as poison.

use std::sync::Arc;

use waydown_plugin::Roll;

use crate::codec::{
    AnyWord, Complete, Flag, Hex, IdOf, Joined, List, Number, Rolled, Text, Triggers, Words,
};
use crate::keys::Record;
use crate::limits::NUMBER;
use crate::{Category, Colour, Id, Reaction, Reference, StatusReaction, Trigger, Vocabulary};

#[derive(Clone, Debug, Record)]
pub struct Status {
    #[given(reader.id())]
    pub id: Id,
    /// Its name on screen, as an adjective: "Poisoned".
    #[key(Text, or = Some(id.name().to_owned()))]
    pub name: String,
    /// Shown when the player points at it.
    #[key(Text, blank)]
    pub description: String,
    /// Its icon.
    #[key(IdOf(Category::Sprite))]
    pub sprite: Option<Id>,
    /// The colour of its name on a sheet.
    #[key(Hex, default = Colour::WHITE)]
    pub colour: Colour,
    /// How many turns it lasts.
    #[key(Rolled(1, NUMBER), default = Roll::new(5, 5))]
    pub duration: Roll,
    /// It never runs out, and ends only when it is cured.
    #[key(Flag)]
    pub lasting: bool,
    /// What a second dose does.
    #[key(Words, default = Stacking::Refresh)]
    pub stacking: Stacking,
    /// The damage that it does on each turn.
    #[key(Rolled(0, NUMBER))]
    pub damage: Roll,
    /// The kind of that damage. Whoever is immune to it never gets this status.
    #[key(AnyWord(Vocabulary::DamageKind), or = Some(id.name().to_owned()))]
    pub kind: String,
    /// Its bearer can fight, but not step.
    #[key(Flag)]
    pub pins: bool,
    /// Its bearer passes over what lies on the floor.
    #[key(Flag)]
    pub flies: bool,
    /// Its bearer sees, and finds foes, no further than this. 1 is blind.
    #[key(Number(1, NUMBER))]
    pub sight: Option<i32>,
    /// Kinds of damage and status that pass over its bearer.
    #[key(List(AnyWord(Vocabulary::Immunity)))]
    pub immune: Vec<String>,
    /// The `behaviours` and `triggers` in its bearer's own file are told nothing. Its strategy goes on.
    #[key(Flag)]
    pub suppresses: bool,
    /// What its bearer wears or wields adds nothing to its blows, and cannot be aimed.
    #[key(Flag)]
    pub disarms: bool,
    /// By how many percent its bearer is less likely to be noticed.
    #[key(Number(-100, 100))]
    pub stealth: i32,
    /// What kinds of damage to its bearer do to it.
    #[key(List(Joined::<StatusReaction>::KEYS))]
    pub reacts: Vec<Reaction>,
    /// The bearer has these while it lasts.
    #[key(List(Complete(Category::MonsterBehaviour)))]
    pub behaviours: Vec<Reference>,
    /// What happens to its bearer sets these off, while it lasts.
    #[key(Triggers)]
    pub triggers: Vec<Arc<Trigger>>,
    /// Added to its bearer's strength while it lasts.
    #[key(Number(-NUMBER, NUMBER))]
    pub strength: i32,
    /// Added to its bearer's speed while it lasts.
    #[key(Number(-NUMBER, NUMBER))]
    pub speed: i32,
    /// Added to its bearer's pace while it lasts.
    #[key(Number(-NUMBER, NUMBER))]
    pub pace: i32,
}

worded! {
    /// What a second dose does.
    Stacking {
        /// The longer time is kept.
        Refresh: "refresh",
        /// The times add up.
        Extend: "extend",
        /// The longer time is kept, and damage and stat changes count once more.
        Intensify: "intensify",
        Ignore: "ignore",
    }
}
