//! Running the trials in a child process, since native code may crash or hang.

use std::io::{self, Write};
use std::process::Stdio;
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use waydown_host::Loaded;
use waydown_lab::Trial;

use super::output::{Output, Verdict};
use super::{Request, judge, load, trials_of};
use crate::failure::Failure;
use crate::packs;

const BEHAVIOUR_TIME: Duration = Duration::from_secs(10);
const OTHER_TIME: Duration = Duration::from_secs(30);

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
pub fn run_trials(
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
    // The command has its own end of the pipe, which would keep that open after the child dies.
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
