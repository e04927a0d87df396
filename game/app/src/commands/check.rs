//! `waydown check`. Native code may crash or hang, so with any loaded, the trials run in a child.

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use waydown_content::{Id, printable};
use waydown_host::{Loaded, Report};
use waydown_lab::Trial;

use crate::failure::Failure;
use crate::packs;

const BEHAVIOUR_TIME: Duration = Duration::from_secs(10);
const OTHER_TIME: Duration = Duration::from_secs(30);
/// Starts each line that the child reports on, since a plugin may print lines too.
const VERDICT_PREFIX: &str = "waydown-trial: ";

#[derive(Default, Serialize, Deserialize)]
struct Verdict {
    errors: usize,
    /// Ready to print.
    text: String,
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
    let loaded = packs::gather(&[paths, others].concat(), packs::vetter().afresh())?;
    let problems = loaded.reports.iter().filter(|it| it.named).flat_map(|it| &it.problems);
    let mut total =
        problems.inspect(|problem| eprintln!("{problem}")).filter(|it| it.is_error()).count();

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
        if errors == 0 {
            writeln!(out, "{}: ok{passed}", printable(pack[0].0.0))?;
        }
        total += errors;
    }
    if total == 0 { Ok(()) } else { Err(Failure::Problems(total)) }
}

/// What the child process runs. It prints a line for each trial from `first` on.
pub fn serve(
    out: &mut impl Write,
    paths: &[PathBuf],
    others: &[PathBuf],
    first: usize,
) -> Result<(), Failure> {
    let loaded = packs::gather(&[paths, others].concat(), packs::vetter())?;
    for (_, trial) in trials_of(&loaded, paths).iter().skip(first) {
        writeln!(out, "\n{VERDICT_PREFIX}{}", serde_json::json!(judge(&loaded, trial)))?;
        out.flush()?;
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
    let mut command = Command::new(packs::vetter().program);
    command.args(["check", &format!("--trials-from={}", verdicts.len())]);
    command
        .args(others.iter().flat_map(|it| ["--pack".as_ref(), it.as_os_str()]))
        .arg("--")
        .args(paths);
    let mut child = command
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .map_err(Failure::Child)?;
    let ((sender, receiver), output) = (mpsc::channel(), child.stdout.take());
    thread::spawn(move || {
        let lines =
            output.into_iter().flat_map(|it| BufReader::new(it).split(b'\n')).map_while(Result::ok);
        let mut read = lines.filter_map(|line| {
            serde_json::from_slice::<Verdict>(line.strip_prefix(VERDICT_PREFIX.as_bytes())?).ok()
        });
        read.try_for_each(|verdict| sender.send(verdict))
    });
    while let Some((pack, trial)) = trials.get(verdicts.len()) {
        let limit = if matches!(trial, Trial::Behaviour(..)) { BEHAVIOUR_TIME } else { OTHER_TIME };
        let fate = match receiver.recv_timeout(limit) {
            Ok(verdict) => {
                verdicts.push(verdict);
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
            text: format!("{}\n", trial.blame(&loaded.registry, format!("{trial} {fate}"))),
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
