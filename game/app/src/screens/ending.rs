//! The end of a run or a lesson. It lies over the dungeon, so closing it shows the next game.

use waydown_content::Outcome;
use waydown_rules::Tone;
use waydown_saves::{Listing, Summary};
use waydown_scene::Input;
use waydown_scene::interface::Menu;
use waydown_scene::screens::dialog_menu::DialogMenu;
use waydown_scene::screens::ending;
use waydown_scene::screens::log::Log;
use waydown_scene::widgets::Dialog;

use super::{fate, problem_report, switching};
use crate::context::{App, Nav, RunKind};

const PAST_RUNS_SHOWN: usize = 5;

pub fn screen() -> DialogMenu<App> {
    let contents = |app: &App| match app.current.kind {
        RunKind::Lesson => of_lesson(app),
        _ => of_run(app),
    };
    DialogMenu::new(contents).on_back(switching::go_to_title)
}

fn play_again(nav: &mut Nav) {
    switching::another_game(nav, |nav| nav.close());
}

fn of_run(app: &App) -> (Dialog, Menu<App>) {
    let menu = Menu::default()
        .button("Play again", play_again)
        .button("Read the log", |nav| nav.open(Log::default()))
        .button("Title", switching::go_to_title)
        .button_if(app.current.run.is_outdated, "Restart", |nav| nav.pass(Input::Restart))
        .button("Report a problem", problem_report::write);
    (Dialog { table: past_runs(&app.runs), ..ending::dialog(&app.current.run) }, menu)
}

fn of_lesson(app: &App) -> (Dialog, Menu<App>) {
    let is_won = app.current.run.game.world().outcome == Outcome::Won;
    let menu = Menu::default()
        .button_if(!is_won, "Try again", |nav| switching::lesson(nav, |nav| nav.close()))
        .button("New game", play_again)
        .button("Title", switching::go_to_title);
    if !is_won {
        return (ending::dialog(&app.current.run), menu);
    }
    let told = ["You know all that you need. The real dungeon is different every time."];
    (Dialog { tone: Tone::Story, ..Dialog::new("Well done!", told) }, menu)
}

/// The last few that had ended when this one began.
fn past_runs(runs: &[Listing]) -> Vec<(String, String, Tone)> {
    let ended = runs.iter().filter(|it| !fate::is_unfinished(it));
    let line = |run: &Listing| {
        let Summary { depth, turn, seed, .. } = run.summary.as_ref().ok()?;
        let (fate, tone) = fate::of(run);
        Some((fate, format!("depth {depth}, turn {turn}, seed {seed}"), tone))
    };
    let lines: Vec<_> = ended.filter_map(line).take(PAST_RUNS_SHOWN).collect();
    let heading = lines.first().map(|_| ("Past runs".to_owned(), String::new(), Tone::Plain));
    heading.into_iter().chain(lines).collect()
}
