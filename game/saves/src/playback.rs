//! Playing a replay through the rules, and noticing where it differs.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use waydown_content::Command;
use waydown_host::Loaded;
use waydown_rules::{Event, Game};
use waydown_runtime::Registry;

use crate::save::changes;
use crate::{Cause, Error, Replay, version1};

/// The first turn of a segment that did not go as it was recorded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    pub turn: u32,
    pub depth: u32,
    /// How the game and the packs have changed since. If they have not, it is a true divergence.
    pub changes: Vec<String>,
    /// Whether the turn was played but never recorded.
    pub is_missing: bool,
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.is_missing {
            return write!(
                f,
                "turn {}, at depth {}, is missing from the recording",
                self.turn, self.depth
            );
        }
        write!(f, "turn {}, at depth {}, differs from the recording", self.turn, self.depth)?;
        if self.changes.is_empty() {
            f.write_str(": it has diverged with the same game and packs, so a plugin or the rules are not repeatable")
        } else {
            write!(f, " because of changed content: {}", self.changes.join("; "))
        }
    }
}

pub enum Step {
    Played(Vec<Event>),
    /// It has picked up at the next segment's snapshot.
    PickedUp,
    /// The rest of this segment is skipped.
    Differs(Difference),
    Ended,
}

pub struct Playback {
    replay: Replay,
    /// For each segment.
    registries: Vec<Arc<Registry>>,
    game: Game,
    segment: usize,
    /// Moves of that segment that are behind.
    played: usize,
    /// Whether that segment has been found to differ, and so the rest of it skipped.
    has_differed: bool,
}

impl Playback {
    pub fn open(path: &Path, loaded: &Loaded) -> Result<Self, Error> {
        Self::new(Replay::read(path)?, loaded).map_err(|it| it.at(path))
    }

    /// Whatever packs are missing, it opens as long as the campaign is there.
    pub fn new(replay: Replay, loaded: &Loaded) -> Result<Self, Cause> {
        let mut registries = Vec::new();
        for same in replay.segments.chunk_by(|(a, _), (b, _)| a.packs == b.packs) {
            let registry = loaded.accepting_older().for_run(&same[0].0.packs).registry;
            registries.extend(same.iter().map(|_| registry.clone()));
        }
        let game = Game::restore(registries[0].clone(), replay.segments[0].0.snapshot.clone())?;
        Ok(Self { replay, registries, game, segment: 0, played: 0, has_differed: false })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn damage(&self) -> Option<&Cause> {
        self.replay.damage.as_ref()
    }

    /// How the game and the packs differ from those of any segment.
    pub fn changes(&self) -> Vec<String> {
        let mut all: Vec<String> =
            (0..self.registries.len()).flat_map(|it| self.changes_in(it)).collect();
        all.sort();
        all.dedup();
        all
    }

    /// The moves in all.
    pub fn length(&self) -> usize {
        self.moves_before(self.registries.len())
    }

    /// The moves that are behind.
    pub fn position(&self) -> usize {
        self.moves_before(self.segment) + self.played
    }

    /// The command that will be played next, in this segment or a later one.
    pub fn next_command(&self) -> Option<Command> {
        let moves = self.replay.segments[self.segment..].iter().flat_map(|(_, moves)| moves);
        moves.map(|&(command, _)| command).nth(self.played)
    }

    /// Whether this segment has no moves left.
    pub fn is_between_segments(&self) -> bool {
        self.played >= self.replay.segments[self.segment].1.len()
    }

    /// Where each depth begins.
    pub fn depths(&self) -> Vec<(usize, u32)> {
        let starts = self.replay.segments.iter().scan(0, |position, (segment, moves)| {
            Some((std::mem::replace(position, *position + moves.len()), segment.snapshot.depth()))
        });
        let mut starts: Vec<_> = starts.collect();
        starts.dedup_by_key(|(_, depth)| *depth);
        starts
    }

    pub fn step(&mut self) -> Result<Step, Cause> {
        let (segment, moves) = &self.replay.segments[self.segment];
        let (turn, depth) = (self.game.world().turn + 1, self.game.world().depth);
        let Some(&(command, recorded)) = moves.get(self.played) else {
            if self.segment + 1 == self.registries.len() {
                return Ok(Step::Ended);
            }
            if !self.has_differed
                && self.replay.segments[self.segment + 1].0.snapshot.turn() >= turn
            {
                self.has_differed = true;
                return Ok(Step::Differs(Difference {
                    turn,
                    depth,
                    changes: Vec::new(),
                    is_missing: true,
                }));
            }
            return self.enter(self.segment + 1).map(|()| Step::PickedUp);
        };
        let events = self.game.play(command);
        let fingerprint = match segment.fingerprint_format {
            version1::FORMAT => version1::fingerprint(&self.game),
            _ => self.game.fingerprint(),
        };
        if fingerprint != recorded {
            (self.played, self.has_differed) = (moves.len(), true);
            return Ok(Step::Differs(Difference {
                turn,
                depth,
                changes: self.changes_in(self.segment),
                is_missing: false,
            }));
        }
        self.played += 1;
        Ok(Step::Played(events))
    }

    /// Goes to just after this many moves, from the snapshot before them. It stops at a difference.
    pub fn seek(&mut self, position: usize) -> Result<Option<Difference>, Cause> {
        let segment =
            (0..self.registries.len()).rfind(|&it| self.moves_before(it) <= position).unwrap_or(0);
        if segment != self.segment || position < self.position() {
            self.enter(segment)?;
        }
        for _ in self.position()..position.min(self.length()) {
            if let Step::Differs(difference) = self.step()? {
                return Ok(Some(difference));
            }
        }
        Ok(None)
    }

    /// Plays on to the first difference, or else to the end.
    pub fn verify(&mut self) -> Result<Option<Difference>, Cause> {
        loop {
            match self.step()? {
                Step::Differs(difference) => return Ok(Some(difference)),
                Step::Ended => return Ok(None),
                Step::Played(_) | Step::PickedUp => {}
            }
        }
    }

    fn enter(&mut self, segment: usize) -> Result<(), Cause> {
        self.game = Game::restore(
            self.registries[segment].clone(),
            self.replay.segments[segment].0.snapshot.clone(),
        )?;
        (self.segment, self.played, self.has_differed) = (segment, 0, false);
        Ok(())
    }

    fn moves_before(&self, segment: usize) -> usize {
        self.replay.segments[..segment].iter().map(|(_, moves)| moves.len()).sum()
    }

    fn changes_in(&self, segment: usize) -> Vec<String> {
        let recorded = &self.replay.segments[segment].0;
        changes(&recorded.game, &recorded.packs, &self.registries[segment])
    }
}
