//! `waydown check`. Native code may crash or hang, so with any loaded, the trials run in a child.

mod builds;
mod output;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use output::{Output, Verdict};
use waydown_content::{Id, did_you_mean, printable, yaml_stem};
use waydown_host::{Home, Loaded, Report, Vetter};
use waydown_lab::Trial;

use crate::failure::Failure;
use crate::packs;

const BEHAVIOUR_TIME: Duration = Duration::from_secs(10);
const OTHER_TIME: Duration = Duration::from_secs(30);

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
    let mut total = problems
        .chain(aborting.values())
        .inspect(|problem| eprintln!("{problem}"))
        .filter(|it| it.is_error())
        .count();

    let trials = trials_of(&loaded, request)?;
    let mut verdicts = Vec::new();
    while let Some((_, trial)) = trials.get(verdicts.len()) {
        if loaded.reports.iter().any(|it| it.is_native) {
            try_in_child(&loaded, &trials, request, &mut verdicts)?;
        } else {
            verdicts.push(judge(&loaded, trial));
        }
    }
    let judged: Vec<_> = trials.iter().zip(verdicts).collect();
    for pack in judged.chunk_by(|((a, _), _), ((b, _), _)| a == b) {
        pack.iter().for_each(|(_, verdict)| eprint!("{}", verdict.text));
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

/// What the child process runs. It sends a verdict once it has loaded, and one for each trial from
/// `first` on.
pub fn serve(out: &mut impl Write, request: Request, first: usize) -> Result<(), Failure> {
    let loaded = load(request, packs::vetter())?;
    Verdict::default().send(out)?;
    for (_, trial) in trials_of(&loaded, request)?.iter().skip(first) {
        judge(&loaded, trial).send(out)?;
    }
    Ok(())
}

/// Adds verdicts until every trial has one, or the child crashes or hangs.
fn try_in_child(
    loaded: &Loaded,
    trials: &[(&str, Trial)],
    Request { paths, others, scenario, prefers_modules }: Request,
    verdicts: &mut Vec<Verdict>,
) -> Result<(), Failure> {
    let mut command = packs::vetter().command();
    command.args(["check", &format!("--trials-from={}", verdicts.len())]);
    command
        .args(scenario.map(|it| format!("--scenario={it}")))
        .args(prefers_modules.then_some("--prefers-modules"))
        .args(others.iter().flat_map(|it| ["--pack".as_ref(), it.as_os_str()]))
        .arg("--")
        .args(paths);
    // One pipe for both, so that each print comes before the verdict of its own trial.
    let (reader, writer) = io::pipe().map_err(Failure::Child)?;
    command.stdin(Stdio::null()).stdout(writer.try_clone().map_err(Failure::Child)?).stderr(writer);
    let mut child = command.spawn().map_err(Failure::Child)?;
    // It holds the pipe open.
    drop(command);
    let mut output = Output::read(reader);
    // What libraries print as they load has been shown by this process.
    let started = output.next_verdict(OTHER_TIME).map(|_| drop(output.take_printed()));
    while let Some((pack, trial)) = trials.get(verdicts.len()) {
        let limit = if matches!(trial, Trial::Behaviour(..)) { BEHAVIOUR_TIME } else { OTHER_TIME };
        let verdict = started.and_then(|()| output.next_verdict(limit));
        let printed = match output.take_printed() {
            lines if lines.is_empty() => lines,
            lines => format!("{trial} printed:\n{lines}"),
        };
        let fate = match verdict {
            Ok(verdict) => {
                verdicts.push(Verdict { text: verdict.text + &printed, ..verdict });
                continue;
            }
            Err(RecvTimeoutError::Timeout) => {
                format!("hung: it had not finished after {} seconds", limit.as_secs())
            }
            Err(RecvTimeoutError::Disconnected) => {
                format!("crashed ({})", child.kill().and(child.wait()).map_err(Failure::Child)?)
            }
        };
        verdicts.push(Verdict {
            errors: 1,
            text: format!(
                "{}\n{printed}",
                trial.blame(&loaded.registry, format!("{trial} {fate}"))
            ),
        });
        // The pack's levels and scenarios are skipped, since they would crash or hang too.
        let skipped = trials[verdicts.len()..]
            .iter()
            .take_while(|(own, it)| own == pack && !matches!(it, Trial::Behaviour(..)));
        verdicts.extend(skipped.map(|_| Verdict::default()));
        break;
    }
    child.kill().and(child.wait()).map(drop).map_err(Failure::Child)
}
