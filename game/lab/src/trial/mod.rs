//! The steps of checking a pack that has loaded. Each may run a plugin's code.

mod behaviour;
mod generator;
mod sample;

use std::fmt;
use std::sync::Arc;

use waydown_content::{Category, Id, Problem, printable};
use waydown_runtime::Registry;

use self::behaviour::try_behaviour;
use self::generator::try_generator;
use crate::{Failure, audit, proofread, run_scenario};

pub enum Trial {
    Behaviour(Category, Id),
    Levels(String),
    /// What only all the packs together, or decoding, can show to be wrong in a pack's files.
    Files(String),
    Scenario(Id),
}

impl fmt::Display for Trial {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&printable(&match self {
            Self::Behaviour(category, id) => format!("the {} `{id}`", category.noun()),
            Self::Levels(pack) => format!("making the levels of `{pack}`"),
            Self::Files(pack) => format!("proofreading the files of `{pack}`"),
            Self::Scenario(id) => format!("the scenario `{id}`"),
        }))
    }
}

impl Trial {
    /// Its behaviours come first, as one that crashes or hangs would spoil the rest.
    pub fn all(registry: &Registry, pack: &str) -> Vec<Self> {
        let behaviours = registry.catalog.behaviours.keys().filter(|(_, id)| id.pack() == pack);
        let scenarios = registry.catalog.scenarios.keys().filter(|id| id.pack() == pack);
        let behaviours = behaviours.map(|(category, id)| Self::Behaviour(*category, id.clone()));
        behaviours
            .chain([Self::Levels(pack.to_owned()), Self::Files(pack.to_owned())])
            .chain(scenarios.cloned().map(Self::Scenario))
            .collect()
    }

    /// The problem of having gone wrong in this way, placed where the trial comes from.
    pub fn blame(&self, registry: &Registry, cause: impl fmt::Display) -> Problem {
        let place_of = |pack: &str| {
            let manifest =
                &registry.catalog.pack(pack).expect("a trial is of a loaded pack").manifest;
            manifest.library.as_ref().map_or(&manifest.place, |(_, place)| place).clone()
        };
        let place = match self {
            Self::Behaviour(_, id) => place_of(id.pack()),
            Self::Levels(pack) | Self::Files(pack) => place_of(pack),
            Self::Scenario(id) => registry.catalog.scenarios[id].layout.place.clone(),
        };
        place.error(cause)
    }

    /// A failure may hold only warnings.
    pub fn run(&self, registry: &Arc<Registry>) -> Result<(), Failure> {
        let problems = match self {
            Self::Behaviour(Category::Generator, id) => {
                try_generator(registry, id).iter().map(|it| self.blame(registry, it)).collect()
            }
            Self::Behaviour(category, id) => try_behaviour(registry, *category, id)
                .iter()
                .map(|it| self.blame(registry, it))
                .collect(),
            Self::Levels(pack) => audit(registry, pack),
            Self::Files(pack) => {
                let images = registry.catalog.pack(pack).map(|it| it.broken_images());
                [images.unwrap_or_default(), proofread(registry, pack)].concat()
            }
            Self::Scenario(id) => return run_scenario(registry, &registry.catalog.scenarios[id]),
        };
        if problems.is_empty() { Ok(()) } else { Err(Failure { problems, story: Vec::new() }) }
    }
}
