//! A set of packs and a seed, as one small file that gives a friend the same game.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use waydown_content::{Id, read_file};
use waydown_host::{CodeKind, Loaded};
use waydown_rules::record::VERSION;
use waydown_rules::{Setup, Start};
use waydown_runtime::{Edition, Registry};

use crate::error::at;
use crate::{Cause, Error, sealed};

const FORMAT: u32 = 1;
const LARGEST: u64 = 1 << 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetFile {
    format: u32,
    /// The version of the game that wrote it.
    game: String,
    pub name: String,
    pub campaign: String,
    pub hero: Option<String>,
    pub seed: u64,
    /// In load order.
    pub packs: Vec<Edition>,
    #[serde(flatten)]
    pub setup: Setup,
}

/// The part that every format has.
#[derive(Deserialize)]
struct Head {
    format: u32,
}

impl SetFile {
    pub const EXTENSION: &str = "waydown-set";

    pub fn of(name: &str, registry: &Registry, start: &Start) -> Self {
        Self {
            format: FORMAT,
            game: VERSION.to_owned(),
            name: name.to_owned(),
            campaign: start.campaign.clone().unwrap_or(Id::BASE.to_owned()),
            hero: start.hero.clone(),
            seed: start.seed,
            packs: registry.editions.clone(),
            setup: start.setup.settled(&registry.catalog),
        }
    }

    pub fn read(path: &Path) -> Result<Self, Error> {
        let bytes = read_file(path, LARGEST).map_err(at(path))?;
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        let damaged = |it: serde_json::Error| {
            Cause::Damaged { line: it.line(), cause: it.to_string() }.at(path)
        };
        match serde_json::from_slice(json).map_err(damaged)? {
            Head { format: ..=FORMAT } => serde_json::from_slice(json).map_err(damaged),
            Head { format } => Err(Cause::Newer(format!("format {format}")).at(path)),
        }
    }

    pub fn write(&self, path: &Path) -> Result<(), Error> {
        let json = serde_json::to_vec_pretty(self).expect("it has only text keys");
        sealed::replace(path, &json).map_err(at(path))
    }

    /// Its packs, or else a phrase for everything that would make it another game here.
    pub fn packs_from(&self, loaded: &Loaded) -> Result<Arc<Registry>, Vec<String>> {
        let found = loaded.in_same_versions().for_run(&self.packs);
        let mut lacking = found.lacking;
        let is_same_game = self.game == VERSION;
        if !is_same_game {
            lacking.insert(0, format!("Waydown {}, where this is {VERSION}", self.game));
        }
        // A library has other bytes on each system.
        let is_library = |id: &str| {
            loaded.reports.iter().any(|it| {
                it.id() == Some(id) && it.library.is_some() && it.code == CodeKind::Native
            })
        };
        for Edition { id, version, hash } in
            self.packs.iter().filter(|it| is_same_game || it.id != Id::BASE)
        {
            if found.registry.edition(id).is_some_and(|it| it.hash != *hash) && !is_library(id) {
                lacking.push(format!(
                    "the pack `{id}` {version}, with other files than the copy that is installed"
                ));
            }
        }
        if lacking.is_empty() { Ok(found.registry) } else { Err(lacking) }
    }
}
