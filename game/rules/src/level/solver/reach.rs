//! How far the hero gets with the keys that she has spent, and where she might spend another.

use std::collections::{BTreeMap, BTreeSet};

use super::deeds::{Deed, Destination, Need};
use super::graph::{Graph, Trust};
use super::means::Means;

/// Each barrier that a key was spent on, with the key's kind.
pub type Spent<'a> = BTreeMap<usize, &'a str>;

/// How the level's choices are taken to have rolled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Luck {
    /// The choices gave nothing, and placed every barrier.
    Worst,
    /// The choices gave everything, and bar no way. Their locks can still take keys.
    Best,
}

/// How far the hero gets without spending another key.
#[derive(Default)]
pub struct Reach<'a> {
    pub exit: bool,
    pub keys: BTreeMap<&'a str, usize>,
    pub means: BTreeSet<&'a Means>,
    pub shut: BTreeSet<usize>,
    pub entered: Vec<bool>,
}

impl Reach<'_> {
    fn held(&self, key: &str) -> usize {
        self.keys.get(key).copied().unwrap_or(0)
    }
}

impl Graph<'_> {
    pub fn reach<'a>(&'a self, spent: &Spent<'a>, luck: Luck) -> Reach<'a> {
        let is_lucky = luck == Luck::Best;
        let mut reach = Reach::default();
        let mut means = BTreeSet::from_iter(&self.brought);
        // Nodes that the hero has come up against, by the means that might let her in.
        let mut waiting: BTreeMap<&Means, Vec<usize>> = BTreeMap::new();
        let mut entered = vec![false; self.nodes.len()];
        let (mut stack, mut touched) = (self.starts.clone(), entered.clone());
        let mut undone: Vec<&Deed> =
            self.deeds.iter().filter(|it| it.is_certain || is_lucky).collect();
        loop {
            let Some(index) = stack.pop() else {
                let is_due = |it: &mut &Deed| self.can_do(it, (&entered, &touched), &means, &reach);
                let done: Vec<&Deed> = undone.extract_if(.., is_due).collect();
                if done.is_empty() {
                    break;
                }
                for deed in done {
                    reach.exit |= deed.exit;
                    deed.items.iter().for_each(|item| *reach.keys.entry(item).or_default() += 1);
                    for new in deed.gives.iter().filter(|&it| means.insert(it)) {
                        stack.extend(waiting.remove(new).unwrap_or_default());
                    }
                }
                continue;
            };
            touched[index] = true;
            if entered[index] {
                continue;
            }
            let node = &self.nodes[index];
            let mut found: Vec<&Means> = Vec::new();
            let mut is_clear = true;
            for &number in &node.barriers {
                let barrier = &self.barriers[number];
                if barrier.is_certain || is_lucky {
                    found.extend(&barrier.gives);
                }
                if barrier.opens_freely || spent.contains_key(&number) {
                    continue;
                }
                let yields = barrier.yields_to(&means);
                // With the best luck, the signal may come from a thing that other rolls leave out. So
                // the lock still counts as one that a key could be wasted on.
                if yields && !is_lucky {
                    reach.shut.remove(&number);
                } else {
                    reach.shut.insert(number);
                }
                if !yields && (barrier.is_certain || !is_lucky) {
                    is_clear = false;
                    for wanted in barrier.wants() {
                        waiting.entry(wanted).or_default().push(index);
                    }
                }
            }
            if is_clear {
                entered[index] = true;
                for gains in [&node.gains].into_iter().chain(is_lucky.then_some(&node.lucky_gains))
                {
                    reach.exit |= gains.exit;
                    gains.items.iter().for_each(|item| *reach.keys.entry(item).or_default() += 1);
                    found.extend(&gains.means);
                }
                stack.extend(&node.neighbours);
            }
            for new in found.into_iter().filter(|&it| means.insert(it)) {
                stack.extend(waiting.remove(new).unwrap_or_default());
            }
        }
        for key in spent.values() {
            reach.keys.entry(key).and_modify(|count| *count = count.saturating_sub(1));
        }
        Reach { entered, means, ..reach }
    }

    fn can_do(
        &self,
        deed: &Deed,
        (entered, touched): (&[bool], &[bool]),
        means: &BTreeSet<&Means>,
        reach: &Reach,
    ) -> bool {
        let is_there = match &deed.destination {
            Destination::Anywhere => true,
            Destination::Beside(node) => touched[*node],
            Destination::AnyOf(nodes) => nodes.iter().any(|&it| entered[it]),
            Destination::AllOf(nodes) => nodes.iter().all(|&it| entered[it]),
        };
        is_there
            && (deed.is_sure || self.trust != Trust::Wary)
            && deed.needs.iter().all(|it| self.is_met(it, means, reach))
    }

    pub fn is_met(&self, need: &Need, means: &BTreeSet<&Means>, reach: &Reach) -> bool {
        match need {
            Need::AnySignal(all) => all.iter().any(|it| means.contains(&Means::Signal(it.clone()))),
            Need::Item(item) => {
                self.trust == Trust::HopefulOfHerBag || reach.keys.contains_key(item.as_str())
            }
            Need::Variable(name, range) => {
                let fits = |value: &i32| (range.low..=range.high).contains(value);
                let is_it = |it: &&Means| matches!(it, Means::Variable(own, value) if own == name && fits(value));
                self.trust != Trust::Wary || means.iter().any(is_it)
            }
        }
    }

    /// As if a key had been spent on every lock.
    pub fn every_lock_opened(&self) -> Spent<'_> {
        let locks = self.barriers.iter().enumerate();
        locks.filter_map(|(number, it)| Some((number, it.keys.first()?.as_str()))).collect()
    }

    /// How far she gets if each key that she finds opens every lock of its kind.
    pub fn reach_with_lasting_keys(&self, luck: Luck) -> Reach<'_> {
        let mut spent = Spent::new();
        loop {
            let (reach, before) = (self.reach(&spent, luck), spent.len());
            for &number in &reach.shut {
                let mut keys = self.barriers[number].keys.iter().map(String::as_str);
                spent
                    .extend(keys.find(|key| reach.keys.contains_key(key)).map(|key| (number, key)));
            }
            if spent.len() == before {
                return reach;
            }
        }
    }

    /// Each lock that she has come up against, with a key for it that she holds.
    pub fn affordable(&self, reach: &Reach) -> Vec<(usize, &str)> {
        let locks = reach.shut.iter().flat_map(|&number| {
            self.barriers[number].keys.iter().map(move |key| (number, key.as_str()))
        });
        locks.filter(|(_, key)| reach.held(key) > 0).collect()
    }

    /// The states to try after `spent`. `reach` is how far she gets with the worst luck, and
    /// `tempting` holds every lock that might take a key next.
    pub fn ways_to_spend<'a>(
        &'a self,
        spent: &Spent<'a>,
        reach: &Reach,
        tempting: &[(usize, &'a str)],
    ) -> Vec<Spent<'a>> {
        let mut locks_left: BTreeMap<&str, usize> = BTreeMap::new();
        for (_, barrier) in
            self.barriers.iter().enumerate().filter(|(number, _)| !spent.contains_key(number))
        {
            barrier.keys.iter().for_each(|key| *locks_left.entry(key).or_default() += 1);
        }
        let with = |locks: &[(usize, &'a str)]| {
            spent.iter().map(|(number, key)| (*number, *key)).chain(locks.iter().copied()).collect()
        };
        // With a key for every lock of a kind, the order cannot matter.
        let mut plentiful = self.affordable(reach);
        plentiful.retain(|(_, key)| reach.held(key) >= locks_left[key]);
        if plentiful.is_empty() {
            tempting.chunks(1).map(with).collect()
        } else {
            vec![with(&plentiful)]
        }
    }
}
