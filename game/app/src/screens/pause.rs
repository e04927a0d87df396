//! The menu that Back opens in the dungeon.

use waydown_scene::Input;
use waydown_scene::interface::Menu;
use waydown_scene::screens::dialog_menu::DialogMenu;
use waydown_scene::screens::ending::summary;
use waydown_scene::screens::help::Help;
use waydown_scene::screens::journal::Journal;
use waydown_scene::widgets::Dialog;

use super::bestiary::Bestiary;
use super::settings::SettingsList;
use super::{leaving, problem_report, switching};
use crate::context::App;

pub fn screen() -> DialogMenu<App> {
    DialogMenu::new(contents)
}

fn contents(app: &App) -> (Dialog, Menu<App>) {
    let fate = match app.current.saving_notice() {
        Some(trouble) => trouble,
        None if app.current.is_saved() => "This run saves itself. Continue brings you back.".into(),
        None => "This is only a trial, and is not saved.".into(),
    };
    let menu = Menu::<App>::default()
        .button("Resume", |nav| nav.close())
        .button_if(app.current.run.is_outdated, "Restart", |nav| nav.pass(Input::Restart))
        .button("Settings", |nav| nav.open(SettingsList::default()))
        .button_if(!app.current.run.game.quests().is_empty(), "Journal", |nav| {
            nav.open(Journal::default())
        })
        .button("Bestiary", |nav| nav.open(Bestiary::default()))
        .button("How to play", |nav| nav.open(Help::default()))
        .button("Report a problem", problem_report::write)
        .button("Title", |nav| leaving::save_and(nav, switching::go_to_title))
        .button("Quit", leaving::quit);
    (Dialog::new("Paused", [summary(&app.current.run), fate]), menu)
}
