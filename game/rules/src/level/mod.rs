//! Making levels, and showing that they can be finished.

mod arrival;
mod choices;
mod floor;
mod forks;
mod free_tiles;
mod mentions;
mod patches;
mod plain_rooms;
mod plan;
mod pools;
mod relax;
mod rooms;
mod scatter;
mod setback;
mod shape;
mod solver;
mod turnout;
mod ways;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub use forks::BRANCH;
pub use mentions::{Mentions, fixed_things, things_in};
pub use plan::Plan;
pub use rooms::fits;
pub use setback::{Fault, Flaw, Relaxation, Remedy};
pub use solver::{Cause, Reachable, Unsolvable};
pub use turnout::Turnout;
use waydown_content::{Campaign, Grid, Id, Layout, Level, LevelMap, Problem, Recipe, Reference};
use waydown_plugin::{Area, Pos, Tile, Whom};
use waydown_runtime::{Registry, Runtimes};

use self::choices::Alternatives;
use self::rooms::Site;
use self::setback::Setback;
use crate::dice::Dice;
use crate::{Profile, Profiles, Setup, TerrainMap};

/// Levels that are generated before one is taken that has no room for a way down to each branch.
const FORK_ATTEMPTS: u64 = 16;

/// Makes the levels of one campaign.
pub struct Planner<'a> {
    profiles: Profiles<'a>,
    /// For generators.
    runtimes: Runtimes,
    campaign: &'a Campaign,
    /// By depth, what the hero may have brought there.
    finds: BTreeMap<u32, Vec<Arc<Profile>>>,
    /// The packs whose things turn up by chance.
    packs: BTreeSet<&'a str>,
    /// Those of `packs` that are not add-ons.
    own_packs: BTreeSet<&'a str>,
    setup: Setup,
    pools: pools::Pools<'a>,
}

impl<'a> Planner<'a> {
    pub fn new(registry: &'a Registry, campaign: &'a Campaign) -> Self {
        Self {
            profiles: Profiles::new(registry),
            runtimes: Runtimes::default(),
            campaign,
            finds: BTreeMap::new(),
            packs: registry.catalog.packs_in(campaign),
            own_packs: registry.catalog.own_packs(campaign),
            setup: Setup::default(),
            pools: Default::default(),
        }
    }

    /// Plans for a run with this setup, and not the default one.
    pub fn with(self, setup: &Setup) -> Self {
        Self { setup: setup.clone(), pools: Default::default(), ..self }
    }

    /// The recipe, with those of its `extras` that the run's options call for.
    fn with_extras(&self, recipe: &Recipe) -> Recipe {
        recipe.with_extras(|it| (it.is.low..=it.is.high).contains(&self.option(&it.option)))
    }

    /// An option that the setup leaves out has its default.
    fn option(&self, id: &str) -> i32 {
        self.setup.options.get(id).copied().unwrap_or_else(|| {
            let options = self.profiles.registry.catalog.options();
            options.iter().find(|it| it.id == id).map_or(0, |it| it.settled(None))
        })
    }

    /// A generated level is always made, and can be finished. A drawn one is as its author made it.
    /// The error is for a layout with nowhere to start, which only a pack that has errors can hold.
    pub fn level(&mut self, level: &Level, seed: u64, depth: u32) -> Result<Plan, Problem> {
        let route = &self.campaign.levels;
        let fork =
            route.fork_below(depth).filter(|_| route.iter().any(|it| it == (depth, &level.id)));
        let mut seeds = (0..FORK_ATTEMPTS).map(|it| seed.wrapping_add(it << 32)).peekable();
        let plan = loop {
            let seed = seeds.next().unwrap_or(seed);
            let mut plan = match &level.map {
                LevelMap::Drawn(layout) => self.lay_out(layout, &mut Dice::new(seed, depth))?,
                LevelMap::Generated(recipe) => Plan {
                    is_generated: true,
                    ..self.generate(&self.with_extras(recipe), seed, depth)
                },
            };
            if let Some((_, fork)) = fork {
                self.fork(&mut plan, &fork.branches);
            }
            if !(plan.lacks_exits && plan.is_generated) || seeds.peek().is_none() {
                break plan;
            }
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
        plan.roll_things(layout, None, &self.profiles.registry.catalog, dice);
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
        let own = self.campaign.levels.ids().find_map(|id| catalog.levels.get(id)?.tileset.clone());
        let tileset =
            own.or_else(|| catalog.tilesets.keys().find(|id| id.pack() == Id::BASE).cloned());
        Plan {
            name: String::new(),
            tileset,
            room_tilesets: Vec::new(),
            terrain: TerrainMap::bare(&tiles),
            is_generated: false,
            tiles,
            start: Pos::default(),
            things: Vec::new(),
            rooms: Vec::new(),
            failed_attempts: 0,
            relaxations: Vec::new(),
            lacks_exits: false,
            alternatives: Alternatives::default(),
        }
    }

    fn attempt(&mut self, recipe: &Recipe, depth: u32, dice: &mut Dice) -> Result<Plan, Setback> {
        let mut plan = self.blank(Grid::new(recipe.size.0, recipe.size.1, Tile::Outside));
        let stamped = self.stamp_rooms(&mut plan, recipe, depth, dice)?;
        let plain = self.dig(&mut plan, &stamped, recipe, depth, dice)?;
        let sites: Vec<Site> = stamped.sites.into_iter().chain(plain).collect();
        self.furnish(&mut plan, &sites, recipe, depth, dice);
        plan.things.extend(recipe.overseer.clone().map(|id| (plan.start, id.into())));
        let Err(why) = self.solve(&plan, depth) else { return Ok(plan) };
        // Plain rooms are joined among themselves, so of the rooms only the exit's can bar the way.
        let is_to_blame = |site: &&Site| {
            site.exit.is_some() && why.obstacles.last().is_none_or(|it| site.bounds.contains(it.0))
        };
        let room = sites.iter().find(is_to_blame).and_then(|site| site.room.clone());
        Err(Setback { room, flaw: Flaw::Unsolvable(why), plan: Some(Box::new(plan)) })
    }
}
