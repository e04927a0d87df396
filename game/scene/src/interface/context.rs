//! What screens share.

use waydown_language::Language;
use waydown_rules::Game;

use crate::input::Keys;
use crate::{LiveRun, Millis, Scene, Viewport};

/// What any program that shows screens must have. A screen that is written for every `Context`
/// works in the game and in the editor's playtest alike.
pub trait Context: 'static {
    fn run(&self) -> &LiveRun;

    fn run_mut(&mut self) -> &mut LiveRun;

    fn keys(&self) -> &Keys;

    fn keys_mut(&mut self) -> &mut Keys;

    fn viewport(&self) -> Viewport;

    fn language(&self) -> &Language {
        Language::english()
    }

    /// The game on screen, which is the run's unless the program is showing a replay.
    fn shown(&self) -> (&Game, &Scene) {
        (&self.run().game, &self.run().scene)
    }

    /// What has gone wrong with packs and files, to show over the dungeon.
    fn notices(&self, _now: Millis) -> Vec<String> {
        Vec::new()
    }
}
