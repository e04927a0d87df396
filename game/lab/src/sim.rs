//! Many whole games, on every core.

use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;

use rayon::prelude::*;
use serde::Serialize;
use waydown_content::Id;
use waydown_rules::{Start, StartError};
use waydown_runtime::Registry;

use crate::figures::{add_counts, median};
use crate::{BotGame, Ending, Pacing, Rate, Spread, Style};

/// Something that went wrong, and the seed that repeats it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Incident {
    pub seed: u64,
    pub cause: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Sim {
    pub runs: u64,
    pub wins: u64,
    pub deaths: u64,
    pub stalls: u64,
    /// Games in which a pack did something wrong, a level could not be made, or the rules panicked.
    pub faults: u64,
    pub win_rate: Rate,
    pub deaths_by_depth: BTreeMap<u32, u64>,
    pub deaths_by_killer: BTreeMap<String, u64>,
    pub turns: Spread,
    pub turns_to_win: Spread,
    /// The median, on the depth where the games began.
    pub turns_on_first_depth: u32,
    /// How many games took each number of those turns.
    #[serde(skip)]
    first_turns: BTreeMap<u32, u64>,
    #[serde(flatten)]
    pub pacing: Pacing,
    pub damage_dealt: Spread,
    pub damage_taken: Spread,
    /// The games that each monster was in.
    pub monsters: BTreeMap<Id, u64>,
    /// The wins in which she had each `notable` item or ability at the end.
    pub gains_in_wins: BTreeMap<Id, u64>,
    /// Each stall and fault, in order of seed.
    pub incidents: Vec<Incident>,
}

impl Sim {
    /// Plays the seeds from that of `start` on. `tick` is called after each game, from any thread.
    pub fn run(
        registry: &Arc<Registry>,
        start: &Start,
        style: Style,
        runs: u64,
        tick: impl Fn() + Sync,
    ) -> Self {
        let one = |index: u64| {
            let start = Start { seed: start.seed.wrapping_add(index), ..start.clone() };
            let played = panic::catch_unwind(AssertUnwindSafe(|| {
                BotGame::play(registry.clone(), &start, style)
            }));
            tick();
            Self::of(start.seed, played.ok())
        };
        let sim = (0..runs).into_par_iter().map(one).reduce(Self::default, Self::and);
        Self {
            win_rate: Rate::new(sim.wins, sim.runs),
            turns_on_first_depth: median(&sim.first_turns),
            ..sim
        }
    }

    fn of(seed: u64, played: Option<Result<BotGame, StartError>>) -> Self {
        let failed = |cause| Self {
            runs: 1,
            faults: 1,
            incidents: vec![Incident { seed, cause }],
            ..Self::default()
        };
        let played = match played {
            Some(Ok(played)) => played,
            Some(Err(cause)) => return failed(cause.to_string()),
            None => return failed("the game panicked".into()),
        };
        let mut sim = Self {
            runs: 1,
            faults: (!played.warnings.is_empty()).into(),
            turns: Spread::of(played.turns.into()),
            first_turns: [(played.first_turns, 1)].into(),
            pacing: played.pacing,
            damage_dealt: Spread::of(played.dealt),
            damage_taken: Spread::of(played.taken),
            incidents: played.incidents(seed),
            monsters: played.monsters.into_iter().map(|id| (id, 1)).collect(),

            ..Self::default()
        };
        match played.ending {
            Ending::Won => {
                (sim.wins, sim.turns_to_win) = (1, sim.turns);
                sim.gains_in_wins = played.gains.into_iter().map(|id| (id, 1)).collect();
            }
            Ending::Died(killer) => {
                (sim.deaths, sim.deaths_by_depth, sim.deaths_by_killer) =
                    (1, [(played.depth, 1)].into(), [(killer, 1)].into())
            }
            Ending::Stalled => sim.stalls = 1,
        }
        sim
    }

    fn and(mut self, other: Self) -> Self {
        add_counts(&mut self.deaths_by_depth, other.deaths_by_depth);
        add_counts(&mut self.deaths_by_killer, other.deaths_by_killer);
        add_counts(&mut self.monsters, other.monsters);
        add_counts(&mut self.gains_in_wins, other.gains_in_wins);
        add_counts(&mut self.first_turns, other.first_turns);
        self.incidents.extend(other.incidents);
        Self {
            runs: self.runs + other.runs,
            wins: self.wins + other.wins,
            deaths: self.deaths + other.deaths,
            stalls: self.stalls + other.stalls,
            faults: self.faults + other.faults,
            turns: self.turns.and(other.turns),
            turns_to_win: self.turns_to_win.and(other.turns_to_win),
            pacing: self.pacing.and(other.pacing),
            damage_dealt: self.damage_dealt.and(other.damage_dealt),
            damage_taken: self.damage_taken.and(other.damage_taken),
            ..self
        }
    }
}
