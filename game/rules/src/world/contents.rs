//! Which things are on which tile.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use waydown_plugin::{Pos, ThingId};

/// Maps each thing to its tile, and each tile to its things in rising z, ties in order of arrival.
#[derive(Default)]
pub struct Contents {
    places: FxHashMap<ThingId, Pos>,
    stacks: FxHashMap<Pos, SmallVec<[(i32, ThingId); 2]>>,
}

impl Contents {
    #[inline]
    pub fn place_of(&self, id: ThingId) -> Option<Pos> {
        self.places.get(&id).copied()
    }

    /// From the bottom up.
    pub fn at(&self, at: Pos) -> impl DoubleEndedIterator<Item = ThingId> {
        self.stacks.get(&at).into_iter().flatten().map(|&(_, id)| id)
    }

    /// Every tile that has something on it, row by row.
    pub fn tiles(&self) -> Vec<Pos> {
        let mut tiles: Vec<Pos> = self.stacks.keys().copied().collect();
        tiles.sort_unstable_by_key(|at| (at.y, at.x));
        tiles
    }

    /// The things within `range`, nearest first, then row by row, then from the bottom up.
    pub fn near(&self, centre: Pos, range: i32) -> Vec<ThingId> {
        let looking_is_cheaper = 2 * i64::from(range).pow(2) < self.stacks.len() as i64;
        let mut tiles: Vec<Pos> = if looking_is_cheaper {
            centre.within(range).filter(|at| self.stacks.contains_key(at)).collect()
        } else {
            self.stacks.keys().copied().filter(|at| at.distance(centre) <= range).collect()
        };
        tiles.sort_unstable_by_key(|at| (at.distance(centre), at.y, at.x));
        tiles.into_iter().flat_map(|at| self.at(at)).collect()
    }

    /// Returns where it was.
    pub(crate) fn put(&mut self, id: ThingId, at: Pos, z: i32) -> Option<Pos> {
        let from = self.places.insert(id, at).inspect(|&from| self.unstack(id, from));
        let stack = self.stacks.entry(at).or_default();
        stack.insert(stack.partition_point(|&(other, _)| other <= z), (z, id));
        from
    }

    /// A thing whose z changes arrives anew on that level.
    pub(crate) fn set_z(&mut self, id: ThingId, z: i32) {
        if let Some(at) = self.place_of(id)
            && !self.stacks[&at].contains(&(z, id))
        {
            self.put(id, at, z);
        }
    }

    /// Returns where it was.
    pub(crate) fn remove(&mut self, id: ThingId) -> Option<Pos> {
        self.places.remove(&id).inspect(|&at| self.unstack(id, at))
    }

    fn unstack(&mut self, id: ThingId, at: Pos) {
        if let Entry::Occupied(mut stack) = self.stacks.entry(at) {
            stack.get_mut().retain(|(_, other)| *other != id);
            if stack.get().is_empty() {
                stack.remove();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn it_agrees_with_a_plain_list(changes in prop::collection::vec((0..3, 0..8u32, 0..4, 0..3), 0..80)) {
            let mut contents = Contents::default();
            let mut arrivals: Vec<(Pos, i32, ThingId)> = Vec::new();
            for (change, id, x, z) in changes {
                let (id, at) = (ThingId(id), Pos::new(x, 0));
                let old = arrivals.iter().position(|entry| entry.2 == id);
                match (change, old) {
                    (0, _) => {
                        prop_assert_eq!(contents.put(id, at, z), old.map(|index| arrivals.remove(index).0));
                        arrivals.push((at, z, id));
                    }
                    (1, _) => prop_assert_eq!(contents.remove(id), old.map(|index| arrivals.remove(index).0)),
                    (_, Some(index)) if arrivals[index].1 != z => {
                        contents.set_z(id, z);
                        let (at, ..) = arrivals.remove(index);
                        arrivals.push((at, z, id));
                    }
                    _ => contents.set_z(id, z),
                }
                let mut expected = arrivals.clone();
                expected.sort_by_key(|&(at, z, _)| (at, z));
                let listed: Vec<_> = contents.tiles().into_iter().flat_map(|at| contents.stacks[&at].iter().map(move |&(z, id)| (at, z, id))).collect();
                prop_assert_eq!(&listed, &expected);
                prop_assert_eq!(contents.places.len(), expected.len());
                prop_assert!(expected.iter().all(|&(at, _, id)| contents.place_of(id) == Some(at)));
                let near: Vec<ThingId> = expected.iter().filter(|entry| entry.0.x <= x).map(|entry| entry.2).collect();
                prop_assert_eq!(contents.near(Pos::new(0, 0), x), near);
            }
        }
    }
}
