//! Which things are on which tile.

use slab::Slab;
use smallvec::SmallVec;
use waydown_content::Grid;
use waydown_plugin::{Pos, ThingId};

use crate::by_id::ById;

/// Maps each thing to its tile, and each tile to its things in rising z, ties in order of arrival.
pub struct Contents {
    places: ById<Pos>,
    /// For each tile, one more than the key of its stack, or 0 if it has none.
    keys: Grid<u32>,
    stacks: Slab<Stack>,
}

struct Stack {
    at: Pos,
    things: SmallVec<[(i32, ThingId); 2]>,
}

impl Contents {
    /// With nothing on it, and as large as `tiles`.
    pub(crate) fn empty<T>(tiles: &Grid<T>) -> Self {
        Self { places: ById::default(), keys: tiles.like(0), stacks: Slab::new() }
    }

    #[inline]
    pub fn place_of(&self, id: ThingId) -> Option<Pos> {
        self.places.get(id).copied()
    }

    /// From the bottom up.
    #[inline]
    pub fn at(&self, at: Pos) -> impl DoubleEndedIterator<Item = ThingId> {
        self.stack(at).iter().map(|&(_, id)| id)
    }

    /// Every tile that has something on it, row by row.
    pub fn tiles(&self) -> Vec<Pos> {
        let mut tiles: Vec<Pos> = self.stacks.iter().map(|(_, it)| it.at).collect();
        tiles.sort_unstable_by_key(|at| (at.y, at.x));
        tiles
    }

    /// The things within `range`, nearest first, then row by row, then from the bottom up.
    pub fn near(&self, centre: Pos, range: i32) -> Vec<ThingId> {
        self.near_where(centre, range, |_| true)
    }

    /// As [`near`](Self::near), of those that `is_meant` accepts.
    pub(crate) fn near_where(
        &self,
        centre: Pos,
        range: i32,
        is_meant: impl Fn(ThingId) -> bool,
    ) -> Vec<ThingId> {
        let mut found = SmallVec::<[(Pos, ThingId); 32]>::new();
        self.for_each_within(centre, range, |at, id| {
            found.extend(is_meant(id).then_some((at, id)))
        });
        // It is stable, which keeps the order within a tile.
        found.sort_by_key(|(at, _)| (at.distance(centre), at.y, at.x));
        found.into_iter().map(|(_, id)| id).collect()
    }

    /// The tiles come in no order.
    #[inline]
    pub(crate) fn for_each_within(
        &self,
        centre: Pos,
        range: i32,
        mut visit: impl FnMut(Pos, ThingId),
    ) {
        let looking_is_cheaper = 2 * i64::from(range).pow(2) < self.stacks.len() as i64;
        if looking_is_cheaper {
            centre.within(range).for_each(|at| self.at(at).for_each(|id| visit(at, id)));
        } else {
            for (_, stack) in self.stacks.iter().filter(|(_, it)| it.at.distance(centre) <= range) {
                stack.things.iter().for_each(|&(_, id)| visit(stack.at, id));
            }
        }
    }

    /// Returns where it was. `shifted` is told of each other thing whose height on its tile changes.
    #[inline]
    pub(crate) fn put(
        &mut self,
        id: ThingId,
        (at, z): (Pos, i32),
        shifted: impl Fn(ThingId),
    ) -> Option<Pos> {
        let from = self.places.insert(id, at).inspect(|&from| self.unstack(id, from, &shifted));
        if let Some(key) = self.key(at) {
            let things = &mut self.stacks[key].things;
            let height = things.partition_point(|&(other, _)| other <= z);
            things[height..].iter().for_each(|it| shifted(it.1));
            things.insert(height, (z, id));
        } else if let Some(key) = self.keys.get_mut(at) {
            let things = SmallVec::from_buf_and_len([(z, id); 2], 1);
            *key = self.stacks.insert(Stack { at, things }) as u32 + 1;
        }
        from
    }

    /// A thing whose z changes arrives anew on that level.
    pub(crate) fn set_z(&mut self, id: ThingId, z: i32, shifted: impl Fn(ThingId)) {
        if let Some(at) = self.place_of(id)
            && !self.stack(at).contains(&(z, id))
        {
            self.put(id, (at, z), shifted);
        }
    }

    /// Returns where it was.
    pub(crate) fn remove(&mut self, id: ThingId, shifted: impl Fn(ThingId)) -> Option<Pos> {
        self.places.remove(id).inspect(|&at| self.unstack(id, at, shifted))
    }

    #[inline]
    fn key(&self, at: Pos) -> Option<usize> {
        (self.keys.value(at) as usize).checked_sub(1)
    }

    #[inline]
    fn stack(&self, at: Pos) -> &[(i32, ThingId)] {
        self.key(at).map_or(&[], |key| &self.stacks[key].things)
    }

    #[inline]
    fn unstack(&mut self, id: ThingId, at: Pos, shifted: impl Fn(ThingId)) {
        let Some(key) = self.key(at) else { return };
        let things = &mut self.stacks[key].things;
        if things.len() > 1 {
            things.iter().skip_while(|it| it.1 != id).skip(1).for_each(|it| shifted(it.1));
            things.retain(|(_, other)| *other != id);
        } else {
            self.stacks.remove(key);
            self.keys.set(at, 0);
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
            let mut contents = Contents::empty(&Grid::new(4, 1, ()));
            let mut arrivals: Vec<(Pos, i32, ThingId)> = Vec::new();
            for (change, id, x, z) in changes {
                let (id, at) = (ThingId(id), Pos::new(x, 0));
                let old = arrivals.iter().position(|entry| entry.2 == id);
                match (change, old) {
                    (0, _) => {
                        prop_assert_eq!(contents.put(id, (at, z), drop), old.map(|index| arrivals.remove(index).0));
                        arrivals.push((at, z, id));
                    }
                    (1, _) => prop_assert_eq!(contents.remove(id, drop), old.map(|index| arrivals.remove(index).0)),
                    (_, Some(index)) if arrivals[index].1 != z => {
                        contents.set_z(id, z, drop);
                        let (at, ..) = arrivals.remove(index);
                        arrivals.push((at, z, id));
                    }
                    _ => contents.set_z(id, z, drop),
                }
                let mut expected = arrivals.clone();
                expected.sort_by_key(|&(at, z, _)| (at, z));
                let listed: Vec<_> = contents.tiles().into_iter().flat_map(|at| contents.stack(at).iter().map(move |&(z, id)| (at, z, id))).collect();
                prop_assert_eq!(&listed, &expected);
                prop_assert_eq!(contents.places.len(), expected.len());
                prop_assert!(expected.iter().all(|&(at, _, id)| contents.place_of(id) == Some(at)));
                let near: Vec<ThingId> = expected.iter().filter(|entry| entry.0.x <= x).map(|entry| entry.2).collect();
                prop_assert_eq!(contents.near(Pos::new(0, 0), x), near);
            }
        }
    }
}
