//! Laying a recipe's lakes, rivers, meadows and chasms.
//!
//! A hazard goes only where the dry tiles round it still join one another, so no patch cuts a level in
//! two. A bridge is a short cut, and never the only way.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use rustc_hash::FxHashSet;
use waydown_content::{Catalog, Grid, Id, Patch, PatchShape, Reference};
use waydown_plugin::{Direction, Pos, Tile};

use super::Plan;
use super::rooms::Site;
use super::ways::is_one_arc;
use crate::dice::Dice;
use crate::terrain::Number;

const LONGEST_BRIDGE: usize = 9;
const SEEDS_TRIED: usize = 8;
/// How much sooner a river grows along its course than away from it.
const RIVER_SLENDERNESS: i32 = 14;
/// Tiles that a patch looks at, for each that it is to have.
const PATIENCE: usize = 6;

pub(super) struct Landscaper<'a> {
    plan: &'a mut Plan,
    catalog: &'a Catalog,
    from_start: &'a Grid<Option<u32>>,
    /// The authored rooms, the start and the exit, and the ends of bridges.
    reserved: Grid<bool>,
    /// Where a patch may begin.
    seeds: Vec<Pos>,
    pub bridge_ends: Vec<Pos>,
}

impl<'a> Landscaper<'a> {
    pub fn new(
        plan: &'a mut Plan,
        catalog: &'a Catalog,
        sites: &[Site],
        (from_start, exit): (&'a Grid<Option<u32>>, Pos),
    ) -> Self {
        let mut reserved = plan.tiles.like(false);
        let authored = sites.iter().filter(|it| it.room.is_some()).flat_map(|it| it.bounds.tiles());
        for at in authored.chain(plan.start.within(1)).chain(exit.within(1)) {
            reserved.set(at, true);
        }
        let floor = sites.iter().flat_map(|it| &it.floor).copied();
        let seeds = floor.filter(|&at| !reserved.value(at)).collect();
        Self { plan, catalog, from_start, reserved, seeds, bridge_ends: Vec::new() }
    }

    pub fn lay(&mut self, patch: &Patch, dice: &mut Dice) {
        let Some(number) = self.number(&patch.terrain) else { return };
        let [edge, bridge] = [&patch.edge, &patch.bridge].map(|it| self.number(it.as_ref()?));
        for _ in 0..dice.throw(patch.count) {
            let tries = (0..SEEDS_TRIED).filter_map(|_| dice.pick(&self.seeds).copied());
            let Some(seed) = tries.into_iter().find(|&at| self.is_vacant(at, number)) else {
                continue;
            };
            let tiles = self.grow(patch, number, seed, dice);
            if let Some(bridge) = bridge {
                self.span(&tiles, bridge);
            }
            for near in tiles.iter().flat_map(|at| at.around()) {
                if let Some(edge) = edge.filter(|&it| self.is_vacant(near, it)) {
                    self.try_to_lay(near, edge, false);
                }
            }
        }
    }

    fn number(&mut self, id: &Id) -> Option<Number> {
        self.plan.terrain.number(self.catalog, &Reference::terrain(id.clone())).ok()
    }

    fn is_vacant(&self, at: Pos, number: Number) -> bool {
        let map = &self.plan.terrain;
        map.get(number).is_some_and(|it| map.at(at).of(it.layer).is_none())
    }

    /// Gives the tiles that it has covered. It goes on past a way that must stay dry, as over a ford.
    fn grow(&mut self, patch: &Patch, number: Number, seed: Pos, dice: &mut Dice) -> BTreeSet<Pos> {
        let size = dice.throw(patch.size) as usize;
        let mut outline = Outline::new(patch.shape, seed, dice);
        let (mut tiles, mut seen) = (BTreeSet::new(), FxHashSet::from_iter([seed]));
        let mut frontier = BinaryHeap::from([Reverse((0, seed))]);
        let mut fords = Vec::new();
        while let Some(Reverse((_, at))) = frontier.pop() {
            if tiles.len() >= size || seen.len() > PATIENCE * size + 8 {
                break;
            }
            if self.try_to_lay(at, number, patch.carves) {
                tiles.insert(at);
            } else {
                fords.push(at);
                if !at.neighbours().iter().any(|it| tiles.contains(it)) {
                    continue;
                }
            }
            for next in at.neighbours() {
                let is_ground = self.plan.tiles.is_floor(next)
                    || (patch.carves && self.plan.tiles.is_inner(next));
                if is_ground && !self.reserved.value(next) && seen.insert(next) {
                    frontier.push(Reverse((outline.rank(next, dice), next)));
                }
            }
        }
        // A way that had to stay dry may since have become a dead end.
        for at in fords.into_iter().rev() {
            if tiles.len() < size && self.try_to_lay(at, number, false) {
                tiles.insert(at);
            }
        }
        tiles
    }

    fn try_to_lay(&mut self, at: Pos, number: Number, carves: bool) -> bool {
        let is_hazard = self.plan.terrain.get(number).is_some_and(|it| it.is_hazard());
        let plan = &*self.plan;
        let can_lay = match plan.tiles.is_floor(at) {
            true if is_hazard => plan.is_dry(at) && is_one_arc(at, |near| plan.is_dry(near)),
            true => self.is_vacant(at, number),
            // Dry ground that is dug must join the rest, or it would be an island.
            false => carves && (is_hazard || at.neighbours().iter().any(|&it| plan.is_dry(it))),
        };
        if !can_lay || self.reserved.value(at) {
            return false;
        }
        self.plan.tiles.set(at, Tile::Floor);
        self.plan.tiles.wall_in(at);
        self.plan.terrain.lay(at, number);
        true
    }

    /// Bridges a patch between the two shores that are the longest walk apart.
    fn span(&mut self, tiles: &BTreeSet<Pos>, bridge: Number) {
        let crossing = |first: Pos, direction: Direction| {
            let line = std::iter::successors(Some(first), |at| Some(at.step(direction)));
            let span: Vec<Pos> =
                line.take_while(|at| tiles.contains(at)).take(LONGEST_BRIDGE).collect();
            let ends = [first.step(direction.opposite()), span.last()?.step(direction)];
            let is_shore = |&at: &Pos| self.plan.is_dry(at) && !self.reserved.value(at);
            let [near, far] = ends.map(|at| self.from_start.value(at));
            let walk = near?.abs_diff(far?) as usize;
            let is_flanked = span
                .iter()
                .all(|at| at.neighbours().iter().filter(|&&it| self.plan.is_dry(it)).count() < 2);
            (ends.iter().all(is_shore) && is_flanked).then_some((walk.max(span.len()), span, ends))
        };
        let crossings = tiles
            .iter()
            .flat_map(|&at| [Direction::East, Direction::South].map(|it| crossing(at, it)));
        let Some((_, span, ends)) = crossings.flatten().max() else { return };
        for &at in span.iter().chain(&ends) {
            self.reserved.set(at, true);
        }
        span.into_iter().for_each(|at| self.plan.terrain.lay(at, bridge));
        self.bridge_ends.extend(ends);
    }
}

/// The order in which a patch takes its tiles.
struct Outline {
    shape: PatchShape,
    seed: Pos,
    is_upright: bool,
    /// How far a river's course has strayed, at each step upstream and downstream.
    strayed: [Vec<i32>; 2],
}

impl Outline {
    fn new(shape: PatchShape, seed: Pos, dice: &mut Dice) -> Self {
        Self { shape, seed, is_upright: dice.chance(50), strayed: [vec![0], vec![0]] }
    }

    /// The lowest comes first.
    fn rank(&mut self, at: Pos, dice: &mut Dice) -> i64 {
        let (x, y) = (at.x - self.seed.x, at.y - self.seed.y);
        let (along, across) = if self.is_upright { (y, x) } else { (x, y) };
        if self.shape == PatchShape::Blob {
            return i64::from(2 * along * along + 3 * across * across)
                * i64::from(dice.roll(7, 12));
        }
        let (course, steps) =
            (&mut self.strayed[usize::from(along > 0)], along.unsigned_abs() as usize);
        while course.len() <= steps {
            let bend = if course.len() % 2 == 0 { dice.roll(-1, 1) } else { 0 };
            course.push(course[course.len() - 1] + bend);
        }
        // The course runs between two rows, so that a river is two tiles wide.
        let aside = (2 * (across - course[steps]) - 1).abs() / 2;
        i64::from(aside * RIVER_SLENDERNESS + along.abs())
    }
}
