//! The numbers that tuning has found, as a file and as words.

use serde::Serialize;
use waydown_content::Schema;
use waydown_content::edit::Variant;
use waydown_content::yaml::Yaml;
use waydown_plugin::Roll;

use super::Tunable;
use crate::Cost;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Reached,
    /// Every try cost her more than the target.
    TooHard,
    /// Every try cost her less.
    TooEasy,
    /// The cost jumps over the target from one whole number to the next.
    TooCoarse,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub number: Tunable,
    pub new: Roll,
}

/// If the target is out of reach, this is the nearest that was found.
#[derive(Clone, Debug, PartialEq)]
pub struct Proposal {
    pub changes: Vec<Change>,
    pub verdict: Verdict,
    /// These two are of the same fights, on seeds that the search did not use.
    pub before: Cost,
    pub after: Cost,
    pub fights: u64,
}

impl Proposal {
    /// The monster's file, which is at `path` in the schema's pack, with the new numbers.
    pub fn applied_to(&self, schema: Schema, path: &str, file: &Yaml) -> Yaml {
        let apply = |file: &Yaml| {
            self.changes
                .iter()
                .fold(file.clone(), |file, it| file.with_at(&it.number.path, it.new.into()))
        };
        match Variant::of(schema, path, file) {
            Some(variant) => variant.file_for(&apply(&variant.whole)),
            None => apply(file),
        }
    }

    /// Each number that changes and each figure, as it is before and after.
    pub fn rows(&self) -> Vec<(String, [String; 2])> {
        let range = |Roll { low, high, .. }| {
            if low == high { low.to_string() } else { format!("{low} to {high}") }
        };
        let changes = self
            .changes
            .iter()
            .map(|it| (it.number.name.clone(), [it.number.value, it.new].map(range)));
        let costs = [self.before, self.after];
        let figures = [
            ("Health that she loses", costs.map(|it| format!("{:.1}%", it.toll * 100.0))),
            ("Fights that she loses", costs.map(|it| format!("{:.1}%", it.deaths * 100.0))),
            ("Turns", costs.map(|it| format!("{:.1}", it.turns))),
        ];
        changes.chain(figures.map(|(name, values)| (name.to_owned(), values))).collect()
    }

    /// A sentence on whether the target was met.
    pub fn summary(&self) -> &'static str {
        match self.verdict {
            Verdict::Reached if self.changes.is_empty() => "It costs that already.",
            Verdict::Reached => "The target is met.",
            Verdict::TooHard => {
                "The target is out of reach: whatever these numbers are, it costs more. Let others move too."
            }
            Verdict::TooEasy => {
                "The target is out of reach: whatever these numbers are, it costs less. Let others move too."
            }
            Verdict::TooCoarse => {
                "The target is out of reach: the cost jumps over it from one whole number to the next. Let others move too."
            }
        }
    }
}
