//! How a variable is shown.

use crate::codec::{Hex, IdOf, Line, List, Text, VariableName, Words};
use crate::keys::Record;
use crate::{Category, Colour, Id};

/// A variable needs none of this to be set and read, but without it the player never sees it.
#[derive(Clone, Debug, Record)]
pub struct Variable {
    /// The word that behaviours know it by, in any pack.
    #[key(VariableName, required)]
    pub id: String,
    /// Its name on screen.
    #[key(Text, or = id.clone())]
    pub name: String,
    /// Shown when the player points at it.
    #[key(Text, blank)]
    pub description: String,
    /// Its icon.
    #[key(IdOf(Category::Sprite))]
    pub sprite: Option<Id>,
    /// The colour of its name.
    #[key(Hex, default = Colour::WHITE)]
    pub colour: Colour,
    /// On the card of whatever has it or, if that is the hero or the run, always on screen too.
    #[key(Words, default = Shown::Sheet)]
    pub shown: Shown,
    /// Whose it is, where a trigger does not say.
    #[key(Words, default = Holder::Run)]
    pub holder: Holder,
    /// Makes it a quest. At 1 the journal shows the first of these, at 2 the second, and past the last
    /// it is done.
    #[key(List(Line))]
    pub goals: Vec<String>,
}

worded! {
    /// Who has a variable.
    Holder { Run: "run", Hero: "hero" }
}

worded! {
    Shown {
        Sheet: "sheet",
        Screen: "screen",
    }
}
