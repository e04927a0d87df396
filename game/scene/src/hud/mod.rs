//! The panels that are drawn over the dungeon during play.

mod abilities;
mod badges;
mod buttons;
pub mod cursor_bar;
mod items;
mod layout;
mod sheets;
mod tiny_map;
mod tooltip;
mod variables;

pub use items::{draw_item, pouch};
pub use layout::SHEETS_RIGHT;
pub use tooltip::{card_above, card_beside, draw_pointed};
use waydown_content::Usable;
use waydown_rules::Game;

use self::layout::{ABILITY, BETWEEN, GAP, SLOT};
use crate::Layer;
use crate::moment::Moment;
use crate::widgets::Pen;

/// How one screen's panels differ from the usual.
#[derive(Clone, Copy, Debug, Default)]
pub struct Panels {
    /// Leaves out the buttons that give commands, as a replay does.
    pub hides_commands: bool,
    /// Leaves out the items and abilities, where a prompt lies over them.
    pub hides_bag: bool,
    /// The item or ability to outline, while it is aimed or picked.
    pub outlined: Option<Usable>,
}

impl Panels {
    /// The `y` of the top of the slots, or of the abilities over them.
    pub fn bag_top(pen: &Pen, game: &Game) -> f32 {
        let has_abilities = !game.world().hero().bag.abilities().is_empty();
        let abilities = if has_abilities { pen.px(ABILITY) + pen.px(BETWEEN) } else { 0.0 };
        pen.viewport.height - pen.px(GAP) - pen.px(SLOT) - abilities
    }
}

/// `draw_cursor` runs before the arrows at the edges are placed, so that they avoid its panels too.
pub fn draw(pen: &mut Pen, moment: Moment, panels: Panels, draw_cursor: impl FnOnce(&mut Pen)) {
    let monsters = moment.monsters();
    badges::draw_on_creatures(pen, moment, &monsters);
    badges::draw_signposts(pen, moment);
    sheets::draw(pen, moment, &monsters);
    let map = tiny_map::draw(pen, moment);
    variables::draw(pen, moment, map);
    if !panels.hides_commands {
        buttons::draw_commands(pen, moment);
    }
    if !panels.hides_bag {
        buttons::draw_bag(pen, moment, panels.outlined);
        abilities::draw(pen, moment, panels.outlined);
    }
    draw_cursor(pen);
    badges::draw_at_edges(pen, moment, &monsters);
    pen.on(Layer::Overlay);
}
