//! Finding the numbers at which a fight with a monster costs what a designer wants.

mod search;
mod tunable;

use std::sync::Arc;

use serde::Serialize;
pub use tunable::Tunable;
use waydown_content::edit::Variant;
use waydown_content::yaml::Yaml;
use waydown_content::{Id, Schema};
use waydown_plugin::Roll;

use self::search::Search;
use crate::{Cost, LabError, Matchup, Progress};

/// For each proposal: the fights for each try, the first factor to try, and the fights that check it.
const ROUNDS: [(u64, f64, u64); 2] = [(32, 2.0, 100), (256, 1.15, 400)];
/// The seeds that check a proposal begin this far after those of the search.
const OTHER_SEEDS: u64 = 1_000_000;
/// A search or a check counts as so many of the games that find the typical hero.
const STEPS_OF_A_STAGE: u64 = 4;

pub struct Tuning {
    pub matchup: Matchup,
    pub monster: Id,
    /// The share of her health that the fight should cost, from 0 to 1.
    pub target: f64,
    /// The names of the [`Tunable`]s that may move.
    pub moving: Vec<String>,
    pub seed: u64,
}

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

impl Tuning {
    pub const PROPOSALS: u64 = ROUNDS.len() as u64;
    /// The steps that [`run`](Self::run) takes, which whoever shows its progress should expect.
    pub const STEPS: u64 = 2 * Self::PROPOSALS * STEPS_OF_A_STAGE;

    /// `propose` gets a rough proposal as soon as there is one, and then the one that is returned.
    pub fn run(
        &self,
        progress: &Progress,
        mut propose: impl FnMut(&Proposal),
    ) -> Result<Proposal, LabError> {
        let numbers = self.numbers()?;
        let old: Vec<Roll> = numbers.iter().map(|it| it.value).collect();
        let cost = |values: &[Roll], seed, fights| {
            progress.go_on()?;
            self.with(&numbers, values).cost(&self.monster, seed, fights)
        };

        let (mut values, mut last) = (old.clone(), Err(LabError::NothingMoves));
        for (tries, step, fights) in ROUNDS {
            let toll = |values: &[Roll]| cost(values, self.seed, tries).map(|it| it.toll);
            let verdict;
            (values, verdict) = Search::new(&numbers, self.target, &toll).run(&values, step)?;
            (0..STEPS_OF_A_STAGE).for_each(|_| progress.tick());
            let check = |values| cost(values, self.seed.wrapping_add(OTHER_SEEDS), fights);
            let moved = numbers.iter().zip(&values).filter(|(number, new)| number.value != **new);
            let proposal = Proposal {
                changes: moved.map(|(it, &new)| Change { number: it.clone(), new }).collect(),
                verdict,
                before: check(&old)?,
                after: check(&values)?,
                fights,
            };
            (0..STEPS_OF_A_STAGE).for_each(|_| progress.tick());
            propose(&proposal);
            last = Ok(proposal);
        }
        last
    }

    fn numbers(&self) -> Result<Vec<Tunable>, LabError> {
        let (catalog, monster) = (&self.matchup.registry.catalog, self.monster.clone());
        let kind = catalog.kinds.get(&monster).filter(|it| it.takes_up_tile());
        let mut all = Tunable::all(catalog, kind.ok_or(LabError::CannotFight(monster.clone()))?);
        if self.matchup.arrival.hero.id == monster {
            return Err(LabError::IsHero(monster));
        }
        if let Some(name) = self.moving.iter().find(|name| all.iter().all(|it| it.name != **name)) {
            let known = all.iter().map(|it| it.name.as_str()).collect::<Vec<_>>().join(", ");
            return Err(LabError::NoSuchNumber { monster, name: name.clone(), known });
        }
        all.retain(|it| self.moving.contains(&it.name));
        if all.is_empty() { Err(LabError::NothingMoves) } else { Ok(all) }
    }

    /// The kind itself is changed, so that any of its own kind that it calls up are changed too.
    fn with(&self, numbers: &[Tunable], values: &[Roll]) -> Matchup {
        let mut matchup = self.matchup.clone();
        let kinds = &mut Arc::make_mut(&mut matchup.registry).catalog.kinds;
        if let Some(kind) = kinds.get_mut(&self.monster).map(Arc::make_mut) {
            numbers.iter().zip(values).for_each(|(number, value)| number.set(kind, *value));
        }
        matchup
    }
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
