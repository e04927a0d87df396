//! Starting a game.

use std::sync::Arc;

use waydown_content::{Campaign, Category, Id, Pack, Problem, Reference, Scenario, did_you_mean};
use waydown_plugin::Side;
use waydown_plugin::limits::VARIABLES;
use waydown_runtime::Registry;

use super::Game;
use crate::level::{Plan, Planner};
use crate::run::Run;
use crate::{Event, Happening, Setup, Tone, World};

#[derive(Clone, Debug, Default)]
pub struct Start {
    /// A pack's id; base if `None`.
    pub campaign: Option<String>,
    /// One of the campaign's heroes, as the user typed it. Without one, its `hero`.
    pub hero: Option<String>,
    pub seed: u64,
    pub begin: Begin,
    /// The branch, from 0, to take at a fork.
    pub branch: usize,
    pub setup: Setup,
}

/// A hero as she comes to some depth, with what she wears.
#[derive(Clone, Debug, PartialEq)]
pub struct Arrival {
    pub hero: Reference,
    pub gear: Vec<Reference>,
}

impl Arrival {
    pub fn at_the_start(campaign: &Campaign) -> Self {
        Self { hero: campaign.hero.clone(), gear: campaign.inventory.clone() }
    }
}

/// Ids are as the user typed them.
#[derive(Clone, Debug)]
pub enum Begin {
    /// The campaign, from this depth on.
    Depth(u32),
    /// One level alone.
    Level(String),
    /// One room alone.
    Room(String),
    /// One monster, in an empty room.
    Monster(String),
    /// A scenario as it stands before its first move, with its own seed.
    Scenario(String),
}

impl Default for Begin {
    fn default() -> Self {
        Self::Depth(1)
    }
}

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("{0}")]
    Unknown(String),
    #[error("the campaign has depths 1 to {levels}, so there is no depth {depth}")]
    NoSuchDepth { depth: u32, levels: u32 },
    #[error("no fork in the campaign has a branch {0}")]
    NoSuchBranch(usize),
    #[error("{0}")]
    Level(#[from] Problem),
    #[error("it holds a game that cannot be: {0}")]
    Impossible(String),
}

fn unreadable(id: &Id) -> StartError {
    StartError::Unknown(format!("`{id}` has errors"))
}

pub(super) fn campaign_pack(registry: &Registry, id: &str) -> Result<Arc<Pack>, StartError> {
    let with_campaigns = registry.catalog.packs.iter().filter(|pack| pack.campaign.is_some());
    with_campaigns.clone().find(|pack| pack.manifest.answers_to(id)).cloned().ok_or_else(|| {
        let hint = did_you_mean(id, with_campaigns.map(|pack| pack.manifest.id.as_str()));
        StartError::Unknown(format!("no loaded pack called `{id}` has a campaign{hint}"))
    })
}

impl Game {
    /// The campaign that `start` means, with its hero as `hero`, if it has the depth that is asked for.
    pub fn campaign_of(registry: &Arc<Registry>, start: &Start) -> Result<Campaign, StartError> {
        let game = Self::empty_for(registry, start)?;
        match start.begin {
            Begin::Depth(depth) if game.level_at(depth).is_none() => {
                Err(StartError::NoSuchDepth { depth, levels: game.campaign().levels.depths() })
            }
            _ => game.campaign_with(start.hero.as_deref()),
        }
    }

    /// The game, and the events with which it opens.
    pub fn new(registry: Arc<Registry>, start: &Start) -> Result<(Self, Vec<Event>), StartError> {
        Self::prepared(registry, start, |_| {})
    }

    /// As [`new`](Self::new). `prepare` gets the game before anything is in it, as to start a trace.
    pub fn prepared(
        registry: Arc<Registry>,
        start: &Start,
        prepare: impl Fn(&mut Self),
    ) -> Result<(Self, Vec<Event>), StartError> {
        Self::begun(registry, (start, None), prepare)
    }

    /// As [`new`](Self::new), with `arrival` in place of the hero as she starts. A scenario keeps its own.
    pub fn with_arrival(
        registry: Arc<Registry>,
        start: &Start,
        arrival: Option<&Arrival>,
    ) -> Result<(Self, Vec<Event>), StartError> {
        Self::begun(registry, (start, arrival), |_| {})
    }

