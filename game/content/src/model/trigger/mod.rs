//! Triggers: the plugin API spelt in YAML. `when` is a hook, `if` a query and `do` an effect.
//!
//! A reference's `with` may hold them, so these names are stored in saves.

mod clause;
mod dialogue;
mod test;
mod verb;
mod when;

use std::sync::Arc;

pub use clause::{Clause, Condition, Details, Instruction, Who};
pub use dialogue::{Question, Reply};
use serde::{Deserialize, Serialize};
pub use test::Test;
pub use verb::{Stats, Verb};
use waydown_plugin::Area;
pub use when::{Movers, News, When};

use crate::codec::{
    AnyWord, Conditions, Corners, Flag, Instructions, Number, SignalName, UNSHOWN, Words,
};
use crate::keys::Record;
use crate::limits::{LAYOUT_SIDE, NUMBER};
use crate::read::{Fields, Reader};
use crate::{FileType, Reference, SignalKeys, Vocabulary, Worded, did_you_mean};

#[derive(Clone, Debug, PartialEq, Record, Serialize, Deserialize)]
#[record(check = Self::check)]
pub struct Trigger {
    /// What sets it off.
    #[key(Words, required)]
    pub when: When,
    /// The signal that it waits for.
    #[key(SignalName)]
    pub signal: Option<SignalKeys>,
    /// The variable that it watches.
    #[key(AnyWord(Vocabulary::TestedVariable))]
    pub variable: Option<String>,
    /// What it listens for.
    #[key(Words)]
    pub event: Option<News>,
    /// Turns from one time to the next.
    #[key(Number(1, NUMBER))]
    pub every: Option<i32>,
    /// The tiles that it watches.
    #[key(Corners)]
    pub area: Option<Area>,
    /// How far it watches or, for an item, can be aimed.
    #[key(Number(0, 2 * LAYOUT_SIDE))]
    pub range: Option<i32>,
    /// Who sets it off. Without this, the hero alone.
    #[key(Words)]
    pub by: Option<Movers>,
    /// All that must hold.
    #[key(Conditions, name = "if")]
    pub conditions: Vec<Condition>,
    /// It fires only the first time that its conditions hold.
    #[key(Flag)]
    pub once: bool,
    /// What happens, in order.
    #[key(Instructions, name = "do")]
    pub instructions: Vec<Instruction>,
    /// What happens if its conditions do not hold.
    #[key(Instructions)]
    pub otherwise: Vec<Instruction>,
    /// What warnings and saves know it by. Without one, its `when`.
    #[key(UNSHOWN)]
    pub name: Option<String>,
}

impl Trigger {
    /// The keys that go with only some values of `when`.
    pub const DETAILS: [&str; 7] =
        [Self::SIGNAL, Self::VARIABLE, Self::EVENT, Self::EVERY, Self::AREA, Self::RANGE, Self::BY];

