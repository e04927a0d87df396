//! Summing up many results.

use std::collections::BTreeMap;

use serde::Serialize;

/// A share of some trials, with Wilson's 95% interval.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Rate {
    pub rate: f64,
    pub low: f64,
    pub high: f64,
}

impl Rate {
    pub fn new(successes: u64, trials: u64) -> Self {
        const Z: f64 = 1.959_964;
        if trials == 0 {
            return Self { rate: 0.0, low: 0.0, high: 1.0 };
        }
        let (rate, trials) = (successes as f64 / trials as f64, trials as f64);
        let (centre, scale) = (rate + Z * Z / (2.0 * trials), 1.0 + Z * Z / trials);
        let half = Z * (rate * (1.0 - rate) / trials + Z * Z / (4.0 * trials * trials)).sqrt();
        Self {
            rate,
            low: ((centre - half) / scale).clamp(0.0, rate),
            high: ((centre + half) / scale).clamp(rate, 1.0),
        }
    }
}

/// Whole numbers add up the same in any order, so no result depends on how work was shared out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spread {
    pub total: u64,
    pub count: u64,
    pub most: u64,
}

impl Spread {
    pub fn of(value: u64) -> Self {
        Self { total: value, count: 1, most: value }
    }

    pub fn and(self, other: Self) -> Self {
        Self {
            total: self.total + other.total,
            count: self.count + other.count,
            most: self.most.max(other.most),
        }
    }

    pub fn mean(self) -> f64 {
        self.total as f64 / self.count.max(1) as f64
    }
}

impl Serialize for Spread {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_json::json!({"mean": self.mean(), "most": self.most, "total": self.total})
            .serialize(serializer)
    }
}

pub(crate) fn add_counts<K: Ord>(
    sum: &mut BTreeMap<K, u64>,
    more: impl IntoIterator<Item = (K, u64)>,
) {
    more.into_iter().for_each(|(key, count)| *sum.entry(key).or_default() += count);
}

/// Of values, each with how often it came. Of two in the middle, it is the higher.
pub(crate) fn median(counts: &BTreeMap<u32, u64>) -> u32 {
    let (half, mut seen) = (counts.values().sum::<u64>() / 2, 0);
    counts
        .iter()
        .find(|(_, count)| {
            seen += **count;
            seen > half
        })
        .map_or(0, |(value, _)| *value)
}

#[test]
fn the_median_counts_repeated_values() {
    assert_eq!(median(&[(3, 1), (5, 1), (90, 1)].into()), 5);
    assert_eq!(median(&[(3, 3), (5, 1), (90, 1)].into()), 3);
}

#[test]
fn the_interval_matches_a_worked_example() {
    // 15 of 148, from Newcombe's 1998 comparison of intervals: 0.0624 to 0.1605.
    let Rate { low, high, .. } = Rate::new(15, 148);
    assert_eq!(format!("{low:.4} {high:.4}"), "0.0624 0.1605");
}
