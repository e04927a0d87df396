//! Loading base, the packs that were named and those that are installed, and then watching them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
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
    reported(gather(named)?)
}

/// The one pack at a path, with its id. Of the installed packs, it takes only what that needs.
pub fn load_one(path: &Path, others: &[PathBuf]) -> Result<(Loaded, String), Failure> {
    let named = with_base(vetter())?.paths([path]).paths(others);
    let loaded = reported(named.installed_if_required(&Home::find()).load())?;
    let ids: Vec<&str> =
        loaded.reports.iter().filter(|it| it.path == path).filter_map(Report::id).collect();
    match ids[..] {
        [id] => Ok((loaded.clone(), id.to_owned())),
        _ => {
            Err(Failure::Input(path.to_owned(), format!("it holds {} packs; name one", ids.len())))
        }
    }
}

fn problems(loaded: &Loaded) -> impl Iterator<Item = &Problem> {
    loaded.reports.iter().flat_map(|report| &report.problems)
}

fn reported(loaded: Loaded) -> Result<Loaded, Failure> {
    for problem in problems(&loaded) {
        eprintln!("{problem}");
    }
    let in_named =
        loaded.reports.iter().filter(|report| report.named).flat_map(|report| &report.problems);
    match in_named.filter(|it| it.is_error()).count() {
        0 => Ok(loaded),
        errors => Err(Failure::Problems(errors)),
    }
}

/// Loads the packs, and again in the background whenever their files change.
pub fn watch(named: Vec<PathBuf>) -> Result<(Loaded, Receiver<Loaded>), Failure> {
    let (watch, (sender, receiver)) = (Watch::new(named.clone(), Home::find()), mpsc::channel());
    let first = load(&named)?;
    thread::spawn(move || follow(watch, &named, &sender));
    Ok((first, receiver))
}

/// As [`watch`], but the installed packs are only found at first, and then loaded in the background.
pub fn watch_in_two_steps(named: Vec<PathBuf>) -> Result<(Loaded, Receiver<Loaded>), Failure> {
    let (watch, (sender, receiver)) = (Watch::new(named.clone(), Home::find()), mpsc::channel());
    let first =
        reported(with_base(vetter())?.paths(&named).installed_if_required(&Home::find()).load())?;
    let earlier = first.clone();
    thread::spawn(move || {
        let all = Loader::after(&earlier).installed(&Home::find()).load();
        let said: BTreeSet<&Problem> = problems(&earlier).collect();
        for problem in problems(&all).filter(|it| !said.contains(it)) {
            eprintln!("{problem}");
        }
        if sender.send(all).is_ok() {
            follow(watch, &named, &sender);
        }
    });
    Ok((first, receiver))
}

fn follow(mut watch: Watch, named: &[PathBuf], sender: &Sender<Loaded>) {
    loop {
        thread::sleep(Watch::INTERVAL);
        if watch.has_changed() && !gather(named).is_ok_and(|it| sender.send(it).is_ok()) {
            return;
        }
    }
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
