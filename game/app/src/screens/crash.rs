//! What is asked after a crash.

use std::path::{self, Path};

use waydown_content::printable;
use waydown_host::{Report, Switches};
use waydown_scene::screens::question::Question;

use crate::context::{App, Nav};

const HEADING: &str = "After a crash";

/// Says which library was running when the game died. An author who is trying her own from a
/// terminal is told only there.
pub fn question(app: &App, library: &Path) -> Option<Question<App>> {
    let told = |library: &Path| {
        printable(&format!(
            "Last time, Waydown crashed or hung while the code of {} was running.",
            library.display()
        ))
    };
    eprintln!("waydown: warning: {}", told(library));
    let told = told(library.file_name().unwrap_or_default().as_ref());
    let has_it =
        |it: &&Report| it.library.iter().any(|it| path::absolute(it).is_ok_and(|it| it == library));
    let installed = app.loaded.reports.iter().filter(|it| !it.named && !it.is_off).find(has_it);
    let Some(pack) = installed.cloned() else {
        return (!app.current.start.is_given()).then(|| Question::complaint(HEADING, told));
    };
    let meaning =
        "Turning it off keeps it out of new games. A run that began with it still loads it.";
    let question = Question::new(HEADING, [&told, meaning]).way_out("Keep it on");
    Some(question.answer("Turn it off", move |nav| turn_off(nav, &pack)))
}

fn turn_off(nav: &mut Nav, pack: &Report) {
    match Switches::set(&nav.context.home, pack, false) {
        Ok(()) => nav.context.reload_installed_packs(),
        Err(cause) => nav.open(Question::complaint("It could not be turned off", cause)),
    }
}
