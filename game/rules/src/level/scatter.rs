//! Placing the start, the exit, monsters and loot in a generated level.

use std::collections::{BTreeMap, VecDeque};

use waydown_content::{Grid, Id, Recipe, Reference, Scatter, Spot};
use waydown_plugin::{Pos, Role, Tile, Whom};

use super::patches::Landscaper;
use super::plain_rooms::is_narrow;
use super::rooms::Site;
use super::{Plan, Planner};
use crate::dice::Dice;

/// Steps from the start within which no monster is placed, if the level has room for that.
const QUIET_STEPS: u32 = 10;
/// Steps from the exit within which a tile counts as by it.
const EXIT_STEPS: u32 = 3;
const PLACES_TRIED: u32 = 64;
/// A door has no other, and nothing else that is solid, within so many steps.
const DOORS_APART: i32 = 2;
/// Monsters are first tried further from one another than this, so that no one room gets them all.
const MONSTERS_APART: i32 = 3;

/// The tiles that are still free, by the sort of spot that they are.
struct Floor {
    spots: [Vec<Pos>; 5],
    /// The same by terrain, for those that have been asked for.
    habitats: BTreeMap<Id, Vec<Pos>>,
    taken: Grid<bool>,
    solid: Grid<bool>,
    /// Near a monster that has been scattered.
    crowded: Grid<bool>,
    from_start: Grid<Option<u32>>,
}

impl Planner<'_> {
    pub(super) fn furnish(
        &mut self,
        plan: &mut Plan,
        sites: &[Site],
        recipe: &Recipe,
        depth: u32,
        dice: &mut Dice,
    ) {
        let plain: Vec<&Site> = sites.iter().filter(|site| site.room.is_none()).collect();
        let dry = |site: &Site| {
            site.floor
                .iter()
                .copied()
                .filter(|&at| plan.is_dry(at))
                .min_by_key(|at| at.distance(site.centre))
        };
        plan.start =
            dice.pick(&plain).map(|site| dry(site).unwrap_or(site.centre)).unwrap_or_default();
        let from_start = steps_from(&plan.tiles, plan.start, u32::MAX);
        let exit = sites.iter().find_map(|site| site.exit).unwrap_or_else(|| {
            let exit = place_exit(plan, &plain, &from_start, dice);
            plan.things.push((exit, self.campaign.exit.clone()));
            exit
        });

        for at in [plan.start, exit] {
            plan.terrain.clear(at, |it| it.is_hazard());
        }
        let (mut from_start, mut bridge_ends) = (from_start, Vec::new());
        if !recipe.patches.is_empty() {
            let mut landscaper =
                Landscaper::new(plan, &self.profiles.registry.catalog, sites, (&from_start, exit));
            recipe.patches.iter().for_each(|patch| landscaper.lay(patch, dice));
            bridge_ends = landscaper.bridge_ends;
        }
        if recipe.patches.iter().any(|it| it.carves) {
            from_start = steps_from(&plan.tiles, plan.start, u32::MAX);
        }

        let mut floor = Floor::new(plan, sites, from_start, exit);
        bridge_ends.into_iter().for_each(|at| floor.taken.set(at, true));
        // Where rooms have no walls, a tunnel may be as wide as one.
        if plain.iter().any(|site| !site.is_walled) {
            floor.keep_narrow_corridors(&plan.tiles);
        }
        for (at, thing) in plan.things.iter().chain(&plan.alternatives.possible) {
            floor.taken.set(*at, true);
            floor
                .solid
                .set(*at, *at == exit || floor.solid.value(*at) || self.is_in_the_way(thing));
        }
        for scatter in &recipe.scatter {
            if scatter.spot == Spot::EachRoom {
                for site in &plain {
                    let dry = site.floor.iter().copied().filter(|&at| plan.is_dry(at));
                    floor.spots[Spot::EachRoom as usize] = dry.collect();
                    self.scatter(plan, &mut floor, scatter, dice);
                }
            } else {
                self.scatter(plan, &mut floor, scatter, dice);
            }
        }
        for (count, monsters) in [(recipe.loot, false), (recipe.monsters, true)] {
            let pool = self.kind_pool(monsters, recipe, depth);
            for _ in 0..dice.throw(count) {
                if let Some(index) = dice.weighted(&pool) {
                    self.place(plan, &mut floor, pool[index].1.id.clone().into(), Spot::Room, dice);
                }
            }
        }
    }

    fn scatter(&mut self, plan: &mut Plan, floor: &mut Floor, scatter: &Scatter, dice: &mut Dice) {
        for _ in 0..dice.throw(scatter.count) {
            self.place(plan, floor, scatter.thing.clone(), scatter.spot, dice);
        }
    }

    /// Leaves the thing out if no fitting tile turns up.
    fn place(
        &mut self,
        plan: &mut Plan,
        floor: &mut Floor,
        thing: Reference,
        spot: Spot,
        dice: &mut Dice,
    ) {
        let Some(profile) = self.profiles.of(&thing) else { return };
        // A door may block a corridor, as it opens. Anything else that stays put must leave a way round it.
        let is_door =
            spot == Spot::Corridor && profile.has(&Role::Opens) && profile.presence.opaque;
        let stays_put = spot == Spot::Wall || profile.presence.blocks.overlaps(Whom::HERO);
        let habitat = profile.kind.habitat.as_ref();
        for attempt in 0..PLACES_TRIED {
            let spots = floor.spots(plan, spot, habitat);
            let Some(index) = dice.index(spots.len()) else { return };
            let at = spots[index];
            let quiet =
                if profile.kind.is_monster && attempt < PLACES_TRIED / 2 { QUIET_STEPS } else { 2 };
            let wants_room = profile.kind.is_monster && attempt < PLACES_TRIED / 4;
            if floor.taken.value(at) {
                floor.spots(plan, spot, habitat).swap_remove(index);
            } else if floor.from_start.value(at) >= Some(quiet)
                && !(wants_room && floor.crowded.value(at))
                && if is_door {
                    at.within(DOORS_APART)
                        .all(|near| !floor.solid.value(near) || !plan.tiles.is_floor(near))
                } else {
                    !stays_put || floor.has_way_round(&plan.tiles, at)
                }
            {
                floor.taken.set(at, true);
                floor.solid.set(at, stays_put || floor.solid.value(at));
                if profile.kind.is_monster {
                    at.within(MONSTERS_APART).for_each(|near| floor.crowded.set(near, true));
                }
                return plan.place(&self.profiles.registry.catalog, at, &thing, None);
            }
        }
    }
}

