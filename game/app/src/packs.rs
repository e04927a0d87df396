//! Loading base, the packs that were named, and those that are installed.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use waydown_content::{Id, Problem};
use waydown_host::{Home, Library, Loaded, Loader, Registry, Report, Vetter};

use crate::failure::Failure;

pub struct Packs {
    pub registry: Arc<Registry>,
    /// A line for each installed pack that was skipped.
    pub notices: Vec<String>,
    /// Where each pack that loaded came from.
    pub in_use: BTreeSet<PathBuf>,
}

impl From<Loaded> for Packs {
    fn from(Loaded { registry, reports }: Loaded) -> Self {
        let notices = reports.iter().filter_map(|it| notice(it, "was skipped")).collect();
        let in_use = reports.into_iter().filter(Report::loaded).map(|it| it.path).collect();
        Self { registry, notices, in_use }
    }
}

pub fn gather(named: &[PathBuf]) -> Result<Loaded, Failure> {
    let base = Library::linked(waydown_base::plugin())?;
    Ok(Loader::new(Vetter::this_program())
        .library(Id::BASE, base)
        .paths(named)
        .installed(&Home::find().pack_folders())
        .load())
}

/// Prints every problem. One in a named pack is a failure; a broken installed pack is skipped.
pub fn load(named: &[PathBuf]) -> Result<Packs, Failure> {
    let Loaded { registry, reports } = gather(named)?;
    reports.iter().flat_map(|report| &report.problems).for_each(|problem| eprintln!("{problem}"));
    let errors = reports
        .iter()
        .filter(|report| report.named)
        .flat_map(|report| &report.problems)
        .filter(|it| it.is_error())
        .count();
    if errors > 0 {
        return Err(Failure::Problems(errors));
    }
    Ok(Loaded { registry, reports }.into())
}

/// A line about a pack's first error, if it has one.
pub fn notice(report: &Report, fate: &str) -> Option<String> {
    let first = report.problems.iter().find(|it| it.is_error())?;
    // The way to the packs folder is long, and the same for all.
    let folder = report
        .path
        .parent()
        .map(|it| it.join("").to_string_lossy().into_owned())
        .unwrap_or_default();
    let mut place = first.place.clone();
    place.file = place.file.strip_prefix(&folder).unwrap_or(&place.file).into();
    let name = waydown_content::printable(&report.path.file_name()?.to_string_lossy());
    Some(format!("The pack {name} {fate}. {}", Problem { place, ..first.clone() }))
}
