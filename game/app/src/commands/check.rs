//! `waydown check`.

use std::io::Write;
use std::path::PathBuf;

use waydown_content::{Id, printable};
use waydown_host::Loaded;
use waydown_lab::{audit, run_scenario};

use crate::failure::Failure;
use crate::packs;

/// `others` are loaded for the packs in `paths` to require, but their scenarios are not run.
pub fn run(out: &mut impl Write, paths: &[PathBuf], others: &[PathBuf]) -> Result<(), Failure> {
    let Loaded { registry, reports } = packs::gather(&[paths, others].concat())?;
    let mut total = 0;
    for report in reports.iter().filter(|report| report.named) {
        let mut problems = report.problems.clone();
        let checked = report
            .id
            .as_deref()
            .filter(|&id| report.loaded() && id != Id::BASE && paths.contains(&report.path));
        problems.extend(checked.map(|id| audit(&registry, id)).unwrap_or_default());
        problems.iter().for_each(|problem| eprintln!("{problem}"));
        let mut errors = problems.iter().filter(|it| it.is_error()).count();

        let scenarios: Vec<_> = registry
            .catalog
            .scenarios
            .values()
            .filter(|it| Some(it.id.pack()) == checked)
            .collect();
        for failure in
            scenarios.iter().filter_map(|scenario| run_scenario(&registry, scenario).err())
        {
            eprintln!("{failure}");
            errors += failure.problems.len();
        }
        if let Some(id) = checked.filter(|_| errors == 0) {
            let passed = match scenarios.len() {
                0 => String::new(),
                1 => ", 1 scenario passed".to_owned(),
                count => format!(", {count} scenarios passed"),
            };
            writeln!(out, "{}: ok{passed}", printable(id))?;
        }
        total += errors;
    }
    if total == 0 { Ok(()) } else { Err(Failure::Problems(total)) }
}