    /// What each of a list is known by. Adding one with another `when` changes no other's.
    pub fn labels<'a>(
        all: impl IntoIterator<Item = &'a Arc<Self>>,
    ) -> impl Iterator<Item = (String, &'a Arc<Self>)> {
        let mut counts = std::collections::BTreeMap::new();
        all.into_iter().map(move |trigger| {
            let name = trigger.name.as_deref().unwrap_or(trigger.when.word());
            match *counts.entry(name).and_modify(|it| *it += 1).or_insert(1) {
                1 => (name.to_owned(), trigger),
                count => (format!("{name}-{count}"), trigger),
            }
        })
    }

    /// Every instruction, those in its questions too.
    pub fn all_instructions(&self) -> Vec<&Instruction> {
        [&self.instructions, &self.otherwise].into_iter().flat_map(|it| nested_in(it)).collect()
    }

    /// Every condition, wherever it stands.
    pub fn all_conditions(&self) -> Vec<&Condition> {
        let mut found: Vec<&Condition> = self.conditions.iter().collect();
        for instruction in self.all_instructions() {
            found.extend(&instruction.details.conditions);
            found.extend(instruction.head.replies().iter().flat_map(|it| &it.conditions));
        }
        let mut followed = 0;
        while let Some(&condition) = found.get(followed) {
            match &condition.head {
                Test::All(all) => found.extend(all),
                Test::Any(groups) | Test::Not(groups) => found.extend(groups.iter().flatten()),
                _ => {}
            }
            followed += 1;
        }
        found
    }

    /// Its questions, in an order that does not change.
    pub fn questions(&self) -> Vec<&Question> {
        let asked = self.all_instructions().into_iter();
        asked.filter_map(|it| if let Verb::Ask(it) = &it.head { Some(it) } else { None }).collect()
    }

    /// The monsters, objects and terrains that it may bring into the game.
    pub fn things(&self) -> impl Iterator<Item = &Reference> {
        self.all_instructions().into_iter().filter_map(|it| match &it.head {
            Verb::Spawn(thing) | Verb::Give(thing) | Verb::Transform(thing) => Some(thing),
            _ => None,
        })
    }

    /// The signals that it may turn on.
    pub fn sent_signals(&self) -> impl Iterator<Item = &SignalKeys> {
        self.all_instructions().into_iter().filter_map(|it| match &it.head {
            Verb::SignalOn(signal) | Verb::SignalFlip(signal) => Some(signal),
            _ => None,
        })
    }

    fn check(&self, reader: &mut Reader, fields: &Fields) {
        let (when, word) = (self.when, self.when.word());
        if !when.suits(reader.within.file_type) {
            let noun = reader.within.file_type.noun();
            let words = When::WORDS.iter().filter(|it| it.1.suits(reader.within.file_type));
            let words = words.map(|it| it.0).collect::<Vec<_>>().join(", ");
            let cause = format!("`{word}` never happens to this {noun}; it can have {words}");
            reader.error(fields.place_of(Self::WHEN), cause);
        }
        for key in Self::DETAILS {
            if fields.has(key) && !when.takes(key) {
                reader.error(fields.place_of(key), format!("`when: {word}` takes no `{key}`"));
            } else if !fields.has(key) && when.needs(key) {
                reader.error(fields.place_of(Self::WHEN), format!("`when: {word}` needs `{key}`"));
            }
        }
        if self.area.is_some() && self.range.is_some() {
            reader.error(
                fields.place_of(Self::RANGE),
                "a trigger watches an `area` or a `range`, but not both",
            );
        }
        if !fields.has(Self::DO) && !fields.has(Self::OTHERWISE) {
            reader.warn(fields.place_of(Self::WHEN), "this trigger has no `do` yet");
        } else if !fields.has(Self::IF) && !self.otherwise.is_empty() {
            reader
                .warn(fields.place_of(Self::OTHERWISE), "with no `if`, `otherwise` never happens");
        }
        let names: Vec<&str> =
            self.questions().iter().filter_map(|it| it.name.as_deref()).collect();
        let has_sprite = matches!(reader.within.file_type, FileType::Monster | FileType::Object);
        for Clause { head, details } in self.all_instructions() {
            let cause = match head {
                Verb::AskAgain(name) if !names.contains(&name.as_str()) => {
                    let hint = did_you_mean(name, names.iter().copied());
                    format!("no question in this trigger has the name `{name}`{hint}")
                }
                Verb::Ask(_) if when == When::Died => {
                    "the dead ask nothing; spawn something that does".to_owned()
                }
                Verb::Reflect(_) if when.is_interception() && ![When::BeforeHurt, When::BeforeHit, When::BeforeStatus].contains(&when) => "only damage and statuses can be reflected".to_owned(),
Verb::Ask(question) if question.options.iter().flat_map(|it| nested_in(&it.instructions)).any(|it| it.head.alters()) => "an answer comes too late to cancel or change anything".to_owned(),
Verb::Shoot(_) if details.missile.is_none() && !has_sprite => "here `shoot` needs a `missile`, which is the sprite that flies".to_owned(),
Verb::Do(_) => continue,
_ if head.alters() && !when.is_interception() => {
                    format!("`{word}` has already happened, so it cannot be cancelled or changed; use a `when` that begins with `before_`")
                }
                _ if !head.alters() && when == When::BeforeBlow => {
                    "`before_blow` is asked for the odds too, so it can only cancel or change the blow".to_owned()
                }
                _ => continue,
            };
            reader.error(fields.place_of(Self::DO), cause);
        }
    }
}

/// Some instructions, and those in their groups and questions.
pub fn nested_in(instructions: &[Instruction]) -> Vec<&Instruction> {
    let (mut found, mut followed) = (Vec::from_iter(instructions), 0);
    while let Some(&instruction) = found.get(followed) {
        found.extend(instruction.head.replies().iter().flat_map(|it| &it.instructions));
        if let Verb::Do(group) = &instruction.head {
            found.extend(group);
        }
        followed += 1;
    }
    found
}
