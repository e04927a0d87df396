//! Choosing the campaign of a new game.

use waydown_content::{Id, Pack};
use waydown_scene::interface::Menu;
use waydown_scene::screens::dialog_menu::DialogMenu;
use waydown_scene::widgets::Dialog;

use super::new_game::NewGame;
use crate::context::{App, Nav};

/// Goes on to the choice of hero, and first asks which campaign if there are several.
pub fn choose(nav: &mut Nav) {
    if with_campaigns(nav.context).count() > 1 {
        nav.open(DialogMenu::new(contents));
    } else {
        nav.open(NewGame::new(Id::BASE));
    }
}

fn with_campaigns(app: &App) -> impl Iterator<Item = &Pack> {
    app.loaded
        .registry
        .catalog
        .packs
        .iter()
        .map(AsRef::as_ref)
        .filter(|pack| pack.campaign.is_some())
}

fn contents(app: &App) -> (Dialog, Menu<App>) {
    let menu = with_campaigns(app).fold(Menu::default(), |menu, pack| {
        let screen = NewGame::new(&pack.manifest.id);
        menu.button(&pack.manifest.name, |nav| nav.open(screen))
    });
    (Dialog::new("New game", ["Choose a campaign."]), menu.button("Back", |nav| nav.close()))
}
