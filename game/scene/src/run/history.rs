//! The snapshots that let a designer step back.

use std::collections::VecDeque;

use waydown_rules::{Game, Snapshot};

/// Snapshots are kept until they hold this many tiles between them.
const MOST_TILES: i32 = 8 << 20;
const MOST_SNAPSHOTS: usize = 500;

/// The game before each of the last commands.
#[derive(Default)]
pub struct Snapshots(VecDeque<Snapshot>);

impl Snapshots {
    pub fn push(&mut self, game: &Game) {
        let tiles = &game.world().tiles;
        let most = MOST_SNAPSHOTS.min((MOST_TILES / (tiles.width() * tiles.height())) as usize);
        while self.0.len() >= most {
            self.0.pop_front();
        }
        self.0.push_back(game.snapshot());
    }

    pub fn pop(&mut self) -> Option<Snapshot> {
        self.0.pop_back()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
