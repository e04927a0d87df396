//! Everything that is drawn over the dungeon during play.

mod buttons;
mod marks;
mod sheets;
mod tiny_map;
mod tooltip;

use crate::Controls;
use crate::scene::Moment;
use crate::widgets::Pen;

/// Between panels, and round the window's edge, at 1280 x 720.
const GAP: f32 = 12.0;

pub fn draw(pen: &mut Pen, moment: Moment, Controls { aim, is_watching, .. }: Controls) {
    let monsters = moment.monsters();
    marks::draw_on_creatures(pen, moment, &monsters);
    sheets::draw(pen, moment, &monsters);
    tiny_map::draw(pen, moment);
    if !is_watching {
        buttons::draw_commands(pen);
    }
    buttons::draw_bag(pen, moment, aim);
    marks::draw_at_edges(pen, moment, &monsters);
    match aim {
        Some(aim) => marks::draw_aim(pen, moment, aim),
        None => tooltip::draw(pen, moment),
    }
}
