//! The panels that are drawn over the dungeon during play.

mod abilities;
mod badges;
mod commands;
pub mod cursor_bar;
mod edge_arrows;
mod items;
mod layout;
mod sheets;
mod slots;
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
use crate::intent::{IntentSign, IntentSigns};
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
    let creatures = monsters.iter().map(|&(_, it)| it).chain([moment.world.hero()]);
    let intents: IntentSigns =
        creatures.filter_map(|it| Some((it.id, IntentSign::of(moment.game, it)?))).collect();
    badges::draw_on_creatures(pen, moment, &monsters, &intents);
    badges::draw_signposts(pen, moment);
    sheets::draw(pen, moment, &monsters, &intents);
    let map = tiny_map::draw(pen, moment);
    variables::draw(pen, moment, map);
    if !panels.hides_commands {
        commands::draw(pen, moment);
    }
    if !panels.hides_bag {
        slots::draw(pen, moment, panels.outlined);
        abilities::draw(pen, moment, panels.outlined);
    }
    draw_cursor(pen);
    edge_arrows::draw(pen, moment, &monsters);
    pen.on(Layer::Overlay);
}
