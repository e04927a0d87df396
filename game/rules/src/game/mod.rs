//! A game in play. Each submodule adds one of its systems.

mod action;
mod catching;
mod combat;
mod commands;
mod contact;
mod damage;
mod delivery;
mod descent;
mod effects;
mod exposure;
mod falling;
mod guide;
mod health;
mod hearing;
mod hooks;
mod identifying;
mod intent;
mod interception;
mod inventory;
mod looks;
mod loot;
mod perception;
mod peril;
mod prompts;
mod prowess;
mod reactions;
mod reload;
mod restore;
mod safeguards;
mod saving;
mod secrets;
mod spawning;
mod staged_fight;
mod start;
mod statuses;
mod teleporting;
mod terrain;
mod tracing;
mod transforming;
mod turn;
mod using;
mod variables;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

pub use catching::Catch;
pub use combat::{EVEN_HIT, Odds, SPEED_WORTH};
pub use intent::{Intent, Plan};
pub(crate) use prompts::MOST_PROMPTS;
pub use prowess::Prowess;
pub use staged_fight::StagedFight;
pub use start::{Arrival, Begin, Start, StartError};
pub use variables::Quest;
use waydown_content::{Campaign, Catalog, Command, Pack};
use waydown_plugin::ThingId;
use waydown_runtime::Registry;

use crate::behaviours::{Behaviours, Surroundings};
use crate::narration::Narrator;
use crate::run::Run;
use crate::{Explorer, Story, World};

/// No method that takes `&self` can alter a game, whatever a behaviour does when it is asked.
pub struct Game {
    registry: Arc<Registry>,
    /// Always has a campaign.
    campaign_pack: Arc<Pack>,
    world: World,
    run: Run,
    behaviours: Behaviours,
    narrator: Narrator,
    chain: hooks::Chain,
    /// The monster whose action is being played.
    acting: Option<ThingId>,
    /// The hero's command, while it is being obeyed and before any time has passed.
    command: Option<Command>,
    /// The reactions that wait for the action to end.
    sparks: VecDeque<reactions::Spark>,
    /// Those whom terrain has already harmed in this round.
    exposed: BTreeSet<ThingId>,
    /// The ids that this command's effects were to make, which a full tile or a terrain may leave unused.
    promised: BTreeSet<ThingId>,
    /// The answers of [`prowess`](Self::prowess) since the last command, as each takes a copy of the game.
    trials: RefCell<BTreeMap<Option<ThingId>, Option<Prowess>>>,
}

impl Game {
    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn explorer(&self) -> Explorer<'_> {
        Explorer::new(&self.world).heading_for(self.run.branch)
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

    pub fn story(&self) -> &Story {
        &self.run.story
    }

    /// What packs have done wrong in this game, each once.
    pub fn warnings(&self) -> &[String] {
        self.narrator.warnings()
    }

    fn surroundings(&self) -> Surroundings<'_> {
        Surroundings { world: &self.world, catalog: self.catalog(), campaign: &self.campaign_pack }
    }

    fn assemble(registry: Arc<Registry>, campaign_pack: Arc<Pack>, world: World, run: Run) -> Self {
        Self {
            registry,
            campaign_pack,
            world,
            run,
            behaviours: Behaviours::default(),
            narrator: Narrator::default(),
            chain: hooks::Chain::default(),
            acting: None,
            command: None,
            sparks: VecDeque::new(),
            exposed: BTreeSet::new(),
            promised: BTreeSet::new(),
            trials: RefCell::default(),
        }
    }
}
