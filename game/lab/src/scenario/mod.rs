//! Running a scenario against the real rules.

mod expectations;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use waydown_content::{Id, Moves, Problem, Scenario, printable};
use waydown_plugin::{Class, Pos, ThingId};
use waydown_rules::{Event, Game, Happening, StartError};
use waydown_runtime::Registry;

/// The last lines of the story that a failure prints.
const LINES_SHOWN: usize = 40;

#[derive(Debug)]
pub struct Failure {
    pub problems: Vec<Problem>,
    /// The map at the end, and the events that led there.
    pub story: Vec<String>,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let lines = self
            .problems
            .iter()
            .map(Problem::to_string)
            .chain(self.story.iter().map(|line| format!("    {}", printable(line))));
        f.write_str(&lines.collect::<Vec<_>>().join("\n"))
    }
}

/// A scenario's game, and all that has happened in it.
pub struct Played {
    pub game: Game,
    pub events: Vec<Event>,
    /// Of every thing that there has been, since an event may outlive its actor.
    kinds: BTreeMap<ThingId, Id>,
    /// Those of the games before the last reload.
    old_warnings: Vec<String>,
}

/// It passes if, on each seed, every expectation holds and no behaviour did anything wrong.
pub fn run_scenario(registry: &Arc<Registry>, scenario: &Scenario) -> Result<(), Failure> {
    scenario.all_seeds().iter().try_for_each(|&seed| run_on(registry, scenario, seed))
}

fn run_on(registry: &Arc<Registry>, scenario: &Scenario, seed: u64) -> Result<(), Failure> {
    let place = &scenario.layout.place;
    let play = || {
        let mut played = Played::new(Game::staged_on(registry.clone(), scenario, seed, |_| {})?);
        for (index, moves) in scenario.moves.iter().enumerate() {
            if index > 0 {
                played.reload()?;
            }
            played.play(moves);
        }
        Ok(played)
    };
    let played = play().map_err(|cause: StartError| Failure {
        problems: vec![place.error(cause)],
        story: Vec::new(),
    })?;
    let on_seed =
        if scenario.seeds.is_empty() { String::new() } else { format!(" on seed {seed}") };
    let unmet = scenario.expect.iter().filter_map(|(place, expectation)| {
        Some(place.error(format!(
            "the scenario `{}` failed{on_seed}: {}",
            scenario.id,
            played.unmet(expectation)?
        )))
    });
    let problems: Vec<Problem> =
        unmet.chain(played.warnings().map(|warning| place.error(warning))).collect();
    if problems.is_empty() { Ok(()) } else { Err(Failure { problems, story: played.story() }) }
}

impl Played {
    pub fn new((game, events): (Game, Vec<Event>)) -> Self {
        let mut played =
            Self { game, events: Vec::new(), kinds: BTreeMap::new(), old_warnings: Vec::new() };
        played.add(events);
        played
    }

    pub fn play(&mut self, moves: &Moves) {
        for command in moves.commands() {
            let events = self.game.play(command);
            self.add(events);
        }
    }

    /// Goes on from a save, written and read as a file's would be.
    pub fn reload(&mut self) -> Result<(), StartError> {
        let saved =
            serde_json::to_vec(&self.game.snapshot()).and_then(|it| serde_json::from_slice(&it));
        let saved = saved.map_err(|cause| StartError::Impossible(cause.to_string()))?;
        self.old_warnings.extend_from_slice(self.game.warnings());
        self.game = Game::restore(self.game.registry().clone(), saved)?;
        Ok(())
    }

    /// What behaviours have done wrong.
    pub fn warnings(&self) -> impl Iterator<Item = &String> {
        self.old_warnings.iter().chain(self.game.warnings())
    }

    fn add(&mut self, events: Vec<Event>) {
        for event in &events {
            match &event.what {
                Happening::Spawn { actor, kind, .. } => _ = self.kinds.insert(*actor, kind.clone()),
                Happening::Arrive { .. } => {
                    let things = self.game.world().things();
                    self.kinds.extend(things.map(|it| (it.id, it.kind().id.clone())));
                }
                _ => {}
            }
        }
        self.events.extend(events);
    }

    /// The map as it is, and the last lines of the crawl.
    pub fn story(&self) -> Vec<String> {
        let world = self.game.world();
        let letter = |at: Pos, tile: char| match world.things_at(at).next_back() {
            Some(thing) if thing.id == ThingId::HERO => '@',
            Some(thing) if thing.class == Class::Corpse => '%',
            Some(thing) => thing.kind().name.chars().next().unwrap_or('?'),
            None => world
                .terrain
                .at(at)
                .iter()
                .next_back()
                .and_then(|it| it.name.to_lowercase().chars().next())
                .unwrap_or(tile),
        };
        let map = (0..).zip(world.tiles.rows()).map(|(y, row)| {
            (0..).zip(row.chars()).map(|(x, tile)| letter(Pos::new(x, y), tile)).collect()
        });
        let lines: Vec<String> = self
            .events
            .iter()
            .filter(|it| !it.text.is_empty())
            .map(|it| format!("turn {}: {}", it.turn, it.text))
            .collect();
        map.chain(lines[lines.len().saturating_sub(LINES_SHOWN)..].iter().cloned()).collect()
    }
}