impl Floor {
    fn new(plan: &Plan, sites: &[Site], from_start: Grid<Option<u32>>, exit: Pos) -> Self {
        let tiles = &plan.tiles;
        let mut indoors = tiles.like(false);
        let room: Vec<Pos> = sites.iter().flat_map(|site| &site.floor).copied().collect();
        let walled =
            sites.iter().filter(|site| site.is_walled).flat_map(|site| site.bounds.tiles());
        walled.chain(room.iter().copied()).for_each(|at| indoors.set(at, true));
        let wall = room
            .iter()
            .copied()
            .filter(|at| at.neighbours().iter().any(|&near| !tiles.is_floor(near)))
            .collect();
        let corridor =
            tiles.positions().filter(|&at| tiles.is_floor(at) && !indoors.value(at)).collect();
        let near_exit = steps_from(tiles, exit, EXIT_STEPS);
        let by_exit =
            exit.within(EXIT_STEPS as i32).filter(|&at| near_exit.value(at).is_some()).collect();
        let (mut spots, mut solid): ([Vec<Pos>; 5], _) =
            ([room, wall, corridor, by_exit, Vec::new()], tiles.like(false));
        if plan.terrain.has_hazards() {
            plan.terrain.iter().for_each(|(at, _)| solid.set(at, !plan.is_dry(at)));
            spots.iter_mut().for_each(|tiles| tiles.retain(|&at| !solid.value(at)));
            spots[Spot::Corridor as usize]
                .retain(|at| at.neighbours().iter().all(|&near| !solid.value(near)));
        }
        Self {
            spots,
            habitats: BTreeMap::new(),
            taken: tiles.like(false),
            crowded: tiles.like(false),
            solid,
            from_start,
        }
    }

    fn spots(&mut self, plan: &Plan, spot: Spot, habitat: Option<&Id>) -> &mut Vec<Pos> {
        let Some(habitat) = habitat else { return &mut self.spots[spot as usize] };
        self.habitats.entry(habitat.clone()).or_insert_with(|| {
            let tiles =
                plan.terrain.iter().filter(|(_, layers)| layers.iter().any(|it| it.id == *habitat));
            tiles.map(|(at, _)| at).collect()
        })
    }

    /// A door or spikes would mean little in the wide part of a tunnel.
    fn keep_narrow_corridors(&mut self, tiles: &Grid<Tile>) {
        let is_narrow = |at: &Pos| is_narrow(*at, |near| tiles.is_floor(near));
        let corridor = &mut self.spots[Spot::Corridor as usize];
        if corridor.iter().any(is_narrow) {
            corridor.retain(is_narrow);
        }
    }

    /// Whether the open tiles round `at` form one arc, and nothing solid beside it could be shut in.
    fn has_way_round(&self, tiles: &Grid<Tile>, at: Pos) -> bool {
        is_one_arc(at, |near| tiles.is_floor(near) && !self.solid.value(near))
            && at.neighbours().iter().all(|&near| !self.solid.value(near))
    }
}

/// In the farthest room, and never in front of a doorway or in a neck, where the hero could not walk
/// past it. If that room has no such tile, it is the farthest one of any room.
fn place_exit(
    plan: &Plan,
    plain: &[&Site],
    from_start: &Grid<Option<u32>>,
    dice: &mut Dice,
) -> Pos {
    let is_clear =
        |at: Pos| at != plan.start && plan.is_dry(at) && is_one_arc(at, |near| plan.is_dry(near));
    let farthest = plain.iter().max_by_key(|site| from_start.value(site.centre));
    let mut clear = farthest.map(|site| site.floor.clone()).unwrap_or_default();
    clear.retain(|&at| is_clear(at));
    let all = plain.iter().flat_map(|site| &site.floor);
    let exit =
        dice.pick(&clear).or_else(|| all.max_by_key(|&&at| (is_clear(at), from_start.value(at))));
    exit.copied().unwrap_or(plan.start)
}

/// Whether the open tiles round `at` join one another, so that no way needs `at` itself.
pub(super) fn is_one_arc(at: Pos, is_open: impl Fn(Pos) -> bool) -> bool {
    let ring = at.around().map(is_open);
    (0..8).filter(|&index| !ring[index] && ring[(index + 1) % 8]).count() <= 1
}

/// Steps over floor from `start`, whatever stands on it, up to `most`.
fn steps_from(tiles: &Grid<Tile>, start: Pos, most: u32) -> Grid<Option<u32>> {
    let mut steps = tiles.like(None);
    steps.set(start, Some(0));
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((at, distance)) = queue.pop_front().filter(|(_, distance)| *distance < most) {
        for next in at.neighbours() {
            if tiles.is_floor(next) && steps.value(next).is_none() {
                steps.set(next, Some(distance + 1));
                queue.push_back((next, distance + 1));
            }
        }
    }
    steps
}
