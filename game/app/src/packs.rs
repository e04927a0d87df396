//! Loading base, the packs that were named and those that are installed, and then watching them.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use waydown_content::{Id, Problem, printable};
use waydown_host::{Home, Library, Loaded, Loader, Report, Vetter, Watch};

use crate::failure::Failure;

pub fn vetter() -> Vetter {
    Vetter::this_program().remembering_in(&Home::find())
}

pub fn with_base(vetter: Vetter) -> Result<Loader, Failure> {
    Ok(Loader::new(vetter).library(Id::BASE, Library::linked(waydown_base::plugin())?))
}

fn gather(named: &[PathBuf]) -> Result<Loaded, Failure> {
    Ok(with_base(vetter())?.paths(named).installed(&Home::find()).load())
}

/// Prints every problem. One in a named pack is a failure; a broken installed pack is skipped.
pub fn load(named: &[PathBuf]) -> Result<Loaded, Failure> {
    let loaded = gather(named)?;
    loaded
        .reports
        .iter()
        .flat_map(|report| &report.problems)
        .for_each(|problem| eprintln!("{problem}"));
    let in_named =
        loaded.reports.iter().filter(|report| report.named).flat_map(|report| &report.problems);
    match in_named.filter(|it| it.is_error()).count() {
        0 => Ok(loaded),
        errors => Err(Failure::Problems(errors)),
    }
}

/// Loads the packs, and again in the background whenever their files change.
pub fn watch(named: Vec<PathBuf>) -> Result<(Loaded, Receiver<Loaded>), Failure> {
    let (mut watch, (sender, receiver)) =
        (Watch::new(named.clone(), Home::find()), mpsc::channel());
    let first = load(&named)?;
    thread::spawn(move || {
        loop {
            thread::sleep(Watch::INTERVAL);
            if watch.has_changed() && !gather(&named).is_ok_and(|it| sender.send(it).is_ok()) {
                return;
            }
        }
    });
    Ok((first, receiver))
}

/// A line for each pack that was skipped.
pub fn warnings(loaded: &Loaded) -> Vec<String> {
    loaded.reports.iter().filter_map(skipped).collect()
}

/// As [`warnings`], but for the window, which asks about native code.
pub fn notices(loaded: &Loaded) -> Vec<String> {
    loaded.reports.iter().filter(|it| it.untrusted.is_none()).filter_map(skipped).collect()
}

fn skipped(report: &Report) -> Option<String> {
    notice(report, "was skipped")
}

/// A line about a pack's first error, if it has one.
pub fn notice(report: &Report, fate: &str) -> Option<String> {
    let first = report.problems.iter().find(|it| it.is_error())?;
    Some(format!("The pack {} {fate}. {}", file_name(report), shortened(report, first)))
}

pub fn file_name(report: &Report) -> String {
    printable(&report.path.file_name().unwrap_or(report.path.as_os_str()).to_string_lossy())
}

/// The problem without the path of the folder that the pack is in, to fit on screen.
pub fn shortened(report: &Report, problem: &Problem) -> Problem {
    let folder = report
        .path
        .parent()
        .map(|it| it.join("").to_string_lossy().into_owned())
        .unwrap_or_default();
    let mut problem = problem.clone();
    problem.place.file =
        problem.place.file.strip_prefix(&folder).unwrap_or(&problem.place.file).into();
    problem
}
