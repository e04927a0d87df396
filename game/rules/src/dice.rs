//! The one source of chance in play: PCG32, which gives the same numbers on every machine.

use rand_core::RngCore;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};
use waydown_plugin::Roll;
use xxhash_rust::xxh3::xxh3_64_with_seed;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Dice(Pcg32);

impl Dice {
    /// Play uses stream 0 and each level its depth, so that no fight changes the next level.
    pub fn new(seed: u64, stream: u32) -> Self {
        // PCG's streams are alike when their states are, so the two numbers are mixed first.
        Self(Pcg32::new(xxh3_64_with_seed(&stream.to_le_bytes(), seed), stream.into()))
    }

    /// From `low` to `high`, inclusive; `low` if they are the wrong way round.
    pub fn roll(&mut self, low: i32, high: i32) -> i32 {
        let span = (i64::from(high) - i64::from(low)).max(0) + 1;
        (i64::from(low) + self.below(span as u64) as i64) as i32
    }

    pub fn throw(&mut self, roll: Roll) -> i32 {
        self.roll(roll.low, roll.high)
    }

    pub fn chance(&mut self, percent: i32) -> bool {
        self.roll(1, 100) <= percent
    }

    pub fn index(&mut self, len: usize) -> Option<usize> {
        (len > 0).then(|| self.below(len as u64) as usize)
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.index(choices.len())?)
    }

    /// The index of one of `choices`, each as likely as its weight.
    pub fn weighted<T>(&mut self, choices: &[(i32, T)]) -> Option<usize> {
        let total: u64 = choices.iter().map(|(weight, _)| *weight as u64).sum();
        let mut left = self.below(total);
        choices.iter().position(|(weight, _)| {
            left.checked_sub(*weight as u64).map(|rest| left = rest).is_none()
        })
    }

    fn below(&mut self, bound: u64) -> u64 {
        ((u128::from(self.0.next_u64()) * u128::from(bound)) >> 64) as u64
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_roll_reaches_both_ends_and_no_further() {
        let mut dice = Dice::new(1, 0);
        assert_eq!(
            (0..200).map(|_| dice.roll(-1, 2)).collect::<BTreeSet<_>>(),
            BTreeSet::from([-1, 0, 1, 2])
        );
        assert_eq!(dice.roll(5, 3), 5);
    }

    #[test]
    fn a_weight_of_zero_is_never_chosen() {
        let mut dice = Dice::new(1, 0);
        let chosen: BTreeSet<_> =
            (0..200).map(|_| dice.weighted(&[(0, ()), (1, ()), (0, ()), (3, ())])).collect();
        assert_eq!(chosen, BTreeSet::from([Some(1), Some(3)]));
        assert_eq!(dice.weighted(&[(0, ())]), None);
    }
}