    fn begun(
        registry: Arc<Registry>,
        (start, arrival): (&Start, Option<&Arrival>),
        prepare: impl Fn(&mut Self),
    ) -> Result<(Self, Vec<Event>), StartError> {
        let mut game = Self::empty_for(&registry, start)?;
        prepare(&mut game);
        let (catalog, campaign) = (&registry.catalog, game.campaign_with(start.hero.as_deref())?);
        let resolve = |category, written| {
            catalog.resolve_anywhere(category, written).map_err(StartError::Unknown)
        };
        let mut planner = Planner::new(&registry, &campaign).with(&game.run.setup);
        let (depth, plan) = match &start.begin {
            &Begin::Depth(depth) => {
                let level = game
                    .level_at(depth)
                    .ok_or(StartError::NoSuchDepth { depth, levels: campaign.levels.depths() })?;
                game.run.goes_on = true;
                (depth, planner.level(&level, start.seed, depth)?)
            }
            Begin::Level(written) => {
                let id = resolve(Category::Level, written)?;
                let depth = campaign.depth_of(&id);
                (
                    depth,
                    planner.level(
                        catalog.levels.get(&id).ok_or_else(|| unreadable(&id))?,
                        start.seed,
                        depth,
                    )?,
                )
            }
            Begin::Room(written) => {
                let id = resolve(Category::Room, written)?;
                let room = catalog.rooms.get(&id).ok_or_else(|| unreadable(&id))?;
                let mut plan = planner.drawn(&room.name, &room.layout, start.seed)?;
                plan.tileset = room.tileset.clone().or(plan.tileset);
                (1, plan)
            }
            Begin::Monster(written) => {
                (1, planner.arena(resolve(Category::Thing, written)?.into()))
            }
            Begin::Scenario(written) => {
                let id = resolve(Category::Scenario, written)?;
                let scenario = catalog.scenarios.get(&id).ok_or_else(|| unreadable(&id))?;
                return Self::staged_on(
                    registry.clone(),
                    scenario,
                    scenario.all_seeds()[0],
                    prepare,
                );
            }
        };
        let intro = if game.run.goes_on && depth == 1 { &*campaign.intro } else { "" };
        let Arrival { hero, gear } =
            arrival.cloned().unwrap_or_else(|| Arrival::at_the_start(&campaign));
        catalog.kind(&hero).ok_or_else(|| unreadable(&hero.id))?;
        game.open((&hero, &gear), intro, depth, plan);
        let events = game.finish_command();
        Ok((game, events))
    }

    /// A scenario's layout, with the campaign of its own pack or else base's.
    pub fn staged(
        registry: Arc<Registry>,
        scenario: &Scenario,
    ) -> Result<(Self, Vec<Event>), StartError> {
        Self::staged_on(registry, scenario, scenario.all_seeds()[0], |_| {})
    }

    /// As [`staged`](Self::staged) and [`prepared`](Self::prepared), on any seed.
    pub fn staged_on(
        registry: Arc<Registry>,
        scenario: &Scenario,
        seed: u64,
        prepare: impl Fn(&mut Self),
    ) -> Result<(Self, Vec<Event>), StartError> {
        let empty = |campaign| Self::empty(registry.clone(), campaign, seed);
        let mut game = empty(scenario.id.pack()).or_else(|_| empty(Id::BASE))?;
        game.world.variables.0.extend(scenario.variables.clone());
        game.run.setup = Setup { options: scenario.variables.clone(), ..Setup::default() }
            .settled(&registry.catalog);
        game.run.below = scenario.below.iter().cloned().collect();
        if !scenario.unknown_items {
            game.world.looks =
                registry.catalog.unknown_kinds.iter().map(|it| (it.clone(), None)).collect();
        }
        prepare(&mut game);
        let campaign = game.campaign().clone();
        let plan =
            Planner::new(&registry, &campaign).drawn(scenario.id.name(), &scenario.layout, seed)?;
        let hero = scenario.hero.as_ref().unwrap_or(&campaign.hero);
        game.open((hero, &scenario.inventory), "", 1, plan);
        let events = game.finish_command();
        Ok((game, events))
    }

