//! Running a scenario against the real rules.

mod expectations;
mod played;

use std::fmt;
use std::sync::Arc;

pub use played::Played;
use waydown_content::{Problem, Scenario, printable};
use waydown_rules::{Game, StartError};
use waydown_runtime::Registry;

#[derive(Debug)]
pub struct Failure {
    pub problems: Vec<Problem>,
    /// The map at the end, and the events that led there.
    pub story: Vec<String>,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let lines = self
            .problems
            .iter()
            .map(Problem::to_string)
            .chain(self.story.iter().map(|line| format!("    {}", printable(line))));
        f.write_str(&lines.collect::<Vec<_>>().join("\n"))
    }
}

/// It passes if, on each seed, every expectation holds and no behaviour did anything wrong.
pub fn run_scenario(registry: &Arc<Registry>, scenario: &Scenario) -> Result<(), Failure> {
    scenario.all_seeds().iter().try_for_each(|&seed| run_on(registry, scenario, seed))
}

fn run_on(registry: &Arc<Registry>, scenario: &Scenario, seed: u64) -> Result<(), Failure> {
    let place = &scenario.layout.place;
    let play = || {
        let mut played = Played::new(Game::staged_on(registry.clone(), scenario, seed, |_| {})?);
        for (index, moves) in scenario.moves.iter().enumerate() {
            if index > 0 {
                played.reload()?;
            }
            played.play(moves);
        }
        Ok(played)
    };
    let played = play().map_err(|cause: StartError| Failure {
        problems: vec![place.error(cause)],
        story: Vec::new(),
    })?;
    let on_seed =
        if scenario.seeds.is_empty() { String::new() } else { format!(" on seed {seed}") };
    let unmet = scenario.expect.iter().filter_map(|(place, expectation)| {
        Some(place.error(format!(
            "the scenario `{}` failed{on_seed}: {}",
            scenario.id,
            played.unmet(expectation)?
        )))
    });
    let problems: Vec<Problem> =
        unmet.chain(played.warnings().map(|warning| place.error(warning))).collect();
    if problems.is_empty() { Ok(()) } else { Err(Failure { problems, story: played.story() }) }
}
