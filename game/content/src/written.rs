//! What a pack's files say that only the other packs, or the rules, can judge.

use std::collections::BTreeSet;

use crate::{FileType, Place, Reference};

#[derive(Clone, Default)]
pub struct Written {
    pub words: Vec<Word>,
    /// What it says to the player.
    pub texts: BTreeSet<String>,
    /// Each of its own monsters and objects that has behaviours, at that key.
    pub kinds: Vec<(Place, Reference)>,
    /// Each reference that has a `with`.
    pub variants: Vec<(Place, Reference)>,
    /// The files with nothing in them but comments.
    pub empty_files: Vec<(Place, FileType)>,
}

/// A word of the author's choosing, which has an effect only where another file spells it alike.
#[derive(Clone)]
pub struct Word {
    pub vocabulary: Vocabulary,
    pub text: String,
    pub place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Vocabulary {
    /// A kind that is listed under `immune`.
    Immunity,
    /// A kind that something reacts to.
    Reaction,
    /// The kind of some damage or status.
    DamageKind,
    /// Where an item is worn.
    Slot,
    Signal,
    Tag,
    /// One that something keeps to.
    Region,
    /// The tag of what an unknown item passes for.
    Look,
    /// One that is given a value here.
    Variable,
    /// One that a trigger tests, quotes or asks as a price.
    TestedVariable,
    /// One that is only named, as where a manifest says how it is shown.
    NamedVariable,
    /// The kind of damage, status, terrain, item or action that a trigger asks about.
    TestedKind,
    /// Any other text that a behaviour is given, which it may use as a kind of damage.
    Parameter,
}
