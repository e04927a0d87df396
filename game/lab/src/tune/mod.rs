//! Finding the numbers at which a fight with a monster costs what a designer wants.

mod proposal;
mod search;
mod tunable;

use std::sync::Arc;

pub use proposal::{Change, Proposal, Verdict};
pub use tunable::Tunable;
use waydown_content::Id;
use waydown_plugin::Roll;

use self::search::Search;
use crate::{LabError, Matchup, Progress};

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
