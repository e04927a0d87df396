//! The hero's abilities, in a row above her items.

use waydown_content::Usable;
use waydown_rules::SLOTS;

use super::items::draw_item;
use super::layout::{ABILITY, BETWEEN};
use super::{Panels, tooltip};
use crate::describe::Description;
use crate::moment::Moment;
use crate::widgets::{Align, Pen};
use crate::{Input, Layer, PlayerMove, Rect, palette};

/// With any more, the last button opens the cursor that reaches them all.
const SHOWN: usize = SLOTS;

/// The row scrolls to keep the `outlined` one in view.
pub fn draw(pen: &mut Pen, moment: Moment, outlined: Option<Usable>) {
    let (game, all) = (moment.game, moment.world.hero().bag.abilities().len());
    if all == 0 {
        return;
    }
    let (side, pitch) = (pen.px(ABILITY), pen.px(ABILITY) + pen.px(BETWEEN));
    let (left, top) =
        ((pen.viewport.width - pitch * all.min(SHOWN) as f32) / 2.0, Panels::bag_top(pen, game));
    let place = |index: usize| Rect::new(left + index as f32 * pitch, top, side, side);
    let shown = if all > SHOWN { SHOWN - 1 } else { all };
    let skipped = match outlined {
        Some(Usable::Ability(number)) => number.min(all).saturating_sub(shown),
        _ => 0,
    };
    for (index, number) in (skipped + 1..=skipped + shown).enumerate() {
        let (usable, area) = (Usable::Ability(number), place(index));
        let Some(ability) = game.item_in(usable) else { continue };
        let border = match moment.world.cooldown(ability) {
            _ if outlined == Some(usable) => palette::CYAN,
            0 => palette::VIOLET,
            _ => palette::SLATE,
        };
        let input = Input::Move(PlayerMove::Ability(number));
        pen.on(Layer::Buttons);
        pen.plate(area, if pen.is_over(area) { palette::DUSK } else { palette::INK }, border);
        pen.hotspot(area, Some(input));
        draw_item(pen, game, (ability, 1), area.inset(pen.px(2.0)), moment.ambient);
        let corner = Rect { h: pen.px(12.0), ..area.inset(pen.px(5.0)) };
        pen.label(&pen.keys.hint(input), corner, pen.style(14.0).bold().outlined());
        if pen.is_over(area) {
            tooltip::card_above(pen, area, &Description::item(game, ability, 1));
        }
    }
    pen.on(Layer::Buttons);
    if all > shown {
        pen.button(place(shown), "", Input::ABILITIES, false);
        pen.label(
            &format!("+{}", all - shown),
            place(shown),
            pen.style(16.0).aligned(Align::Centre),
        );
    }
    if pen.keys.hints_at_pad {
        let area = Rect { x: left - pitch, w: side - pen.px(2.0), ..place(0) };
        let style = pen.style(16.0).coloured(palette::MIST).outlined().aligned(Align::Right);
        pen.label(&pen.keys.hint(Input::ABILITIES), area, style);
    }
}
