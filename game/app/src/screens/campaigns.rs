//! Choosing the campaign of a new game.

use waydown_content::Pack;
use waydown_scene::interface::Menu;
use waydown_scene::screens::dialog_menu::DialogMenu;
use waydown_scene::widgets::Dialog;

use super::{playing, switching};
use crate::context::{App, Nav, start_of};

/// Begins a new game, and first asks which if there are several campaigns.
pub fn choose(nav: &mut Nav) {
    if with_campaigns(nav.context).count() > 1 {
        nav.open(DialogMenu::new(contents));
    } else {
        switching::another_game(nav, playing::show);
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
        let start = start_of(Some(pack.manifest.id.clone()));
        menu.button(&pack.manifest.name, |nav| switching::new_game(nav, start, playing::show))
    });
    (Dialog::new("New game", ["Choose a campaign."]), menu.button("Back", |nav| nav.close()))
}
