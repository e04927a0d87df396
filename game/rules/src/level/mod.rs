//! Making levels, and showing that they can be finished.

mod caves;
mod choices;
mod digger;
mod halls;
mod maze;
mod network;
mod rooms;
mod scatter;
mod solver;

use std::collections::BTreeMap;

pub use rooms::fits;
pub use solver::{Reachable, Unsolvable};
use waydown_content::{
    Campaign, Grid, Id, Layout, Level, LevelMap, LevelShape, Problem, Rarity, Recipe, Reference,
};
use waydown_plugin::{Area, Pos, Tile, Whom};
use waydown_runtime::Registry;

use self::choices::Alternatives;
use crate::Profiles;
use crate::dice::Dice;

const ATTEMPTS: u32 = 24;

/// A level's tiles and what to place on them, before any thing has been made.
#[derive(Clone, Debug)]
pub struct Plan {
    pub name: String,
    pub tileset: Option<Id>,
    pub tiles: Grid<Tile>,
    pub start: Pos,
    pub things: Vec<(Pos, Reference)>,
    /// The authored rooms that were stamped in.
    pub rooms: Vec<Id>,
    alternatives: Alternatives,
}

/// Why one attempt was thrown away, and the authored rooms that may be to blame.
struct Setback {
    cause: String,
    suspects: Vec<Id>,
}

/// Makes the levels of one campaign.
pub struct Planner<'a> {
    profiles: Profiles<'a>,
    campaign: &'a Campaign,
}

impl<'a> Planner<'a> {
    pub fn new(registry: &'a Registry, campaign: &'a Campaign) -> Self {
        Self { profiles: Profiles::new(registry), campaign }
    }

    /// A generated level can always be finished. A drawn one is as its author made it.
    pub fn level(&mut self, level: &Level, seed: u64, depth: u32) -> Result<Plan, Problem> {
        let plan = match &level.map {
            LevelMap::Drawn(layout) => self.lay_out(layout, &mut Dice::new(seed, depth))?,
            LevelMap::Generated(recipe) => self.generate(level, recipe, seed, depth)?,
        };
        Ok(Plan {
            name: level.name.clone(),
            tileset: level.tileset.clone().or(plan.tileset),
            ..plan
        })
    }

    /// A layout alone: unrotated, with its doorways sealed.
    pub fn drawn(&mut self, name: &str, layout: &Layout, seed: u64) -> Result<Plan, Problem> {
        Ok(Plan { name: name.to_owned(), ..self.lay_out(layout, &mut Dice::new(seed, 1))? })
    }

    /// Whether every roll of its choices, and every way of spending keys, leaves a way from the start to an exit.
    pub fn solve(&mut self, plan: &Plan) -> Result<(), Unsolvable> {
        solver::solve(plan, &mut self.profiles)
    }

    /// As [`solve`](Self::solve). The hero's starting items count on the first level alone, as she
    /// may have used them up by any other.
    pub fn solve_on_arrival(&mut self, plan: &Plan, depth: u32) -> Result<(), Unsolvable> {
        if depth > 1 || self.campaign.inventory.is_empty() {
            return self.solve(plan);
        }
        let mut equipped = plan.clone();
        equipped
            .things
            .extend(self.campaign.inventory.iter().map(|item| (plan.start, item.clone())));
        self.solve(&equipped)
    }

    /// Where the hero can get to in a drawn map, from its start and from each doorway, however its
    /// choices roll.
    pub fn reachable(&mut self, layout: &Layout) -> Option<Reachable> {
        let plan = self.drawn("", layout, 0).ok()?;
        let entrances: Vec<Pos> = layout
            .doorways
            .iter()
            .map(|(at, out)| at.step(out.opposite()))
            .chain([plan.start])
            .collect();
        Some(solver::reachable(&plan, &entrances, &mut self.profiles))
    }

    /// An empty room, with one thing three steps from the hero.
    pub fn arena(&self, thing: Reference) -> Plan {
        let mut plan = self.blank(Grid::new(13, 9, Tile::Wall));
        Area::new(Pos::new(1, 1), Pos::new(11, 7))
            .tiles()
            .for_each(|at| plan.tiles.set(at, Tile::Floor));
        Plan {
            name: "the Arena".into(),
            start: Pos::new(4, 4),
            things: vec![(Pos::new(7, 4), thing)],
            ..plan
        }
    }

