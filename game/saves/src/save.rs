//! One save: a summary, and a snapshot of everything.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::time::SystemTime;

use semver::Version;
use serde::{Deserialize, Serialize};
use waydown_content::{FileError, Outcome};
use waydown_host::{Loaded, RunPacks};
use waydown_rules::record::{FORMAT, VERSION};
use waydown_rules::{Game, Snapshot, Story};
use waydown_runtime::{Edition, Registry};

use crate::author::Author;
use crate::error::at;
use crate::sealed::{self, Lines, Noun, Seal};
use crate::version1::{self, MigratedSnapshot};
use crate::{Cause, Error};

const NOUN: Noun = "save";
/// Enough of a file to hold its summary.
const SUMMARY_BYTES: u64 = 128 << 10;

/// What a list of runs shows, without reading the snapshot.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Summary {
    pub game: String,
    pub packs: Vec<Edition>,
    pub campaign: String,
    pub seed: u64,
    pub depth: u32,
    pub level: String,
    pub turn: u32,
    pub outcome: Outcome,
    /// As [`Game::last_harm`].
    pub last_harm: String,
    /// Milliseconds since 1970.
    pub saved_at: u64,
    /// Her name.
    #[serde(default)]
    pub hero: String,
    #[serde(default)]
    pub story: Story,
}

pub struct Save {
    pub summary: Summary,
    snapshot: Snapshot,
    /// The version of the format that it was read from.
    format: u32,
}

pub struct Resumed {
    pub game: Game,
    /// Each pack that has been updated, and then whatever was reset or left inert.
    pub changes: Vec<String>,
    /// Whether the save was in an older format, which saving again does not keep.
    pub is_migrated: bool,
}

impl Summary {
    pub(crate) fn read(path: &Path) -> Result<Self, Cause> {
        let mut start = Vec::new();
        File::open(path)
            .and_then(|file| file.take(SUMMARY_BYTES).read_to_end(&mut start))
            .map_err(FileError::from)?;
        Self::first_of(&mut Lines::open(NOUN, &start)?)
    }

    fn first_of(lines: &mut Lines) -> Result<Self, Cause> {
        lines.clone().read::<Author>()?.refuse_if_newer()?;
        lines.read()
    }
}

impl Save {
    pub fn of(game: &Game) -> Self {
        let world = game.world();
        let summary = Summary {
            game: VERSION.to_owned(),
            packs: game.registry().editions.clone(),
            campaign: game.campaign_id().to_owned(),
            seed: world.seed,
            depth: world.depth,
            level: world.level_name.chars().take(200).collect(),
            turn: world.turn,
            outcome: world.outcome,
            last_harm: game.last_harm().chars().take(400).collect(),
            hero: world.hero().name().chars().take(200).collect(),
            story: game.story().clone(),
            saved_at: SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64,
        };
        Self { summary, snapshot: game.snapshot(), format: FORMAT }
    }

    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut seal = Seal::begin(NOUN, &mut bytes);
        seal.add(&self.summary, &mut bytes);
        seal.add(&self.snapshot, &mut bytes);
        bytes
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, Cause> {
        let mut lines = Lines::open(NOUN, bytes)?;
        let summary = Summary::first_of(&mut lines)?;
        let snapshot = match lines.format {
            version1::FORMAT => lines.read::<MigratedSnapshot>()?.0,
            _ => lines.read()?,
        };
        if lines.rest.trim_ascii().is_empty() {
            Ok(Self { summary, snapshot, format: lines.format })
        } else {
            Err(lines.damage("there is more after its end"))
        }
    }

    pub fn read(path: &Path) -> Result<Self, Error> {
        Self::decode(&sealed::read(NOUN, path).map_err(at(path))?).map_err(at(path))
    }

    pub fn write(&self, path: &Path) -> Result<(), Error> {
        sealed::replace(path, &self.encode()).map_err(at(path))
    }

    /// Plays on with the packs that the run began with, as they are now.
    pub fn resume(self, loaded: &Loaded) -> Result<Resumed, Cause> {
        let Summary { game: version, packs, .. } = &self.summary;
        let RunPacks { registry, lacking, .. } = loaded.for_run(packs);
        if !lacking.is_empty() {
            return Err(Cause::MissingPack(lacking));
        }
        let mut changes = changes(version, packs, &registry);
        let mut game = Game::restore(registry, self.snapshot)?;
        if !changes.is_empty() {
            game.forgive();
        }
        changes.extend_from_slice(game.warnings());
        Ok(Resumed { game, changes, is_migrated: self.format != FORMAT })
    }
}

/// How this game and these packs differ from the ones that something was made with.
pub(crate) fn changes(version: &str, then: &[Edition], now: &Registry) -> Vec<String> {
    let pack = |old: &Edition| match now.edition(&old.id) {
        None => Some(format!("the pack `{}` is missing", old.id)),
        Some(new) if new.id != old.id => {
            Some(format!("the pack `{}` has become `{}` {}", old.id, new.id, new.version))
        }
        Some(new) if new.version != old.version => {
            let is_older = Version::parse(&new.version).ok() < Version::parse(&old.version).ok();
            let way = if is_older { ", which is older" } else { "" };
            Some(format!(
                "the pack `{}` has changed from {} to {}{way}",
                old.id, old.version, new.version
            ))
        }
        Some(new) => (new != old).then(|| format!("the pack `{}` has changed", old.id)),
    };
    let game =
        (version != VERSION).then(|| format!("the game has changed from {version} to {VERSION}"));
    game.into_iter().chain(then.iter().filter_map(pack)).collect()
}
