//! What becomes of a bot in a campaign: where and of what it dies, and what it never meets.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rayon::prelude::*;
use waydown_content::{Campaign, Catalog, Command, FileType, Id, Kind};
use waydown_plugin::Pos;
use waydown_rules::level::Planner;
use waydown_rules::{Event, Game, Setup, Start, StartError};
use waydown_runtime::Registry;

use crate::{BotGame, Ending, Incident, LabError, Pacing, Progress, Rate, Style};

/// Moments at which the games' health is summed up.
const HEALTH_POINTS: usize = 120;

type Met = BTreeSet<(FileType, Id)>;

pub struct Death {
    pub start: Start,
    pub depth: u32,
    pub level: Option<Id>,
    pub at: Pos,
    pub turn: u32,
    /// A kind's id, or else a kind of damage.
    pub killer: String,
    /// All of the game's, in order.
    pub commands: Vec<Command>,
}

/// Her health in percent on one turn, among the games that last so long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HealthAt {
    pub turn: u32,
    /// A tenth of the games are below this.
    pub low: u8,
    pub median: u8,
}

pub struct CampaignReport {
    pub games: u64,
    pub wins: u64,
    pub win_rate: Rate,
    /// In order of seed.
    pub deaths: Vec<Arc<Death>>,
    /// By depth, the games that came there.
    pub reached: BTreeMap<u32, u64>,
    pub pacing: BTreeMap<u32, Pacing>,
    pub health: Vec<HealthAt>,
    /// Of a pack's own things and those that may turn up by chance, what no game met. A monster, an
    /// object or a terrain is met if she sees or has it, and a room or a level if she comes to its depth.
    pub never_met: Vec<(FileType, Id)>,
    /// Each stall and fault.
    pub incidents: Vec<Incident>,
}

/// What is noted of one game as it is played.
#[derive(Default)]
struct Notes {
    commands: Vec<Command>,
    /// On each turn.
    health: Vec<u8>,
    levels: BTreeMap<u32, Option<Id>>,
    pacing: BTreeMap<u32, Pacing>,
    met: Met,
    /// Her depth and her turn before the next command.
    last: (u32, u32),
    at: Pos,
}

impl CampaignReport {
    /// Plays the seeds from that of `start` on, which take turns among a fork's branches. `pack` is the
    /// one whose things are looked for.
    pub fn run(
        registry: &Arc<Registry>,
        (start, style): (&Start, Style),
        (games, pack): (u64, &str),
        progress: &Progress,
    ) -> Result<Self, LabError> {
        let campaign = Game::campaign_of(registry, start)?;
        let play = |index: u64| {
            progress.go_on()?;
            let branch = index as usize % campaign.levels.branches();
            let start = Start { seed: start.seed.wrapping_add(index), branch, ..start.clone() };
            let mut notes = Notes::default();
            let played = BotGame::watched(registry.clone(), &start, style, |game, last| {
                notes.note(game, last);
                progress.go_on().is_ok()
            })?;
            notes.add_rooms(registry, &campaign, &start);
            progress.tick();
            progress.go_on().map(|()| (start, played, notes))
        };
        progress.expect(games);
        let all: Vec<_> = (0..games).into_par_iter().map(play).collect::<Result<_, _>>()?;

        let wins = all.iter().filter(|(_, played, _)| played.ending == Ending::Won).count() as u64;
        let mut unmet = expected(registry, (&campaign, &start.setup), pack);
        let mut report = Self {
            games,
            wins,
            win_rate: Rate::new(wins, games),
            deaths: Vec::new(),
            reached: BTreeMap::new(),
            pacing: BTreeMap::new(),
            health: health(&all.iter().map(|(.., it)| &it.health[..]).collect::<Vec<_>>()),
            never_met: Vec::new(),
            incidents: Vec::new(),
        };
        for (start, played, notes) in all {
            unmet.retain(|it| !notes.met.contains(it));
            report.add(start, played, notes);
        }
        Ok(Self { never_met: unmet.into_iter().collect(), ..report })
    }

    fn add(&mut self, start: Start, played: BotGame, notes: Notes) {
        notes.levels.keys().for_each(|depth| *self.reached.entry(*depth).or_default() += 1);
        for (depth, pacing) in notes.pacing {
            let sum = self.pacing.entry(depth).or_default();
            *sum = sum.and(pacing);
        }
        self.incidents.extend(played.incidents(start.seed));
        if let Ending::Died(killer) = played.ending {
            self.deaths.push(Arc::new(Death {
                start,
                depth: played.depth,
                level: notes.levels.get(&played.depth).cloned().flatten(),
                at: notes.at,
                turn: played.turns,
                killer,
                commands: notes.commands,
            }));
        }
    }
}

