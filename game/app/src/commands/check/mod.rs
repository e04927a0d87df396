//! `waydown check`. Native code may crash or hang, so with any loaded, the trials run in a child.

mod output;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::Stdio;
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use output::{Output, Verdict};
use waydown_content::{Id, printable};
use waydown_host::{Home, Loaded, Report, Vetter};
use waydown_lab::Trial;

use crate::failure::Failure;
use crate::packs;

const BEHAVIOUR_TIME: Duration = Duration::from_secs(10);
const OTHER_TIME: Duration = Duration::from_secs(30);

/// Of the installed packs it takes only what these require, so that no other changes the result.
fn load(paths: &[PathBuf], others: &[PathBuf], vetter: Vetter) -> Result<Loaded, Failure> {
    let named = packs::with_base(vetter)?.paths(paths).paths(others);
    Ok(named.installed_if_required(&Home::find()).load())
}

/// The packs to try, with their trials.
fn trials_of<'a>(loaded: &'a Loaded, paths: &[PathBuf]) -> Vec<(&'a str, Trial)> {
    let is_tried = |it: &&Report| it.loaded() && paths.contains(&it.path);
    let ids =
        loaded.reports.iter().filter(is_tried).filter_map(Report::id).filter(|&id| id != Id::BASE);
    ids.flat_map(|id| Trial::all(&loaded.registry, id).into_iter().map(move |it| (id, it)))
        .collect()
}

fn judge(loaded: &Loaded, trial: &Trial) -> Verdict {
    trial.run(&loaded.registry).err().map_or(Verdict::default(), |failure| Verdict {
        errors: failure.problems.iter().filter(|it| it.is_error()).count(),
        text: format!("{failure}\n"),
    })
}

/// `others` are loaded for the packs in `paths` to require, but are not tried.
pub fn run(out: &mut impl Write, paths: &[PathBuf], others: &[PathBuf]) -> Result<(), Failure> {
    let loaded = load(paths, others, packs::vetter().afresh())?;
    let aborting = loaded.aborting_libraries();
    let problems = loaded.reports.iter().filter(|it| it.named).flat_map(|it| &it.problems);
    let mut total = problems
        .chain(aborting.values())
        .inspect(|problem| eprintln!("{problem}"))
        .filter(|it| it.is_error())
        .count();

    let trials = trials_of(&loaded, paths);
    let mut verdicts = Vec::new();
    while let Some((_, trial)) = trials.get(verdicts.len()) {
        if loaded.reports.iter().any(|it| it.is_native) {
            try_in_child(&loaded, &trials, (paths, others), &mut verdicts)?;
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
            writeln!(out, "{}: ok{passed}", printable(id))?;
        }
        total += errors;
    }
    if total == 0 { Ok(()) } else { Err(Failure::Problems(total)) }
}

/// What the child process runs. It sends a verdict once it has loaded, and one for each trial from
/// `first` on.
pub fn serve(
    out: &mut impl Write,
    paths: &[PathBuf],
    others: &[PathBuf],
    first: usize,
) -> Result<(), Failure> {
    let loaded = load(paths, others, packs::vetter())?;
    Verdict::default().send(out)?;
    for (_, trial) in trials_of(&loaded, paths).iter().skip(first) {
        judge(&loaded, trial).send(out)?;
    }
    Ok(())
}

/// Adds verdicts until every trial has one, or the child crashes or hangs.
fn try_in_child(
    loaded: &Loaded,
    trials: &[(&str, Trial)],
    (paths, others): (&[PathBuf], &[PathBuf]),
    verdicts: &mut Vec<Verdict>,
) -> Result<(), Failure> {
    let mut command = packs::vetter().command();
    command.args(["check", &format!("--trials-from={}", verdicts.len())]);
    command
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
