//! The keys that work on every screen of the game.

use waydown_scene::Input;
use waydown_scene::interface::Handling;
use waydown_scene::screens::help::Help;

use crate::context::Nav;
use crate::kept::Setting;
use crate::screens::bestiary::Bestiary;

pub fn take(input: Input, front: Handling, nav: &mut Nav) -> bool {
    match input {
        Input::FullScreen => nav.context.settings.adjust(Setting::FullScreen, 1),
        _ if front.is_modal => return false,
        Input::Help => nav.open(Help::default()),
        Input::Bestiary => nav.toggle(Bestiary::default()),
        Input::Zoom(way) => nav.context.settings.adjust(Setting::Zoom, way),
        _ => return false,
    }
    true
}
