//! What a replay is made of.

use serde::{Deserialize, Serialize};
use waydown_content::Command;
use waydown_runtime::Edition;

use crate::{Game, Snapshot};

/// The version of the rules, which is the game's.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The version of the format of saves and replays, which covers snapshots and fingerprints.
pub const FORMAT: u32 = 2;

/// Where a stretch of play begins. It never depends on the stretch before.
#[derive(Clone, Serialize, Deserialize)]
pub struct Segment {
    pub game: String,
    pub packs: Vec<Edition>,
    /// The version of the format whose fingerprint its moves carry.
    pub fingerprint_format: u32,
    pub snapshot: Snapshot,
}

/// A command, and the [`Game::fingerprint`] that it led to.
pub type Move = (Command, u32);

pub enum Entry {
    Segment(Box<Segment>),
    Move(Move),
}

/// Gathers entries until someone takes them away to be written.
pub struct Recorder {
    entries: Vec<Entry>,
    depth: u32,
}

impl Recorder {
    pub fn new(game: &Game) -> Self {
        let mut recorder = Self { entries: Vec::new(), depth: 0 };
        recorder.begin_segment(game);
        recorder
    }

    /// For a game that has changed by other means than a command.
    pub fn begin_segment(&mut self, game: &Game) {
        let segment = Segment {
            game: VERSION.to_owned(),
            packs: game.registry().editions.clone(),
            fingerprint_format: FORMAT,
            snapshot: game.snapshot(),
        };
        self.entries.push(Entry::Segment(Box::new(segment)));
        // The first fingerprint of a level hashes all of it, which should not hold up her first move.
        game.fingerprint();
        self.depth = game.world().depth;
    }

    /// Call this after each command.
    pub fn add_move(&mut self, command: Command, game: &Game) {
        self.entries.push(Entry::Move((command, game.fingerprint())));
        if game.world().depth != self.depth {
            self.begin_segment(game);
        }
    }

    pub fn pending(&self) -> &[Entry] {
        &self.entries
    }

    pub fn take(&mut self) -> Vec<Entry> {
        std::mem::take(&mut self.entries)
    }
}
