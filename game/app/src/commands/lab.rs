//! `waydown sim`, `arena` and `survey`.

use std::io::{self, Write};
use std::sync::Arc;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;
use waydown_content::{Campaign, Category, Id, printable};
use waydown_host::{Home, Loaded};
use waydown_lab::{
    Arena, Fighter, Incident, LabError, Progress, Sim, Style, Survey, typical_arrival,
};
use waydown_rules::{Game, Start, StartError};
use waydown_runtime::Registry;

use super::json::print_json;
use super::tables;
use crate::choosing;
use crate::cli::{LabArgs, SetArgs, USUAL_SEED};
use crate::failure::Failure;

pub fn sim(
    out: &mut impl Write,
    loaded: &Loaded,
    set: SetArgs,
    runs: u64,
    style: Style,
    options: &LabArgs,
) -> Result<(), Failure> {
    let (all, start) =
        choosing::resolve(loaded, &Home::find(), &options.with_set(set), USUAL_SEED)?;
    let registry =
        &choosing::taking_part(loaded, &all, start.campaign.as_deref().unwrap_or(Id::BASE));
    Game::campaign_of(registry, &start)?;
    let sim = on_threads(options, runs, |tick| Sim::run(registry, &start, style, runs, tick))?;
    report(out, options, &sim, &sim.incidents, &tables::sim(&sim))
}

pub fn survey(
    out: &mut impl Write,
    registry: &Arc<Registry>,
    levels: u64,
    options: &LabArgs,
) -> Result<(), Failure> {
    let (start, campaign) = start(registry, options)?;
    let depths: Vec<u32> =
        options.depth.map_or((1..=campaign.levels.depths()).collect(), |it| vec![it]);
    let survey = on_threads(options, levels, |tick| {
        Survey::run(
            registry,
            &campaign,
            (&depths, options.branch.map(|_| start.branch)),
            start.seed,
            levels,
            tick,
        )
    })?;
    report(out, options, &survey, &survey.incidents, &tables::survey(&survey))
}

pub fn arena(
    out: &mut impl Write,
    registry: &Arc<Registry>,
    written: [&str; 2],
    fights: u64,
    options: &LabArgs,
) -> Result<(), Failure> {
    let (start, campaign) = start(registry, options)?;
    let kind = |written: &str| match registry.catalog.resolve_anywhere(Category::Thing, written) {
        Err(_) if written == "hero" => Ok(campaign.hero.id.clone()),
        Ok(id) if !registry.catalog.kinds[&id].takes_up_tile() => Err(LabError::CannotFight(id)),
        other => other.map_err(|it| StartError::Unknown(it).into()),
    };
    let kinds: [Id; 2] = [kind(written[0])?, kind(written[1])?];
    // The bot plays the hero, whichever way round she was named.
    let is_swapped = kinds[1] == campaign.hero.id && kinds[0] != campaign.hero.id;
    let (first, second) = (&kinds[usize::from(is_swapped)], &kinds[usize::from(!is_swapped)]);
    let hero =
        || typical_arrival(registry, &start, options.depth.unwrap_or(1), &Progress::default());
    let mut result = on_threads(options, fights, |tick| {
        let first = if *first == campaign.hero.id {
            Fighter::Hero(hero()?)
        } else {
            Fighter::Monster(first.clone().into())
        };
        let arena = Arena {
            registry: registry.clone(),
            campaign: start.campaign.clone(),
            first,
            second: second.clone().into(),
        };
        arena.run(start.seed, fights, tick).map_err(LabError::from)
    })??;
    if is_swapped {
        result.wins.reverse();
        result.win_rate.reverse();
        result.damage_taken.reverse();
    }
    let mut json = serde_json::json!(result);
    json["fighters"] = serde_json::json!(kinds);
    report(out, options, &json, &result.incidents, &tables::arena(&kinds, &result))
}

/// Refuses an unknown campaign or depth at once, and not in every game.
pub(super) fn start(
    registry: &Arc<Registry>,
    options: &LabArgs,
) -> Result<(Start, Campaign), StartError> {
    let start = options.to_start();
    let campaign = Game::campaign_of(registry, &start)?;
    Ok((start, campaign))
}

/// Runs `work` on the chosen number of threads, with a progress bar if standard error is a terminal.
pub(super) fn on_threads<T: Send>(
    options: &LabArgs,
    steps: u64,
    work: impl FnOnce(&(dyn Fn() + Sync)) -> T + Send,
) -> Result<T, Failure> {
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(options.threads.unwrap_or(0).into()).build();
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left")
        .expect("the template is fixed");
    let bar = ProgressBar::new(steps).with_style(style).with_finish(ProgressFinish::AndClear);
    Ok(pool.map_err(|it| Failure::Child(io::Error::other(it)))?.install(|| work(&|| bar.inc(1))))
}

pub(super) fn report(
    out: &mut impl Write,
    options: &LabArgs,
    result: &impl Serialize,
    incidents: &[Incident],
    table: &[String],
) -> Result<(), Failure> {
    for incident in incidents {
        eprintln!("seed {}: {}", incident.seed, printable(&incident.cause));
    }
    if options.json {
        return Ok(print_json(out, serde_json::to_string_pretty(result))?);
    }
    Ok(table.iter().try_for_each(|line| writeln!(out, "{}", printable(line)))?)
}
