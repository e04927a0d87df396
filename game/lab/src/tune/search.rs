//! The search itself. It scales all the numbers together, so that the monster keeps its character,
//! and then one at a time, since whole numbers move in steps.

use std::cmp::Reverse;

use waydown_plugin::Roll;

use super::{Tunable, Verdict};
use crate::LabError;

/// A cost is near enough within this share of the target, or within [`LEAST_TOLERANCE`].
const TOLERANCE: f64 = 0.1;
const LEAST_TOLERANCE: f64 = 0.015;
/// The search goes on until it is this much nearer than that, if it can.
const AIM: f64 = 0.3;
/// A try must be better by this to be preferred, so that noise does not pick a larger change.
const LEAST_GAIN: f64 = 0.002;
/// The logarithm of a factor that takes any number to its limit.
const FARTHEST: f64 = 16.0;
const HALVINGS: usize = 10;

type Toll<'a> = &'a dyn Fn(&[Roll]) -> Result<f64, LabError>;

pub struct Search<'a> {
    numbers: &'a [Tunable],
    target: f64,
    toll: Toll<'a>,
    /// Each with how much more than the target it costs.
    tried: Vec<(Vec<Roll>, f64)>,
    /// A place in `tried`.
    best: usize,
}

impl<'a> Search<'a> {
    pub fn new(numbers: &'a [Tunable], target: f64, toll: Toll<'a>) -> Self {
        Self { numbers, target, toll, tried: Vec::new(), best: 0 }
    }

    pub fn run(mut self, from: &[Roll], step: f64) -> Result<(Vec<Roll>, Verdict), LabError> {
        self.excess(from)?;
        if !self.is_within(AIM) {
            let ways =
                (0..from.len()).map(|it| self.way(from, it)).collect::<Result<Vec<_>, _>>()?;
            self.slide(from, &ways, step)?;
            let mut finest_first: Vec<usize> = (0..from.len()).collect();
            finest_first.sort_by_key(|&it| Reverse(self.tried[self.best].0[it].high));
            for index in finest_first {
                let from = self.tried[self.best].0.clone();
                self.slide(&from, &alone(from.len(), index, ways[index]), step.sqrt())?;
            }
        }
        let verdict = match () {
            () if self.is_within(1.0) => Verdict::Reached,
            () if self.tried.iter().all(|it| it.1 > 0.0) => Verdict::TooHard,
            () if self.tried.iter().all(|it| it.1 < 0.0) => Verdict::TooEasy,
            () => Verdict::TooCoarse,
        };
        Ok((self.tried.swap_remove(self.best).0, verdict))
    }

    fn is_within(&self, tolerances: f64) -> bool {
        self.tried[self.best].1.abs() <= tolerances * LEAST_TOLERANCE.max(self.target * TOLERANCE)
    }

    /// 1 if raising a number makes the fight cost more, and otherwise -1.
    fn way(&self, from: &[Roll], index: usize) -> Result<f64, LabError> {
        if self.numbers[index].is_stat() {
            return Ok(1.0);
        }
        let toll = |power| (self.toll)(&self.scaled(from, &alone(from.len(), index, 1.0), power));
        Ok(if toll(1.4)? < toll(-1.4)? { -1.0 } else { 1.0 })
    }

    /// Goes ever further until the target is passed, and then closes in on it.
    fn slide(&mut self, from: &[Roll], ways: &[f64], step: f64) -> Result<(), LabError> {
        let is_too_hard = self.excess(from)? > 0.0;
        let has_passed = |search: &mut Self, power: f64| {
            search.excess(&search.scaled(from, ways, power)).map(|it| (it > 0.0) != is_too_hard)
        };
        let (mut short, mut far) = (0.0, if is_too_hard { -step.ln() } else { step.ln() });
        while !self.is_within(AIM) && !has_passed(self, far)? {
            if far.abs() > FARTHEST {
                return Ok(());
            }
            (short, far) = (far, far * 2.0);
        }
        for _ in 0..HALVINGS {
            let middle = f64::midpoint(short, far);
            if self.is_within(AIM) {
                break;
            }
            *if has_passed(self, middle)? { &mut far } else { &mut short } = middle;
        }
        Ok(())
    }

    fn scaled(&self, from: &[Roll], ways: &[f64], power: f64) -> Vec<Roll> {
        let scale = |((number, old), way): ((&Tunable, &Roll), &f64)| {
            let factor = (power * way).exp();
            let [low, high] = [old.low, old.high].map(|end| {
                // No factor would move a 0.
                let new = f64::from(end) + f64::from(end).abs().max(1.0) * (factor - 1.0);
                (new.round() as i32).min(number.most).max(number.least)
            });
            Roll::new(low.min(high), high.max(low))
        };
        self.numbers.iter().zip(from).zip(ways).map(scale).collect()
    }

    fn excess(&mut self, values: &[Roll]) -> Result<f64, LabError> {
        if let Some((_, known)) = self.tried.iter().find(|it| it.0 == values) {
            return Ok(*known);
        }
        let excess = (self.toll)(values)? - self.target;
        self.tried.push((values.to_vec(), excess));
        if excess.abs() < self.tried[self.best].1.abs() - LEAST_GAIN {
            self.best = self.tried.len() - 1;
        }
        Ok(excess)
    }
}

/// Ways that move one number.
fn alone(count: usize, index: usize, way: f64) -> Vec<f64> {
    (0..count).map(|it| if it == index { way } else { 0.0 }).collect()
}
