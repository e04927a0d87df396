//! The numbers in frames' names: where they start again, and what they count from.

use std::collections::HashMap;
use std::hash::Hash;

use super::labels::usual_stem;
use super::timeline::{Origin, Reading, Timeline};
use crate::sprite::tags::Tag;

#[derive(Clone, Copy)]
pub struct Count {
    pub number: u32,
    /// How often the numbers have started again.
    pub round: usize,
}

/// Follows the numbers of each key apart. A frame without one is the next of its key.
pub fn counts<K: Eq + Hash>(numbers: impl Iterator<Item = (K, Option<u32>)>) -> Vec<Count> {
    let mut latest: HashMap<K, Count> = HashMap::new();
    let count = |(key, number): (K, Option<u32>)| {
        let count = match latest.get(&key) {
            None => Count { number: number.unwrap_or(0), round: 0 },
            Some(last) => {
                let number = number.unwrap_or(last.number + 1);
                Count { number, round: last.round + usize::from(number <= last.number) }
            }
        };
        latest.insert(key, count);
        count
    };
    numbers.map(count).collect()
}

impl<'a> Timeline<'a> {
    /// A format may count from 0, from 1 or from anywhere, and the first frames may be left out.
    /// This takes the start that leaves the tags fewest frames short. `origin` is given the index
    /// of a name and its number from that start, and may rule the start out.
    pub fn best_start(
        &self,
        counts: &[Count],
        other_starts: Vec<i64>,
        origin: impl Fn(usize, u32) -> Option<Origin<'a>>,
    ) -> Option<Reading<'a>> {
        let least = i64::from(counts.iter().map(|it| it.number).min()?);
        let is_usual = self.names.iter().all(|it| usual_stem(it).is_some());
        let likeliest_first = match least {
            0 => vec![0],
            _ if is_usual => vec![0, 1],
            1 => vec![1, 0],
            _ => vec![0, 1, least],
        };
        let read_from = |start: i64| {
            let number = |count: &Count| u32::try_from(i64::from(count.number) - start).ok();
            let origins = counts.iter().enumerate().map(|(index, it)| origin(index, number(it)?));
            let origins: Vec<Origin> = origins.collect::<Option<_>>()?;
            Some((self.missing(&origins), start, origins))
        };
        let mut readings: Vec<_> =
            likeliest_first.into_iter().chain(other_starts).filter_map(read_from).collect();
        // A usual name counts from 0, unless another start fits perfectly.
        readings.sort_by_key(|(missing, ..)| if is_usual { 1.min(*missing) } else { *missing });
        let mut readings = readings.into_iter();
        let (missing, start, origins) = readings.next()?;
        let is_sure = match readings.next() {
            _ if least == 0 || self.tags.is_empty() => true,
            None => true,
            Some(_) if is_usual => start == 0,
            Some((other, ..)) => start == least && missing == 0 && other > 0,
        };
        let doubt = format!(
            "the frames' names are taken to count from {start}, though the format or Ignore Empty may be why they start at {least}; if the animations are a frame out, export with the usual Item Filename"
        );
        Some(Reading { origins, doubt: (!is_sure).then_some(doubt) })
    }

    /// How many of the tags' frames are not among these.
    fn missing(&self, origins: &[Origin]) -> u64 {
        let mut frames: Vec<u32> = origins.iter().map(|it| it.frame).collect();
        frames.sort_unstable();
        frames.dedup();
        let of_tag = |tag: &Tag| {
            let (start, end) = (
                frames.partition_point(|it| *it < tag.from),
                frames.partition_point(|it| *it <= tag.to),
            );
            u64::from(tag.length()).saturating_sub(end.saturating_sub(start) as u64)
        };
        self.tags.iter().map(of_tag).sum()
    }
}
