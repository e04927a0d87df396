//! Report a problem.

use std::env;

use waydown_saves::ProblemReport;
use waydown_scene::screens::question::Question;

use crate::context::{App, Nav};
use crate::kept::free_path;

pub fn write(nav: &mut Nav) {
    let replay = nav.context.current.saved_replay();
    let App { current, home, .. } = &*nav.context;
    let log = current.run.scene.log().iter().map(|it| format!("{} {}", it.turn, it.text));
    let report = ProblemReport {
        game: &current.run.game,
        replay,
        log: log.chain(current.reload_notices.clone()).collect(),
        private: home
            .path("")
            .map(|it| it.components().collect())
            .into_iter()
            .chain(env::home_dir())
            .collect(),
    };
    let path = free_path(home, "reports", ("problem", "zip"));
    nav.open(match report.write(&path) {
        Ok(()) => {
            let told = "It holds this run's save, its replay, its packs' versions and its log, and nothing else. Send it to the pack's author.";
            Question::new("The report is written", [path.display().to_string(), told.to_owned()]).way_out("OK")
        }
        Err(cause) => Question::complaint("The report was not written", cause),
    });
}