    fn lay_out(&mut self, layout: &Layout, dice: &mut Dice) -> Result<Plan, Problem> {
        let mut plan = self.blank(layout.tiles.clone());
        plan.things.extend(layout.exits.iter().map(|&at| (at, self.campaign.exit.clone())));
        plan.roll_things(layout, None, dice);
        plan.start = layout
            .start
            .or_else(|| self.way_in(layout))
            .ok_or_else(|| layout.place.error("there is no free floor for the hero to start on"))?;
        Ok(plan)
    }

    /// The tile nearest to the inside of the first doorway that is sure to be free.
    fn way_in(&mut self, layout: &Layout) -> Option<Pos> {
        let mut free = layout.tiles.like(true);
        for placement in &layout.things {
            if placement.choice.possible().any(|thing| self.is_in_the_way(thing)) {
                free.set(placement.at, false);
            }
        }
        let entrance =
            layout.doorways.first().map_or(Pos::default(), |(at, out)| at.step(out.opposite()));
        layout
            .tiles
            .positions()
            .filter(|&at| layout.tiles.is_floor(at) && free.value(at))
            .min_by_key(|at| at.distance(entrance))
    }

    fn is_in_the_way(&mut self, thing: &Reference) -> bool {
        self.profiles
            .of(thing)
            .is_some_and(|it| it.kind.takes_up_tile() || it.presence.blocks.overlaps(Whom::HERO))
    }

    fn blank(&self, tiles: Grid<Tile>) -> Plan {
        let catalog = &self.profiles.registry.catalog;
        let own =
            self.campaign.levels.iter().find_map(|id| catalog.levels.get(id)?.tileset.clone());
        let tileset =
            own.or_else(|| catalog.tilesets.keys().find(|id| id.pack() == Id::BASE).cloned());
        Plan {
            name: String::new(),
            tileset,
            tiles,
            start: Pos::default(),
            things: Vec::new(),
            rooms: Vec::new(),
            alternatives: Alternatives::default(),
        }
    }

    /// How likely something of this campaign is to turn up by chance.
    fn weight(&self, id: &Id, rarity: Option<Rarity>, depth: u32) -> i32 {
        let is_allowed = self
            .campaign
            .packs
            .as_ref()
            .is_none_or(|packs| packs.iter().any(|pack| pack == id.pack()));
        rarity.filter(|_| is_allowed).map_or(0, |it| it.weight_at(depth))
    }

    fn generate(
        &mut self,
        level: &Level,
        recipe: &Recipe,
        seed: u64,
        depth: u32,
    ) -> Result<Plan, Problem> {
        let mut dice = Dice::new(seed, depth);
        let mut blame: BTreeMap<Id, (u32, String)> = BTreeMap::new();
        let mut last_cause = String::new();
        for _ in 0..ATTEMPTS {
            let Setback { cause, suspects } = match self.attempt(recipe, depth, &mut dice) {
                Ok(plan) => return Ok(plan),
                Err(setback) => setback,
            };
            for room in suspects {
                let (count, reason) = blame.entry(room).or_default();
                (*count, *reason) = (*count + 1, cause.clone());
            }
            last_cause = cause;
        }
        let catalog = &self.profiles.registry.catalog;
        let failed = format!("the level `{}` could not be made in {ATTEMPTS} tries", level.id);
        Err(match blame.into_iter().max_by_key(|(_, (count, _))| *count) {
            Some((room, (_, cause))) => catalog.rooms[&room]
                .layout
                .place
                .error(format!("{failed}, because of the room `{room}`: {cause}")),
            None => level.place.error(format!("{failed}: {last_cause}")),
        })
    }

    fn attempt(&mut self, recipe: &Recipe, depth: u32, dice: &mut Dice) -> Result<Plan, Setback> {
        let mut plan = self.blank(Grid::new(recipe.size.0, recipe.size.1, Tile::Outside));
        let mut sites = self.stamp_rooms(&mut plan, recipe, depth, dice)?;
        let join = match recipe.shape {
            LevelShape::Halls => halls::join,
            LevelShape::Caves => caves::join,
            LevelShape::Maze => maze::join,
        };
        join(&mut plan.tiles, &mut sites, dice.throw(recipe.loops), dice)?;
        plan.tiles.enclose();
        self.furnish(&mut plan, &sites, recipe, depth, dice);
        self.solve(&plan).map_err(|cause| {
            // Plain rooms are joined among themselves, so only a room that holds the exit can bar the way.
            let suspects = sites
                .iter()
                .filter(|site| site.exit.is_some())
                .filter_map(|site| site.room.clone())
                .collect();
            Setback { cause: cause.to_string(), suspects }
        })?;
        Ok(plan)
    }
}
