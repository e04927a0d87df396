//! The dungeon, with the game's ways out of it.

use waydown_scene::screens::dungeon::DungeonScreen;

use super::{ending, leaving, pause, switching};
use crate::context::Nav;

pub fn show(nav: &mut Nav) {
    nav.show_only(DungeonScreen {
        on_back: |nav| nav.open(pause::screen()),
        on_restart: |nav| leaving::save_and(nav, |nav| switching::restart(nav, show)),
        on_end: |nav| nav.open(ending::screen()),
    });
}
