//! Trying a recipe with enough seeds to see how often it is relaxed.
//!
//! A level is relaxed only after many attempts in a row have failed. So a few seeds that need few
//! attempts clear a recipe, and only a doubtful one is tried at length.

use waydown_content::Level;
use waydown_rules::level::{Flaw, Planner, Relaxation};

use super::finding::Finding;

/// Seeds that clear a recipe if no attempt fails. Each two that fail call for one more.
const FEWEST_SEEDS: u64 = 3;
const MOST_SEEDS: u64 = 200;
/// Enough, if every one of them was relaxed.
const HOPELESS_SEEDS: u64 = 12;
/// Tiles in all the attempts at one recipe, which bounds the time that a large one takes.
const MOST_TILES: u64 = 16_000_000;

/// Steps with one cause.
struct Tally {
    first: Relaxation,
    first_seed: u64,
    seeds: u64,
}

/// All that comes of having too little space is one cause, a generator's faults are another, and so
/// is each barred way.
fn have_one_cause(a: &Relaxation, b: &Relaxation) -> bool {
    let is_for_space = |it: &Relaxation| matches!(it.flaw, Flaw::Misfit | Flaw::Crowded { .. });
    let is_fault = |it: &Relaxation| matches!(it.flaw, Flaw::Generator(..));
    (is_for_space(a), is_fault(a)) == (is_for_space(b), is_fault(b))
        && (is_for_space(a) || a.room == b.room)
}

/// One for each cause.
pub fn findings(planner: &mut Planner, level: &Level, depth: u32) -> Vec<Finding> {
    let mut tallies: Vec<Tally> = Vec::new();
    let (mut seeds, mut relaxed, mut failures, mut tiles) = (0, 0, 0, 0);
    while let Ok(plan) = planner.level(level, seeds + 1, depth) {
        seeds += 1;
        for tally in &mut tallies {
            tally.seeds +=
                u64::from(plan.relaxations.iter().any(|it| have_one_cause(it, &tally.first)));
        }
        for step in &plan.relaxations {
            if !tallies.iter().any(|it| have_one_cause(step, &it.first)) {
                tallies.push(Tally { first: step.clone(), first_seed: seeds, seeds: 1 });
            }
        }
        let failed = u64::from(plan.failed_attempts);
        relaxed += u64::from(!plan.relaxations.is_empty());
        failures += failed;
        tiles += (failed + 1) * (plan.tiles.width() * plan.tiles.height()) as u64;
        let is_clear = relaxed == 0 && seeds >= FEWEST_SEEDS + failures.div_ceil(2);
        let is_hopeless = relaxed == seeds && seeds >= HOPELESS_SEEDS;
        if is_clear || is_hopeless || seeds >= MOST_SEEDS || tiles >= MOST_TILES {
            break;
        }
    }
    tallies.iter().map(|it| Finding::relaxed(&it.first, it.first_seed, it.seeds, seeds)).collect()
}
