//! Having a recipe's generator dig the level.

use std::borrow::Cow;

use waydown_content::limits::LAYOUT_SIDE;
use waydown_content::{Category, Grid, Id, Recipe, Reference};
use waydown_plugin::Pos;
use waydown_plugin::digging::AuthoredRoom;
use waydown_plugin::interface::{Commission, Dug, NoDungeon};
use waydown_runtime::{Answer, Call, Declared, Effect, Hook};

use super::rooms::{Site, Stamped};
use super::setback::{Fault, Flaw, Relaxation, Remedy, Setback};
use super::{Plan, Planner, floor, plain_rooms};
use crate::behaviours::log;
use crate::dice::Dice;

/// A ground, what it covers and an air, on each tile of the largest map.
const MOST_LAID: usize = 3 * (LAYOUT_SIDE * LAYOUT_SIDE) as usize;

/// All that a generator can ask of the game.
struct Workshop<'a> {
    generator: &'a Id,
    depth: u32,
    dice: &'a mut Dice,
    /// What it has laid, as it wrote it.
    terrain: Vec<(Pos, String)>,
}

impl NoDungeon for Workshop<'_> {
    fn depth(&self) -> u32 {
        self.depth
    }

    fn log(&mut self, line: &str) {
        log(self.generator, line);
    }

    fn roll(&mut self, low: i32, high: i32) -> i32 {
        self.dice.roll(low, high)
    }

    fn queue(&mut self, effect: Result<Effect, String>) {
        if let Ok(Effect::SetTerrain { at, terrain }) = effect
            && self.terrain.len() < MOST_LAID
        {
            self.terrain.push((at, terrain));
        }
    }
}

impl Planner<'_> {
    /// Leaves one enclosed network of floor, with the authored rooms hanging off it. Gives the plain
    /// rooms, of which there is at least one.
    pub(super) fn dig(
        &mut self,
        plan: &mut Plan,
        stamped: &Stamped,
        recipe: &Recipe,
        depth: u32,
        dice: &mut Dice,
    ) -> Result<Vec<Site>, Setback> {
        let flaw = |fault| Flaw::Generator(recipe.shape.id.clone(), fault);
        let setback = |fault| Setback::new(flaw(fault), None);
        let authored = |site: &Site| AuthoredRoom::new(site.bounds, site.doorways.clone());
        let commission = Commission {
            tiles: plan.tiles.clone(),
            authored: stamped.sites.iter().map(authored).collect(),
            // The start is always in a plain room.
            rooms: stamped.total.saturating_sub(stamped.sites.len()).max(1) as i32,
            room_size: recipe.room_size,
            loops: recipe.loops,
        };
        let (mut dug, terrain) = self.call(recipe, commission, depth, dice).map_err(setback)?;
        if let Some(fault) = trim(&mut dug, plan) {
            let remedy = Remedy::Trimmed;
            plan.relaxations.push(Relaxation { flaw: flaw(fault), room: None, remedy });
        }
        if dug.is_crowded {
            return Err(stamped.crowded(&dug.rooms, recipe.size));
        }
        let network = floor::lay(&mut plan.tiles, dug.floor, &stamped.sites).map_err(setback)?;
        for site in &stamped.sites {
            if !floor::open_doorways(&mut plan.tiles, &network, site) {
                return Err(Setback::new(Flaw::NoDoorway, site.room.clone()));
            }
        }
        plan.tiles.enclose();
        self.lay_dug_terrain(plan, &network, &terrain, &recipe.shape.id).map_err(setback)?;
        plain_rooms::find(&network, &dug.rooms, recipe).map_err(setback)
    }

    fn lay_dug_terrain(
        &self,
        plan: &mut Plan,
        network: &Grid<bool>,
        terrain: &[(Pos, String)],
        generator: &Id,
    ) -> Result<(), Fault> {
        let catalog = &self.profiles.registry.catalog;
        for run in terrain.chunk_by(|a, b| a.1 == b.1) {
            let reference: Reference =
                catalog.terrain_reference(&run[0].1, generator.pack()).map_err(Fault::Failed)?;
            for (at, _) in run.iter().filter(|it| network.value(it.0)) {
                plan.place(catalog, *at, &reference, None);
            }
        }
        Ok(())
    }

    fn call(
        &mut self,
        Recipe { shape, .. }: &Recipe,
        commission: Commission,
        depth: u32,
        dice: &mut Dice,
    ) -> Result<(Dug, Vec<(Pos, String)>), Fault> {
        let generator = self.profiles.registry.behaviour(Category::Generator, &shape.id);
        let generator = generator.ok_or(Fault::Missing)?;
        let (runtime, arguments) =
            (self.runtimes.of(generator), generator.spec.arguments(shape, None));
        let instance = runtime.create(generator.index, arguments).map_err(Fault::Failed)?;
        let untouched = dice.clone();
        let mut workshop = Workshop { generator: &shape.id, depth, dice, terrain: Vec::new() };
        let call = Call {
            hook: &Hook::Generate { commission: Cow::Owned(commission) },
            me: None,
            dungeon: Some(&mut workshop),
        };
        let answer = runtime.call(instance, call, &mut Declared::default());
        runtime.destroy(instance);
        let terrain = workshop.terrain;
        if answer.is_err() {
            // How far an endless loop gets depends on the build, and the level must not.
            *dice = untouched;
        }
        match answer.map_err(Fault::Failed)? {
            Some(Answer::Generate(dug)) => Ok((dug, terrain)),
            _ => Err(Fault::NoFloor),
        }
    }
}

/// Leaves out the floor and the rooms that cannot be on the map, and tells of the first.
fn trim(dug: &mut Dug, Plan { tiles, .. }: &Plan) -> Option<Fault> {
    let mut fault = None;
    dug.floor.retain(|&at| {
        if !tiles.is_inner(at) {
            fault.get_or_insert(Fault::StrayFloor(at));
        }
        tiles.is_inner(at)
    });
    dug.rooms.retain(|room| {
        let bounds = room.bounds;
        let is_sound =
            tiles.contains(bounds.min) && tiles.contains(bounds.max) && bounds.contains(bounds.min);
        if !is_sound {
            fault.get_or_insert(Fault::StrayRoom(bounds));
        }
        is_sound
    });
    fault
}
