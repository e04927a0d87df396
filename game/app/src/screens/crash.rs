//! What is asked after a crash.

use std::path::PathBuf;

use waydown_host::Switches;
use waydown_scene::screens::question::Question;

use super::switching;
use crate::context::{Nav, RunKind};

const HEADING: &str = "After a crash";

/// `suspects` are the libraries that were loaded when the game last crashed.
pub fn ask(nav: &mut Nav, suspects: Vec<PathBuf>) {
    let names: Vec<_> =
        suspects.iter().filter_map(|it| it.file_name()).map(|it| it.to_string_lossy()).collect();
    if names.is_empty() {
        return;
    }
    let told = format!(
        "Waydown did not close properly last time, while these ran native code in it: {}.",
        names.join(", ")
    );
    let installed = nav.context.loaded.reports.iter().filter(|it| !it.named && !it.is_off);
    let installed: Vec<PathBuf> =
        installed.map(|it| it.path.clone()).filter(|it| suspects.contains(it)).collect();
    if !installed.is_empty() {
        let question = Question::new(HEADING, [&told, "The Packs screen can turn them on again."])
            .answer("Turn them off", move |nav| turn_off(nav, &installed))
            .way_out("Keep them on");
        nav.open(question);
    } else if nav.context.current.start.is_given() {
        // An author who stops the game from her terminal should not have to answer each time.
        eprintln!("waydown: warning: {}", waydown_content::printable(&told));
    } else {
        nav.open(Question::complaint(HEADING, told));
    }
}

fn turn_off(nav: &mut Nav, libraries: &[PathBuf]) {
    let switched = libraries.iter().try_for_each(|it| Switches::set(&nav.context.home, it, false));
    // A game that has already begun would keep them.
    if nav.context.current.kind != RunKind::Backdrop {
        switching::go_to_title(nav);
    }
    if let Err(cause) = switched {
        nav.open(Question::complaint("They could not be turned off", cause));
    }
}
