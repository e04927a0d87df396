//! From what the player has chosen to the packs and the start of a new game.

use std::path::Path;
use std::sync::Arc;

use waydown_content::{Id, did_you_mean};
use waydown_host::{Home, Loaded, RunPacks};
use waydown_rules::{Setup, Start, StartError};
use waydown_runtime::Registry;
use waydown_saves::SetFile;

use crate::cli::StartArgs;
use crate::failure::Failure;
use crate::kept::{PackSet, Sets};

/// A set's packs, after the campaign's own, or else a phrase for each that is lacking.
pub fn packs_of(
    loaded: &Loaded,
    set: &PackSet,
    campaign: &str,
) -> Result<Arc<Registry>, Vec<String>> {
    let Some(ids) = &set.packs else { return Ok(loaded.registry.clone()) };
    let own = [campaign.to_owned()].into_iter().filter(|it| !ids.contains(it));
    match loaded.for_set(&own.chain(ids.iter().cloned()).collect::<Vec<_>>()) {
        RunPacks { registry, lacking, .. } if lacking.is_empty() => Ok(registry),
        RunPacks { lacking, .. } => Err(lacking),
    }
}

/// Those of `all` that can take part in a run of a campaign.
pub fn taking_part(loaded: &Loaded, all: &Arc<Registry>, campaign: &str) -> Arc<Registry> {
    // With no such campaign every campaign's pack stays, so that the error can name them.
    loaded.narrowed(all, all.catalog.pack(campaign).and_then(|it| it.campaign.as_ref()))
}

/// As [`resolve`], with only the packs that can take part.
pub fn begin(
    loaded: &Loaded,
    home: &Home,
    arguments: &StartArgs,
    seed: u64,
) -> Result<(Arc<Registry>, Start), Failure> {
    let (all, start) = resolve(loaded, home, arguments, seed)?;
    let registry = if arguments.is_trial() {
        loaded.narrowed(&all, None)
    } else {
        taking_part(loaded, &all, start.campaign.as_deref().unwrap_or(Id::BASE))
    };
    Ok((registry, start))
}

/// Every pack of the chosen set, and a start with its options. `seed` is used unless one was chosen.
pub fn resolve(
    loaded: &Loaded,
    home: &Home,
    arguments: &StartArgs,
    seed: u64,
) -> Result<(Arc<Registry>, Start), Failure> {
    let mut start = arguments.to_start(seed);
    let (registry, setup) = match &arguments.set.name_or_file {
        Some(path) if is_set_file(Path::new(path)) => {
            let file = SetFile::read(Path::new(path))?;
            let registry = file.packs_from(loaded).map_err(Failure::Lacking)?;
            start.seed = arguments.seed.unwrap_or(file.seed);
            (start.campaign, start.hero) =
                (start.campaign.or(Some(file.campaign)), start.hero.or(file.hero));
            (registry, file.setup)
        }
        name => {
            let set = match name {
                Some(name) => named_set(home, name)?,
                None => arguments.chosen.clone().unwrap_or_default(),
            };
            let campaign = start.campaign.as_deref().unwrap_or(Id::BASE);
            (packs_of(loaded, &set, campaign).map_err(Failure::Lacking)?, set.setup)
        }
    };
    start.setup = Setup { share: arguments.set.share.unwrap_or(setup.share), ..setup };
    let options = registry.catalog.options();
    for (id, written) in &arguments.set.options {
        let unknown = || {
            format!(
                "no pack has an option `{id}`{}",
                did_you_mean(id, options.iter().map(|it| it.id.as_str()))
            )
        };
        let value = options
            .iter()
            .find(|it| it.id == *id)
            .ok_or_else(unknown)
            .and_then(|it| it.value_of(written));
        start.setup.options.insert(id.clone(), value.map_err(StartError::Unknown)?);
    }
    Ok((registry, start))
}

pub fn is_set_file(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case(SetFile::EXTENSION))
}

fn named_set(home: &Home, name: &str) -> Result<PackSet, StartError> {
    let sets = Sets::open(home);
    sets.named(name).cloned().ok_or_else(|| {
        let hint =
            sets.notice().map_or_else(|| did_you_mean(name, sets.names()), |it| format!(". {it}"));
        StartError::Unknown(format!(
            "you have no set called `{name}`, and a set's file ends in .{}{hint}",
            SetFile::EXTENSION
        ))
    })
}
