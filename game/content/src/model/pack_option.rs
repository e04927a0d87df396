//! What a pack lets the player choose at New game.

use waydown_plugin::limits::VARIABLE;

use crate::codec::{List, Number, Text, VariableName, Words};
use crate::keys::Record;
use crate::read::{Fields, Reader};

/// It is a variable of the run: 0 or 1 for a flag, and for a choice its place in the list, from 0.
#[derive(Clone, Debug, Record)]
#[record(check = Self::check)]
pub struct PackOption {
    /// The variable that triggers, plugins and recipes read, in any pack.
    #[key(VariableName, required)]
    pub id: String,
    /// Its name on screen.
    #[key(Text, or = id.clone())]
    pub name: String,
    /// Shown under it at New game.
    #[key(Text, blank)]
    pub help: String,
    /// On or off, a whole number, or one of its `choices`.
    #[key(Words, name = "type", default = OptionType::Flag)]
    pub option_type: OptionType,
    /// The least that a number may be.
    #[key(Number(-VARIABLE, VARIABLE), default = 0)]
    pub min: i32,
    /// The most that a number may be.
    #[key(Number(-VARIABLE, VARIABLE), default = 10)]
    pub max: i32,
    /// The words of a choice, whose values are 0, 1 and so on.
    #[key(List(Text))]
    pub choices: Vec<String>,
    /// `true` or `false`, a number, or one of the choices. Without this, the lowest.
    #[key(Text)]
    pub default: Option<String>,
}

worded! {
    /// What sort of value an option has.
    OptionType { Flag: "flag", Number: "number", Choice: "choice" }
}

impl PackOption {
    fn check(&self, reader: &mut Reader, fields: &Fields) {
        let is_choice = self.option_type == OptionType::Choice;
        if is_choice == self.choices.is_empty() {
            let cause = if is_choice {
                "a choice needs `choices`"
            } else {
                "only `type: choice` has `choices`"
            };
            reader.error(fields.place_of(Self::CHOICES), cause);
        } else if self.option_type != OptionType::Number
            && (fields.has(Self::MIN) || fields.has(Self::MAX))
        {
            reader.error(fields.place_of(Self::ID), "only `type: number` has `min` and `max`");
        } else if self.min > self.max {
            reader.error(fields.place_of(Self::MIN), "`min` is above `max`");
        } else if let Some(Err(cause)) = self.default.as_deref().map(|it| self.value_of(it)) {
            reader.error(fields.place_of(Self::DEFAULT), cause);
        }
    }

    /// Its least and greatest values.
    pub fn range(&self) -> (i32, i32) {
        match self.option_type {
            OptionType::Flag => (0, 1),
            OptionType::Number => (self.min, self.max.max(self.min)),
            OptionType::Choice => (0, self.choices.len().saturating_sub(1) as i32),
        }
    }

    /// The nearest value that it can have, or without one its default.
    pub fn settled(&self, value: Option<i32>) -> i32 {
        let (least, most) = self.range();
        let default = || self.value_of(self.default.as_deref()?).ok();
        value.or_else(default).map_or(least, |it| it.clamp(least, most))
    }

    /// Reads a value as a person writes it.
    pub fn value_of(&self, written: &str) -> Result<i32, String> {
        let place = |words: &[&str]| {
            words.iter().position(|it| it.eq_ignore_ascii_case(written)).map(|it| it as i32)
        };
        let (least, most) = self.range();
        let (value, wanted) = match self.option_type {
            OptionType::Flag => (
                place(&["false", "true", "off", "on", "0", "1"]).map(|it| it % 2),
                "true or false".to_owned(),
            ),
            OptionType::Number => (
                written.parse().ok().filter(|it| (least..=most).contains(it)),
                format!("a whole number from {least} to {most}"),
            ),
            OptionType::Choice => {
                let choices: Vec<&str> = self.choices.iter().map(String::as_str).collect();
                (place(&choices), format!("one of {}", choices.join(", ")))
            }
        };
        value.ok_or_else(|| format!("the option `{}` is {wanted}, and not `{written}`", self.id))
    }
}