impl Death {
    /// The game with only so many of its commands still to come.
    pub fn game_before(&self, registry: Arc<Registry>, left: usize) -> Result<Game, StartError> {
        let (mut game, _) = Game::new(registry, &self.start)?;
        for &command in &self.commands[..self.commands.len().saturating_sub(left)] {
            game.play(command);
        }
        Ok(game)
    }
}

impl Notes {
    fn note(&mut self, game: &Game, last: Option<(Command, &[Event])>) {
        let (world, hero) = (game.world(), game.world().hero());
        let (depth, turn) = std::mem::replace(&mut self.last, (world.depth, world.turn));
        if let Some((command, events)) = last {
            self.commands.push(command);
            self.pacing.entry(depth).or_default().count(world, events, world.turn - turn);
        }
        let share = i64::from(hero.health.max(0)) * 100 / i64::from(hero.max_health.max(1));
        self.health.resize(world.turn as usize + 1, share.min(100) as u8);
        let level = || game.level_at(world.depth).map(|it| it.id.clone());
        self.levels.entry(world.depth).or_insert_with(level);
        self.at = world.hero_at();

        let seen = world.sight().tiles().flat_map(|at| world.things_at(at));
        let had = hero.bag.everything().filter_map(|id| world.thing(id));
        for thing in seen.filter(|it| world.shows(it)).chain(had) {
            for kind in [thing.kind(), &thing.guise().kind] {
                self.met.insert((kind.file_type(), kind.id.clone()));
            }
        }
        for terrain in world.sight().tiles().flat_map(|at| world.terrain.at(at).iter()) {
            self.met.insert((FileType::Terrain, terrain.id.clone()));
        }
    }

    /// A game does not keep which rooms its levels have, so each is planned again.
    fn add_rooms(&mut self, registry: &Registry, campaign: &Campaign, start: &Start) {
        let mut planner = Planner::new(registry, campaign).with(&start.setup);
        for (depth, id) in &self.levels {
            let Some(level) = id.as_ref().and_then(|it| registry.catalog.levels.get(it)) else {
                continue;
            };
            let rooms =
                planner.level(level, start.seed, *depth).map(|it| it.rooms).unwrap_or_default();
            self.met.extend(rooms.into_iter().map(|it| (FileType::Room, it)));
            self.met.insert((FileType::Level, level.id.clone()));
        }
    }
}

/// What a game might be expected to meet.
fn expected(registry: &Registry, (campaign, setup): (&Campaign, &Setup), pack: &str) -> Met {
    let Catalog { kinds, rooms, levels, terrains, .. } = &registry.catalog;
    let is_hero = |id: &Id| campaign.all_heroes().any(|it| it.id == *id);
    let can_be_seen = |it: &&Arc<Kind>| !it.invisible && !is_hero(&it.id);
    let mut all: Met =
        kinds.values().filter(can_be_seen).map(|it| (it.file_type(), it.id.clone())).collect();
    all.extend(rooms.keys().map(|it| (FileType::Room, it.clone())));
    all.extend(levels.keys().map(|it| (FileType::Level, it.clone())));
    all.extend(terrains.keys().map(|it| (FileType::Terrain, it.clone())));
    let outside = [&campaign.title, &campaign.tutorial];
    all.retain(|(_, id)| id.pack() == pack && outside.iter().all(|it| it.as_ref() != Some(id)));

    let mut planner = Planner::new(registry, campaign).with(setup);
    for (depth, id) in campaign.levels.iter() {
        let turnout = levels.get(id).into_iter().flat_map(|it| planner.turnout(it, depth));
        all.extend(turnout.filter(|it| it.weight > 0).map(|it| (it.file_type, it.id)));
    }
    all
}

/// It stops where only a tenth of the games are left, as so few would show only noise.
fn health(games: &[&[u8]]) -> Vec<HealthAt> {
    let mut lengths: Vec<usize> = games.iter().map(|it| it.len()).collect();
    lengths.sort_unstable();
    let longest = lengths.get(lengths.len() * 9 / 10).copied().unwrap_or(0);
    let at = |turn: usize| {
        let mut all: Vec<u8> = games.iter().filter_map(|it| it.get(turn)).copied().collect();
        all.sort_unstable();
        HealthAt { turn: turn as u32, low: all[all.len() / 10], median: all[all.len() / 2] }
    };
    (0..longest).step_by(longest.div_ceil(HEALTH_POINTS).max(1)).map(at).collect()
}
