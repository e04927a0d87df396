//! A game in play. Each submodule adds one of its systems.

mod bout;
mod combat;
mod contact;
mod descent;
mod effects;
mod explore;
mod health;
mod hooks;
mod inventory;
mod narration;
mod reload;
mod restore;
mod sanity;
mod snapshot;
mod spawning;
mod start;
mod statuses;
mod turn;

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::sync::Arc;

pub use bout::Bout;
pub use combat::Odds;
pub use explore::{Errand, Route};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
pub use snapshot::Snapshot;
pub use start::{Begin, Start, StartError};
use waydown_content::{Campaign, Catalog, Pack};
use waydown_host::Registry;
use waydown_plugin::ThingId;

use crate::mind::{Chance, Failure, Mind};
use crate::paths::Paths;
use crate::{Event, World};

pub struct Game {
    registry: Arc<Registry>,
    /// Always has a campaign.
    campaign_pack: Arc<Pack>,
    world: World,
    run: Run,
    /// In cells so that queries, such as the odds on screen, need only `&self`.
    minds: RefCell<FxHashMap<ThingId, Mind>>,
    paths: RefCell<Paths>,
    search: RefCell<explore::Search>,
    /// Failures that have not been reported yet.
    failures: RefCell<Vec<Failure>>,
    events: Vec<Event>,
    warnings: Vec<String>,
    chain: hooks::Chain,
    descending: bool,
}

/// State that behaviours cannot see.
#[derive(Clone, Serialize, Deserialize)]
struct Run {
    campaign: String,
    /// Whether the campaign's next level follows this one. A room or level played alone ends at its exit.
    goes_on: bool,
    chance: Chance,
    guide: Option<ThingId>,
    /// Spawns are refused past this many things.
    most_things: usize,
    /// Behaviours that failed, by what they are and their id.
    disabled: BTreeSet<String>,
    /// What last hurt the hero: a thing's name, or else a kind of damage.
    last_harm: String,
}

impl Game {
    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn registry(&self) -> &Arc<Registry> {
        &self.registry
    }

    pub fn catalog(&self) -> &Catalog {
        &self.registry.catalog
    }

    pub fn campaign(&self) -> &Campaign {
        self.campaign_pack.campaign.as_ref().expect("only a pack with a campaign is chosen")
    }

    /// The id of the pack whose campaign this is.
    pub fn campaign_id(&self) -> &str {
        &self.run.campaign
    }

    /// What last hurt the hero: a thing's name, or else a kind of damage.
    pub fn last_harm(&self) -> &str {
        &self.run.last_harm
    }

    /// What packs have done wrong in this game, each once.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    fn assemble(registry: Arc<Registry>, campaign_pack: Arc<Pack>, world: World, run: Run) -> Self {
        Self {
            registry,
            campaign_pack,
            world,
            run,
            minds: RefCell::default(),
            paths: RefCell::default(),
            search: RefCell::default(),
            failures: RefCell::default(),
            events: Vec::new(),
            warnings: Vec::new(),
            chain: hooks::Chain::default(),
            descending: false,
        }
    }
}
