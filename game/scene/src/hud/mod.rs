//! The panels that are drawn over the dungeon during play.

mod badges;
mod buttons;
pub mod cursor_bar;
mod layout;
mod sheets;
mod tiny_map;
mod tooltip;

pub use buttons::{draw_item, pouch};
pub use tooltip::{card_beside, draw_pointed};

use crate::Layer;
use crate::moment::Moment;
use crate::widgets::Pen;

/// How one screen's panels differ from the usual.
#[derive(Clone, Copy, Debug, Default)]
pub struct Panels {
    /// Leaves out the buttons that give commands, as a replay does.
    pub hides_commands: bool,
    /// The slot to outline, while its item is aimed.
    pub aimed_slot: Option<usize>,
}

/// `draw_cursor` runs before the arrows at the edges are placed, so that they avoid its panels too.
pub fn draw(pen: &mut Pen, moment: Moment, panels: Panels, draw_cursor: impl FnOnce(&mut Pen)) {
    let monsters = moment.monsters();
    badges::draw_on_creatures(pen, moment, &monsters);
    sheets::draw(pen, moment, &monsters);
    tiny_map::draw(pen, moment);
    if !panels.hides_commands {
        buttons::draw_commands(pen);
    }
    buttons::draw_bag(pen, moment, panels.aimed_slot);
    draw_cursor(pen);
    badges::draw_at_edges(pen, moment, &monsters);
    pen.on(Layer::Overlay);
}
