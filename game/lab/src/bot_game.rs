//! One whole game, played by a bot.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use waydown_content::{Command, Id, Outcome};
use waydown_plugin::ThingId;
use waydown_rules::{Event, Game, Happening, Start, StartError};
use waydown_runtime::Registry;

use crate::{Bot, Incident, Pacing, Style};

/// Commands on one level, besides one for each of its tiles, after which the bot has stalled.
const PATIENCE: u32 = 4000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    /// Of a kind's id, or else of a kind of damage.
    Died(String),
    Stalled,
}

pub struct BotGame {
    pub ending: Ending,
    pub depth: u32,
    pub turns: u32,
    /// Those on the depth where it began.
    pub first_turns: u32,
    pub pacing: Pacing,
    pub dealt: u64,
    pub taken: u64,
    /// The monsters that were on any of its levels.
    pub monsters: BTreeSet<Id>,
    /// The `notable` items and abilities that she had at the end.
    pub gains: BTreeSet<Id>,

    pub warnings: Vec<String>,
}

impl BotGame {
    pub fn play(registry: Arc<Registry>, start: &Start, style: Style) -> Result<Self, StartError> {
        Self::watched(registry, start, style, |_, _| true)
    }

    /// `watch` sees the game as it opens, and after each command, with that command and its events. It
    /// returns whether to go on.
    pub fn watched(
        registry: Arc<Registry>,
        start: &Start,
        style: Style,
        mut watch: impl FnMut(&Game, Option<(Command, &[Event])>) -> bool,
    ) -> Result<Self, StartError> {
        let (mut game, mut events) = Game::new(registry, start)?;
        let (first_depth, mut command) = (game.world().depth, None);
        let mut played = Self {
            ending: Ending::Stalled,
            depth: 0,
            turns: 0,
            first_turns: 0,
            pacing: Pacing::default(),
            dealt: 0,
            taken: 0,
            monsters: BTreeSet::new(),
            gains: BTreeSet::new(),

            warnings: Vec::new(),
        };
        // An event may outlive its actor.
        let (mut bot, mut kinds, mut patience) = (Bot::new(style), BTreeMap::new(), 0);
        loop {
            let world = game.world();
            if std::mem::replace(&mut played.depth, world.depth) != world.depth {
                patience = PATIENCE + (world.tiles.width() * world.tiles.height()) as u32;
                kinds.extend(world.things().map(|it| (it.id, it.kind().id.clone())));
            }
            events.iter().for_each(|event| played.count(event, &mut kinds));
            patience -= 1;
            let goes_on = watch(&game, command.map(|it| (it, &events[..])));
            if !goes_on || world.outcome != Outcome::Playing || patience == 0 {
                break;
            }
            let (turn, is_first) = (world.turn, world.depth == first_depth);
            events = game.play(*command.insert(bot.choose(&game)));
            let turns = game.world().turn - turn;
            played.pacing.count(game.world(), &events, turns);
            played.first_turns += if is_first { turns } else { 0 };
        }
        let is_monster = |id: &Id| game.catalog().kinds.get(id).is_some_and(|it| it.is_monster);
        kinds.remove(&ThingId::HERO);
        played.monsters = kinds.into_values().filter(is_monster).collect();
        let had = game.world().hero().bag.everything().filter_map(|it| game.world().thing(it));
        played.gains = had.filter(|it| it.kind().notable).map(|it| it.kind().id.clone()).collect();
        Ok(Self {
            turns: game.world().turn,
            warnings: game.warnings().to_vec(),
            ..played.ended(game.world().outcome)
        })
    }

    /// Its first fault, and its stall.
    pub(crate) fn incidents(&self, seed: u64) -> Vec<Incident> {
        let stall = format!("the bot stalled at depth {}", self.depth);
        let causes = self
            .warnings
            .iter()
            .take(1)
            .cloned()
            .chain((self.ending == Ending::Stalled).then_some(stall));
        causes.map(|cause| Incident { seed, cause }).collect()
    }

    fn ended(self, outcome: Outcome) -> Self {
        match outcome {
            Outcome::Won => Self { ending: Ending::Won, ..self },
            Outcome::Playing => Self { ending: Ending::Stalled, ..self },
            Outcome::Dead => self,
        }
    }

    fn count(&mut self, event: &Event, kinds: &mut BTreeMap<ThingId, Id>) {
        match &event.what {
            Happening::Spawn { actor, kind, .. } | Happening::Transform { actor, kind } => {
                _ = kinds.insert(*actor, kind.clone())
            }
            Happening::Damage { actor, target: ThingId::HERO, amount, kind } => {
                self.taken += *amount as u64;
                let source = actor.filter(|&it| it != ThingId::HERO).and_then(|it| kinds.get(&it));
                self.ending = Ending::Died(source.map_or(kind.as_str(), Id::as_str).to_owned());
            }
            // She may be killed outright, with no damage.
            Happening::Death { actor: ThingId::HERO, killer } => {
                let killer = killer.filter(|&it| it != ThingId::HERO).and_then(|it| kinds.get(&it));
                if killer.is_some() || self.ending == Ending::Stalled {
                    self.ending = Ending::Died(killer.map_or("unknown", Id::as_str).to_owned());
                }
            }
            Happening::Damage { actor: Some(ThingId::HERO), amount, .. } => {
                self.dealt += *amount as u64
            }
            _ => {}
        }
    }
}
