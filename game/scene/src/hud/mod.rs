//! Everything that is drawn over the dungeon during play.

mod aim;
mod buttons;
mod marks;
mod prompt;
mod sheets;
mod tiny_map;
mod tooltip;

pub use buttons::{draw_item, pouch};

use crate::Controls;
use crate::scene::Moment;
use crate::widgets::Pen;

/// Between panels, and round the window's edge, at 1280 x 720.
const GAP: f32 = 12.0;

pub fn draw(pen: &mut Pen, moment: Moment, controls: Controls) {
    let monsters = moment.monsters();
    marks::draw_on_creatures(pen, moment, &monsters);
    sheets::draw(pen, moment, &monsters);
    tiny_map::draw(pen, moment);
    if !controls.is_watching {
        buttons::draw_commands(pen);
    }
    buttons::draw_bag(pen, moment, controls.aim);
    match (controls.aim, controls.inspected) {
        (Some(aim), _) => aim::draw(pen, moment, aim),
        (_, Some(at)) => tooltip::draw_inspected(pen, moment, at),
        _ => tooltip::draw_pointed(pen, moment),
    }
    marks::draw_at_edges(pen, moment, &monsters);
}
