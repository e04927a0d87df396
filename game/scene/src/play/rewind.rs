//! What a designer does to a run: stepping back, starting over, and changing its packs.

use std::collections::VecDeque;
use std::sync::Arc;

use waydown_content::{Category, Ground, Layout};
use waydown_host::Registry;
use waydown_rules::{Begin, Game, Start, StartError};

use super::Play;
use crate::{Millis, Scene};

/// Snapshots are kept until they hold this many tiles between them.
const HISTORY_TILES: i32 = 8 << 20;
const LONGEST_HISTORY: usize = 500;

impl Play {
    /// Makes [`step_back`](Self::step_back) possible.
    pub fn with_history(self) -> Self {
        Self { history: Some(VecDeque::new()), ..self }
    }

    pub fn can_step_back(&self) -> bool {
        self.history.as_ref().is_some_and(|it| !it.is_empty())
    }

    /// Goes back to before the last turn that was played.
    pub fn step_back(&mut self, now: Millis) -> Result<(), StartError> {
        let turn = self.game.world().turn;
        while let Some(snapshot) = self.history.as_mut().and_then(VecDeque::pop_back) {
            self.game = Game::restore(self.game.registry().clone(), snapshot)?;
            if self.game.world().turn < turn {
                break;
            }
        }
        (self.scene, self.aim, self.inspected, self.travel) = (Scene::default(), None, None, None);
        self.scene.remark(&format!("Back at turn {}.", self.game.world().turn), &self.game, now);
        Ok(())
    }

    /// The same room or level from its beginning.
    pub fn restarted(&self, now: Millis) -> Result<Self, StartError> {
        let begin = if let Begin::Depth(_) = self.start.begin {
            Begin::Depth(self.game.world().depth)
        } else {
            self.start.begin.clone()
        };
        let play =
            Self::new(self.game.registry().clone(), &Start { begin, ..self.start.clone() }, now)?;
        Ok(if self.history.is_some() { play.with_history() } else { play })
    }

    /// Plays on with other packs. If that fails, nothing changes.
    pub fn reload(&mut self, registry: Arc<Registry>, now: Millis) -> Result<(), StartError> {
        let game = self.game.reloaded(registry)?;
        self.is_outdated |= self
            .layout_in(&self.game)
            .zip(self.layout_in(&game))
            .is_some_and(|(old, new)| !old.is_like(new));
        self.game = game;
        self.recorder.iter_mut().for_each(|it| it.begin_segment(&self.game));
        self.scene.remark("The packs were reloaded.", &self.game, now);
        self.game.warnings().iter().for_each(|it| self.scene.remark(it, &self.game, now));
        Ok(())
    }

    pub(super) fn remember(&mut self) {
        let Some(history) = &mut self.history else { return };
        let tiles = &self.game.world().tiles;
        while history.len()
            >= LONGEST_HISTORY.min((HISTORY_TILES / (tiles.width() * tiles.height())) as usize)
        {
            history.pop_front();
        }
        history.push_back(self.game.snapshot());
    }

    fn layout_in<'a>(&self, game: &'a Game) -> Option<&'a Layout> {
        let catalog = game.catalog();
        let level = match &self.start.begin {
            Begin::Room(id) => {
                return Some(
                    &catalog.rooms.get(&catalog.resolve_anywhere(Category::Room, id).ok()?)?.layout,
                );
            }
            Begin::Level(id) => catalog.resolve_anywhere(Category::Level, id).ok()?,
            Begin::Depth(_) => game.campaign().levels.get(game.world().depth as usize - 1)?.clone(),
            Begin::Monster(_) => return None,
        };
        if let Ground::Drawn(layout) = &catalog.levels.get(&level)?.ground {
            Some(layout)
        } else {
            None
        }
    }
}
