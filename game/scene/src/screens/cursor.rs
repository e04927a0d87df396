//! What the screens that move a cursor over the dungeon share.

use waydown_plugin::Pos;

use crate::Millis;
use crate::hud::{self, Panels};
use crate::interface::{Context, Handling, Wheel};
use crate::moment::Moment;
use crate::widgets::Pen;

pub const HANDLING: Handling =
    Handling { right_click_cancels: true, wheel: Wheel::Zooms, ..Handling::MENU };

/// The place after `current`, going round.
pub fn next_of(places: &[Pos], current: Pos) -> Pos {
    let after = places.iter().skip_while(|&&at| at != current).nth(1);
    after.or(places.first()).copied().unwrap_or(current)
}

/// The HUD with a cursor in it, and without the crawl, which would hide the cursor.
pub fn draw(
    pen: &mut Pen,
    context: &impl Context,
    panels: Panels,
    now: Millis,
    draw_cursor: impl FnOnce(&mut Pen, Moment),
) {
    let (game, scene) = context.shown();
    let moment = scene.moment(game, pen.picture.camera, now);
    hud::draw(pen, moment, panels, |pen| draw_cursor(pen, moment));
    pen.notices(&context.notices(now));
}
