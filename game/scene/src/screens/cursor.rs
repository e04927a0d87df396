//! What the screens that move a cursor over the dungeon share.

use std::collections::BTreeSet;

use waydown_plugin::Pos;

use crate::hud::{self, Panels};
use crate::interface::{Context, Handling, Wheel};
use crate::moment::Moment;
use crate::widgets::Pen;
use crate::{Millis, Rect, Rgba};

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

/// Tints some tiles, and draws a line round them all.
pub fn region(pen: &mut Pen, moment: Moment, tiles: &BTreeSet<Pos>, colour: Rgba, opacity: f32) {
    let line = (moment.camera.zoom() * 0.6).round();
    let on_screen = moment.camera.tiles(0);
    for &at in tiles.iter().filter(|&&at| on_screen.contains(at)) {
        let square = moment.camera.tile(at);
        pen.fill(square, colour.faded(opacity));
        let edges = [
            (at.offset(0, -1), Rect { h: line, ..square }),
            (at.offset(0, 1), Rect { y: square.bottom() - line, h: line, ..square }),
            (at.offset(-1, 0), Rect { w: line, ..square }),
            (at.offset(1, 0), Rect { x: square.right() - line, w: line, ..square }),
        ];
        for (_, edge) in edges.into_iter().filter(|(beyond, _)| !tiles.contains(beyond)) {
            pen.fill(edge, colour);
        }
    }
}