    fn campaign_with(&self, hero: Option<&str>) -> Result<Campaign, StartError> {
        let (campaign, catalog) = (self.campaign(), self.catalog());
        let Some(written) = hero else { return Ok(campaign.clone()) };
        let meant = catalog
            .find(Category::Thing, written, &campaign.pack)
            .cloned()
            .or_else(|| catalog.resolve_anywhere(Category::Thing, written).ok());
        match campaign.all_heroes().find(|it| Some(&it.id) == meant.as_ref()) {
            Some(hero) if catalog.kind(hero).is_none() => Err(unreadable(&hero.id)),
            Some(hero) => Ok(campaign.played_by(&hero.id)),
            None => {
                let names: Vec<&str> = campaign.all_heroes().map(|it| it.id.name()).collect();
                Err(StartError::Unknown(format!(
                    "the campaign has no hero `{written}`; it has {}",
                    names.join(", ")
                )))
            }
        }
    }

    /// Which of the campaign's heroes she is, unless she has become something else.
    pub fn chosen_hero(&self) -> Option<String> {
        let kind = &self.world.hero().kind().id;
        self.campaign().all_heroes().any(|it| it.id == *kind).then(|| kind.to_string())
    }

    fn empty_for(registry: &Arc<Registry>, start: &Start) -> Result<Self, StartError> {
        let campaign = start.campaign.as_deref().unwrap_or(Id::BASE);
        let mut game = Self::empty(registry.clone(), campaign, start.seed)?;
        let route = &game.campaign().levels;
        if start.branch >= route.branches() {
            return Err(StartError::NoSuchBranch(start.branch + 1));
        }
        game.run.branches = vec![start.branch; route.forks().count()];
        game.run.branch = start.branch;
        game.run.setup = start.setup.settled(&registry.catalog);
        game.world.variables.0.extend(game.run.setup.options.clone());
        Ok(game)
    }

    pub(super) fn empty(
        registry: Arc<Registry>,
        campaign: &str,
        seed: u64,
    ) -> Result<Self, StartError> {
        let pack = campaign_pack(&registry, campaign)?;
        if let Some(hero) = pack
            .campaign
            .as_ref()
            .map(|it| &it.hero)
            .filter(|hero| registry.catalog.kind(hero).is_none())
        {
            return Err(unreadable(&hero.id));
        }
        let forks = pack.campaign.iter().flat_map(|it| it.levels.forks());
        let run = Run { branches: forks.map(|_| 0).collect(), ..Run::new(&pack.manifest.id, seed) };
        if registry.catalog.options().len() > VARIABLES {
            return Err(StartError::Unknown(format!(
                "the packs have more options than the limit of {VARIABLES}"
            )));
        }
        let mut game = Self::assemble(registry, pack, World::new(seed), run);
        game.take_new_options();
        Ok(game)
    }

    /// An option that the run does not know yet gets its default.
    pub(super) fn take_new_options(&mut self) {
        for option in self.registry.catalog.options() {
            if !self.run.setup.options.contains_key(&option.id)
                && self.world.variables.0.len() < VARIABLES
            {
                self.run.setup.options.insert(option.id.clone(), option.settled(None));
                self.world.variables.0.entry(option.id.clone()).or_insert(option.settled(None));
            }
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.run.setup
    }

    pub(super) fn open(
        &mut self,
        (hero, inventory): (&Reference, &[Reference]),
        intro: &str,
        depth: u32,
        plan: Plan,
    ) {
        let id = self.run.new_id();
        if let Some(hero) = self.make(id, hero) {
            hero.side = Side::Hero;
        }
        self.enter(depth, plan, |game| {
            game.awaken(id);
            for item in inventory.iter() {
                game.outfit(id, item);
            }
            game.identify_all(id, false);
            if !intro.is_empty() {
                game.narrator.emit_line(
                    Happening::Say { actor: id },
                    true,
                    Tone::Story,
                    intro.to_owned(),
                );
            }
        });
    }
}
