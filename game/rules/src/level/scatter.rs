//! Placing the start, the exit, monsters and loot in a generated level.

use waydown_content::{Grid, Recipe, Reference, Scatter, Spot};
use waydown_plugin::{Pos, Role, Whom};

use super::free_tiles::FreeTiles;
use super::patches::Landscaper;
use super::rooms::Site;
use super::ways::{is_one_arc, steps_from};
use super::{Plan, Planner};
use crate::dice::Dice;

/// Steps from the start within which no monster is placed, if the level has room for that.
const QUIET_STEPS: u32 = 10;
const PLACES_TRIED: u32 = 64;
/// A door has no other, and nothing else that is solid, within so many steps.
const DOORS_APART: i32 = 2;
/// Monsters are first tried further from one another than this, so that no one room gets them all.
const MONSTERS_APART: i32 = 3;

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

        let mut free = FreeTiles::new(plan, sites, from_start, exit);
        bridge_ends.into_iter().for_each(|at| free.taken.set(at, true));
        // Where rooms have no walls, a tunnel may be as wide as one.
        if plain.iter().any(|site| !site.is_walled) {
            free.keep_narrow_corridors(&plan.tiles);
        }
        for (at, thing) in plan.things.iter().chain(&plan.alternatives.possible) {
            free.taken.set(*at, true);
            free.solid.set(*at, *at == exit || free.solid.value(*at) || self.is_in_the_way(thing));
        }
        for scatter in &recipe.scatter {
            if scatter.spot == Spot::EachRoom {
                for site in &plain {
                    let dry = site.floor.iter().copied().filter(|&at| plan.is_dry(at));
                    free.spots[Spot::EachRoom as usize] = dry.collect();
                    self.scatter(plan, &mut free, scatter, dice);
                }
            } else {
                self.scatter(plan, &mut free, scatter, dice);
            }
        }
        for (count, monsters) in [(recipe.loot, false), (recipe.monsters, true)] {
            let pool = self.kind_pool(monsters, recipe, depth);
            for _ in 0..dice.throw(count) {
                if let Some(index) = dice.weighted(&pool) {
                    self.place(plan, &mut free, pool[index].1.id.clone().into(), Spot::Room, dice);
                }
            }
        }
    }

    fn scatter(
        &mut self,
        plan: &mut Plan,
        free: &mut FreeTiles,
        scatter: &Scatter,
        dice: &mut Dice,
    ) {
        for _ in 0..dice.throw(scatter.count) {
            self.place(plan, free, scatter.thing.clone(), scatter.spot, dice);
        }
    }

    /// Leaves the thing out if no fitting tile turns up.
    fn place(
        &mut self,
        plan: &mut Plan,
        free: &mut FreeTiles,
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
            let spots = free.spots(plan, spot, habitat);
            let Some(index) = dice.index(spots.len()) else { return };
            let at = spots[index];
            let quiet =
                if profile.kind.is_monster && attempt < PLACES_TRIED / 2 { QUIET_STEPS } else { 2 };
            let wants_room = profile.kind.is_monster && attempt < PLACES_TRIED / 4;
            if free.taken.value(at) {
                free.spots(plan, spot, habitat).swap_remove(index);
            } else if free.from_start.value(at) >= Some(quiet)
                && !(wants_room && free.crowded.value(at))
                && if is_door {
                    at.within(DOORS_APART)
                        .all(|near| !free.solid.value(near) || !plan.tiles.is_floor(near))
                } else {
                    !stays_put || free.has_way_round(&plan.tiles, at)
                }
            {
                free.taken.set(at, true);
                free.solid.set(at, stays_put || free.solid.value(at));
                if profile.kind.is_monster {
                    at.within(MONSTERS_APART).for_each(|near| free.crowded.set(near, true));
                }
                return plan.place(&self.profiles.registry.catalog, at, &thing, None);
            }
        }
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
