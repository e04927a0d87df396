//! The bag's slots along the bottom, and the pouch beside them.

use waydown_content::Usable;
use waydown_rules::SLOTS;

use super::items::{draw_item, pouch};
use super::layout::{BETWEEN, GAP, POUCH_CELL, SLOT};
use super::tooltip;
use crate::describe::Description;
use crate::moment::Moment;
use crate::widgets::Pen;
use crate::{Input, Layer, PlayerMove, Rect, palette};

/// In two rows. The bag's page shows any more.
const POUCH_KINDS_SHOWN: usize = 10;

pub fn draw(pen: &mut Pen, moment: Moment, outlined: Option<Usable>) {
    let (game, viewport) = (moment.game, pen.viewport);
    let (side, pitch) = (pen.px(SLOT), pen.px(SLOT) + pen.px(BETWEEN));
    let left = (viewport.width - pitch * SLOTS as f32) / 2.0;
    let bottom = viewport.height - pen.px(GAP);
    for slot in 1..=SLOTS {
        let area = Rect::new(left + (slot - 1) as f32 * pitch, bottom - side, side, side);
        let (item, count) = (game.item_in(slot), moment.world.hero().bag.slot(slot).len());
        let border = match item {
            _ if outlined == Some(Usable::Slot(slot)) => palette::CYAN,
            Some(item) if item.equipped => palette::GOLD,
            _ => palette::SLATE,
        };
        let fill = if item.is_some() && pen.is_over(area) { palette::DUSK } else { palette::INK };
        pen.on(Layer::Buttons);
        pen.plate(area, fill, border);
        pen.hotspot(area, Some(Input::Move(PlayerMove::Use(slot))));
        if let Some(item) = item {
            draw_item(pen, game, (item, count), area.inset(pen.px(2.0)), moment.ambient);
        }
        let (key, style) = (pen.keys.hint(Input::Move(PlayerMove::Use(slot))), pen.style(14.0));
        let corner = Rect { h: pen.px(12.0), ..area.inset(pen.px(5.0)) };
        pen.label(&key, corner, style.coloured(palette::MIST).outlined());
        if let Some(item) = item.filter(|_| pen.is_over(area)) {
            let hint = "A click uses it, and a right click drops it.";
            tooltip::card_above(
                pen,
                area,
                &Description::item(game, item, count).with(hint, palette::MIST),
            );
        }
    }

    let (side, kinds) = (pen.px(POUCH_CELL), pouch(game));
    for (index, (item, count)) in kinds.into_iter().take(POUCH_KINDS_SHOWN).enumerate() {
        let (column, row) = (index % (POUCH_KINDS_SHOWN / 2), index / (POUCH_KINDS_SHOWN / 2));
        let (x, y) =
            (left - pen.px(8.0) - (column + 1) as f32 * side, bottom - (row + 1) as f32 * side);
        let area = Rect::new(x, y, side, side);
        pen.on(Layer::Buttons);
        pen.plate(area, palette::INK, palette::DUSK);
        pen.hotspot(area, Some(Input::Bag));
        draw_item(pen, game, (item, count), area, moment.ambient);
        if pen.is_over(area) {
            let description =
                Description::item(game, item, count).with("It takes no slot.", palette::MIST);
            tooltip::card_above(pen, area, &description);
        }
    }
}
