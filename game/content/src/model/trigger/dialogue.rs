//! Questions, and the options that answer them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use waydown_plugin::limits::VARIABLE;

use super::{Condition, Instruction};
use crate::codec::{Conditions, IdOf, Instructions, Line, List, Map, Number, Text, Variables};
use crate::keys::Record;
use crate::read::{Fields, Reader};
use crate::{Category, Id, Vocabulary};

#[derive(Clone, Debug, PartialEq, Record, Serialize, Deserialize)]
pub struct Question {
    /// What is said. `{gold}` quotes a variable.
    #[key(Line, required)]
    pub text: String,
    /// What she can answer.
    #[key(List(Map))]
    pub options: Vec<Reply>,
    /// For `ask_again` to come back to it.
    #[key(Text)]
    pub name: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Record, Serialize, Deserialize)]
#[record(check = Self::check)]
pub struct Reply {
    /// What she says.
    #[key(Line, required)]
    pub label: String,
    /// It is offered only if this holds.
    #[key(Conditions, name = "if")]
    pub conditions: Vec<Condition>,
    /// With this, it is shown even if that does not hold, and says why it is shut.
    #[key(Line)]
    pub shut: Option<String>,
    /// One variable and how much of it choosing this takes, such as `gold: 20`.
    #[key(Variables(Number(0, VARIABLE), Vocabulary::TestedVariable))]
    pub price: BTreeMap<String, i32>,
    /// Shown while she points at it.
    #[key(Line)]
    pub description: String,
    /// Its picture. Without one, that of the item that it gives.
    #[key(IdOf(Category::Sprite))]
    pub sprite: Option<Id>,
    /// What happens, in order.
    #[key(Instructions, name = "do")]
    pub instructions: Vec<Instruction>,
}

impl Reply {
    fn check(&self, reader: &mut Reader, fields: &Fields) {
        if self.price.len() > 1 {
            reader.error(fields.place_of(Self::PRICE), "a price is in one variable");
        }
        if self.shut.is_some() && !fields.has(Self::IF) {
            reader.warn(fields.place_of(Self::SHUT), "with no `if`, this option is never shut");
        }
        if self.label.is_empty() {
            reader.error(fields.place_of(Self::LABEL), "an option needs some words as its label");
        }
    }
}
