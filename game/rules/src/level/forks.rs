//! A way down for each branch of a fork.

use std::collections::BTreeSet;

use waydown_content::{Id, Override, Reference};
use waydown_plugin::{Pos, Role, Tile};

use super::ways::flood;
use super::{Plan, Planner, Unsolvable};
use crate::Profile;
use crate::world::blocks_hero;

/// The variable of a way down that says which branch it leads to, from 1.
pub const BRANCH: &str = "branch";
/// Tiles near the first way down that are tried for each further one.
const TILES_TRIED: usize = 200;

impl Profile {
    /// The branch that it leads to, from 0.
    pub fn branch(&self) -> Option<usize> {
        usize::try_from(self.kind.variables.get(BRANCH)?.checked_sub(1)?).ok()
    }
}

impl Planner<'_> {
    /// Gives each way down that has no branch one, and adds one for each branch that is left.
    pub(super) fn fork(&mut self, plan: &mut Plan, branches: &[Vec<Id>]) {
        let mut exits: Vec<(usize, Option<usize>)> = Vec::new();
        for (index, (_, thing)) in plan.things.iter().enumerate() {
            let exit = self.profiles.of(thing).filter(|it| it.has(&Role::Exit));
            exits.extend(exit.map(|it| (index, it.branch().filter(|&it| it < branches.len()))));
        }
        let Some(&(first, _)) = exits.first() else { return };
        let claimed: BTreeSet<usize> = exits.iter().filter_map(|it| it.1).collect();
        let mut unclaimed = (0..branches.len()).filter(|it| !claimed.contains(it));
        for (number, (_, branch)) in exits.iter_mut().enumerate() {
            *branch = branch.or_else(|| unclaimed.next()).or(Some(number % branches.len()));
        }
        for branch in unclaimed {
            let places: Vec<Pos> = exits.iter().map(|it| plan.things[it.0].0).collect();
            let at = self.place_for_exit(plan, &places).or_else(|| dig_for_exit(plan, first));
            plan.lacks_exits |= at.is_none();
            exits.extend(at.map(|_| (plan.things.len(), Some(branch))));
            plan.things.extend(at.map(|at| (at, plan.things[first].1.clone())));
        }
        for (index, branch) in exits.into_iter().filter_map(|(index, it)| Some((index, it?))) {
            self.signpost(&mut plan.things[index].1, branch, &branches[branch][0]);
        }
    }

    /// The first branch whose ways down she cannot get to, and why. To walk over another is to take that.
    pub fn cut_off_branch(&mut self, plan: &Plan, depth: u32) -> Option<(usize, Unsolvable)> {
        let branch_of = |(at, thing): &(Pos, Reference)| {
            let exit = self.profiles.of(thing).filter(|it| it.has(&Role::Exit))?;
            Some((exit.branch()?, (*at, thing.id.clone())))
        };
        let exits: Vec<(usize, (Pos, Id))> = plan.things.iter().filter_map(branch_of).collect();
        let branches = self.campaign.levels.fork_below(depth).map_or(0, |it| it.1.branches.len());
        (0..branches).filter(|_| !exits.is_empty()).find_map(|branch| {
            let (mut alone, others) = (plan.clone(), exits.iter().filter(|it| it.0 != branch));
            others.clone().for_each(|(_, (at, _))| alone.tiles.set(*at, Tile::Wall));
            alone.remove(&others.map(|it| it.1.clone()).collect());
            Some((branch, self.solve(&alone, depth).err()?))
        })
    }

    fn signpost(&self, exit: &mut Reference, branch: usize, level: &Id) {
        let catalog = &self.profiles.registry.catalog;
        let Some((kind, level)) = catalog.kind(exit).zip(catalog.levels.get(level)) else { return };
        let mut variables = kind.variables.clone();
        variables.insert(BRANCH.to_owned(), branch as i32 + 1);
        exit.with.retain(|it| !matches!(it, Override::Name(_) | Override::Variables(_)));
        let name = Override::Name(format!("{} to {}", kind.name, level.name));
        exit.with.extend([name, Override::Variables(variables)]);
    }

    /// The free tile nearest to the first way down that cuts nothing off, since to walk over one is
    /// to take it. If it can, it leaves a tile between them.
    fn place_for_exit(&mut self, plan: &Plan, exits: &[Pos]) -> Option<Pos> {
        let (mut is_taken, mut is_open) = (plan.tiles.like(false), plan.tiles.like(false));
        plan.tiles.positions().for_each(|at| is_open.set(at, plan.is_dry(at)));
        for (at, thing) in plan.things.iter().filter(|it| !it.1.id.is_overseer()) {
            is_taken.set(*at, true);
            if self
                .profiles
                .of(thing)
                .is_some_and(|it| !it.kind.is_monster && blocks_hero(it.presence))
            {
                is_open.set(*at, false);
            }
        }
        let near = flood(&is_open, exits[0], &[]);
        let walked = |exits: &[Pos]| {
            let mut is_floor = plan.tiles.like(false);
            plan.tiles.positions().for_each(|at| is_floor.set(at, plan.tiles.is_floor(at)));
            flood(&is_floor, plan.start, exits)
        };
        let mut free: Vec<Pos> = near
            .into_iter()
            .filter(|&at| !is_taken.value(at) && at != plan.start)
            .take(TILES_TRIED)
            .collect();
        free.sort_by_key(|at| exits.iter().any(|it| it.distance(*at) == 1));
        let before = walked(exits);
        free.into_iter().find(|&at| {
            before.contains(&at) && walked(&[exits, &[at]].concat()).len() == before.len()
        })
    }
}

/// For a way down that lies in a niche. It moves one tile on, and the new one goes beside where it
/// was: onto floor that lay behind it or, in a generated level, into the rock.
fn dig_for_exit(plan: &mut Plan, first: usize) -> Option<Pos> {
    let niche = plan.things[first].0;
    let is_spare = |from: Pos, at: Pos| {
        let is_free = match plan.tiles.is_floor(at) {
            true => {
                plan.is_dry(at)
                    && at != plan.start
                    && plan.things.iter().all(|it| it.0 != at || it.1.id.is_overseer())
            }
            false => plan.is_generated && at.around().into_iter().all(|it| plan.tiles.contains(it)),
        };
        is_free && at.neighbours().into_iter().all(|it| it == from || !plan.tiles.is_floor(it))
    };
    let spare: Vec<Pos> =
        niche.neighbours().into_iter().filter(|&it| is_spare(niche, it)).collect();
    // The one with most room beyond it can be dug on from.
    let onward = |at: &Pos| at.neighbours().into_iter().filter(|&it| is_spare(*at, it)).count();
    let moved = spare.iter().copied().max_by_key(onward)?;
    let new = spare.into_iter().find(|it| *it != moved)?;
    [moved, new].into_iter().for_each(|at| plan.tiles.set(at, Tile::Floor));
    plan.tiles.enclose();
    plan.things[first].0 = moved;
    Some(new)
}
