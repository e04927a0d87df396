//! `waydown check`. Native code may crash or hang, so with any loaded, the trials run in a child.

mod builds;
mod child;
mod output;

use std::io::Write;
use std::path::{Path, PathBuf};

pub use child::serve;
use output::Verdict;
use waydown_content::{Id, did_you_mean, printable, yaml_stem};
use waydown_host::{Home, Loaded, Report, Vetter};
use waydown_lab::Trial;

use crate::failure::Failure;
use crate::packs;

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub paths: &'a [PathBuf],
    /// Loaded for the packs in `paths` to require, but not tried.
    pub others: &'a [PathBuf],
    /// The one trial to run, as the user typed its id.
    pub scenario: Option<&'a str>,
    /// Whether a pack that holds both builds is tried as a module.
    pub prefers_modules: bool,
}

/// Of the installed packs it takes only what these require, so that no other changes the result.
fn load(request: Request, vetter: Vetter) -> Result<Loaded, Failure> {
    let loader = packs::with_base(vetter)?.preferring_modules(request.prefers_modules);
    let named = loader.paths(request.paths).paths(request.others);
    Ok(named.installed_if_required(&Home::find()).load())
}

/// The packs to try, with their trials.
fn trials_of<'a>(loaded: &'a Loaded, request: Request) -> Result<Vec<(&'a str, Trial)>, Failure> {
    let is_tried = |it: &&Report| it.loaded() && request.paths.contains(&it.path);
    let ids =
        loaded.reports.iter().filter(is_tried).filter_map(Report::id).filter(|&id| id != Id::BASE);
    let mut trials: Vec<_> = ids
        .flat_map(|id| Trial::all(&loaded.registry, id).into_iter().map(move |it| (id, it)))
        .collect();
    // With no trials, no pack has loaded, and that is the error to show.
    let Some(written) = request.scenario.filter(|_| !trials.is_empty()) else { return Ok(trials) };
    let name =
        Path::new(written).file_name().and_then(|it| yaml_stem(it.to_str()?)).unwrap_or(written);
    let scenario =
        |trial: &Trial| if let Trial::Scenario(id) = trial { Some(id.clone()) } else { None };
    let known: Vec<Id> = trials.iter().filter_map(|(_, it)| scenario(it)).collect();
    trials
        .retain(|(_, it)| scenario(it).is_some_and(|id| [id.as_str(), id.name()].contains(&name)));
    if trials.is_empty() {
        let hint = did_you_mean(name, known.iter().map(Id::name));
        return Err(Failure::Input(
            request.paths[0].clone(),
            format!("it has no scenario `{name}`{hint}"),
        ));
    }
    Ok(trials)
}

fn judge(loaded: &Loaded, trial: &Trial) -> Verdict {
    trial.run(&loaded.registry).err().map_or(Verdict::default(), |failure| Verdict {
        errors: failure.problems.iter().filter(|it| it.is_error()).count(),
        text: format!("{failure}\n"),
    })
}

pub fn run(out: &mut impl Write, request: Request) -> Result<(), Failure> {
    let loaded = load(request, packs::vetter().afresh())?;
    let aborting = loaded.aborting_libraries();
    let problems = loaded.reports.iter().filter(|it| it.named).flat_map(|it| &it.problems);
    let mut total = 0;
    for problem in problems.chain(aborting.values()) {
        eprintln!("{problem}");
        total += usize::from(problem.is_error());
    }

    let trials = trials_of(&loaded, request)?;
    let mut verdicts = Vec::new();
    while let Some((_, trial)) = trials.get(verdicts.len()) {
        if loaded.reports.iter().any(|it| it.is_native) {
            child::run_trials(&loaded, &trials, request, &mut verdicts)?;
        } else {
            verdicts.push(judge(&loaded, trial));
        }
    }
    let judged: Vec<_> = trials.iter().zip(verdicts).collect();
    for pack in judged.chunk_by(|((a, _), _), ((b, _), _)| a == b) {
        for (_, verdict) in pack {
            eprint!("{}", verdict.text);
        }
        let errors: usize = pack.iter().map(|(_, verdict)| verdict.errors).sum();
        let passed =
            match pack.iter().filter(|((_, trial), _)| matches!(trial, Trial::Scenario(_))).count()
            {
                0 => String::new(),
                1 => ", 1 scenario passed".to_owned(),
                count => format!(", {count} scenarios passed"),
            };
        let id = pack[0].0.0;
        if errors == 0 && !aborting.contains_key(id) {
            let build = if request.prefers_modules { ", as a module" } else { "" };
            writeln!(out, "{}: ok{passed}{build}", printable(id))?;
        }
        total += errors;
    }
    let tried = || loaded.reports.iter().filter(|it| request.paths.contains(&it.path));
    for note in tried().filter_map(builds::note) {
        eprintln!("{note}");
    }
    if total > 0 {
        return Err(Failure::Problems(total));
    }
    let paths: Vec<_> =
        tried().filter(|it| builds::has_untried_module(it)).map(|it| it.path.clone()).collect();
    if paths.is_empty() || request.prefers_modules {
        return Ok(());
    }
    let others = &[request.paths, request.others].concat();
    run(out, Request { paths: &paths, others, prefers_modules: true, ..request })
}
