//! A game that keeps its events, so that they can be checked and printed.

use std::collections::BTreeMap;

use waydown_content::{Id, Moves};
use waydown_plugin::{Class, Pos, ThingId};
use waydown_rules::{Event, Game, Happening, StartError};

/// The last lines of the story that a failure prints.
const LINES_SHOWN: usize = 40;

/// A scenario's game, and all that has happened in it.
pub struct Played {
    pub game: Game,
    pub events: Vec<Event>,
    /// Of every thing that there has been, since an event may outlive its actor.
    pub(super) kinds: BTreeMap<ThingId, Id>,
    /// Those of the games before the last reload.
    old_warnings: Vec<String>,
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
