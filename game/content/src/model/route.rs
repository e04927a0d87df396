//! A campaign's levels, which may fork.

use crate::codec::{Filled, IdOf, List};
use crate::keys::Record;
use crate::read::{Fields, Reader};
use crate::{Category, Id};

/// Never empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Route(pub Vec<Leg>);

/// One level, or a fork. Its branches are equally long, and none is empty.
#[derive(Clone, Debug, PartialEq, Record)]
#[record(check = Self::check)]
pub struct Leg {
    /// Two or more lists of levels, all equally long. The level above has a way down to each.
    #[key(List(Filled(IdOf(Category::Level), "level")), name = "fork", required)]
    pub branches: Vec<Vec<Id>>,
}

impl Leg {
    pub const MOST_BRANCHES: usize = 8;

    pub fn is_fork(&self) -> bool {
        self.branches.len() > 1
    }

    fn check(&self, reader: &mut Reader, fields: &Fields) {
        let lengths: Vec<usize> = self.branches.iter().map(Vec::len).collect();
        let cause = if !(2..=Self::MOST_BRANCHES).contains(&lengths.len()) {
            let most = Self::MOST_BRANCHES;
            format!("a fork has 2 to {most} branches, as `fork: [[a, b], [c, d]]`")
        } else if lengths.iter().any(|&it| it != lengths[0]) {
            format!("a fork's branches must be equally long, but these have {lengths:?} levels")
        } else {
            return;
        };
        reader.error(fields.place_of(Self::FORK), cause);
    }
}

impl Route {
    /// The levels in order. `taken` has a branch from 0 for each fork, and the first stands in for
    /// any that is missing.
    pub fn path(&self, taken: &[usize]) -> Vec<Id> {
        let mut taken = taken.iter();
        let branches = self.0.iter().filter_map(|leg| {
            let branch = leg.is_fork().then(|| taken.next()).flatten();
            branch.and_then(|&it| leg.branches.get(it)).or(leg.branches.first())
        });
        branches.flatten().cloned().collect()
    }

    /// The levels in order, with this branch at every fork that has it.
    pub fn path_by(&self, branch: usize) -> Vec<Id> {
        self.path(&vec![branch; self.0.len()])
    }

    /// Each level of each branch, with its depth.
    pub fn iter(&self) -> impl Iterator<Item = (u32, &Id)> {
        self.legs().flat_map(|(top, leg)| leg.branches.iter().flat_map(move |it| (top..).zip(it)))
    }

    pub fn ids(&self) -> impl Iterator<Item = &Id> {
        self.iter().map(|(_, id)| id)
    }

    pub fn depths(&self) -> u32 {
        self.iter().map(|(depth, _)| depth).max().unwrap_or(0)
    }

    /// Each with the depth of its first level.
    pub fn forks(&self) -> impl Iterator<Item = (u32, &Leg)> {
        self.legs().filter(|(_, leg)| leg.is_fork())
    }

    /// The fork that the ways down from a depth lead into, with its place among the forks.
    pub fn fork_below(&self, depth: u32) -> Option<(usize, &Leg)> {
        let mut numbered = self.forks().enumerate();
        numbered.find(|(_, (top, _))| *top == depth + 1).map(|(index, (_, leg))| (index, leg))
    }

    /// How many the widest fork has.
    pub fn branches(&self) -> usize {
        self.0.iter().map(|it| it.branches.len()).max().unwrap_or(1)
    }

    fn legs(&self) -> impl Iterator<Item = (u32, &Leg)> {
        self.0.iter().scan(1, |top, leg| {
            let length = leg.branches.first().map_or(0, Vec::len) as u32;
            Some((std::mem::replace(top, *top + length), leg))
        })
    }
}
