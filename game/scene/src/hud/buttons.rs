//! The inventory and the buttons along the bottom.

use waydown_rules::{Game, SLOTS, Thing};

use super::layout::{COMMAND_ROWS, GAP, POUCH_CELL};
use super::tooltip;
use crate::describe::Description;
use crate::moment::Moment;
use crate::widgets::{Align, Pen};
use crate::{Input, Layer, Millis, PlayerMove, Rect, palette};

/// In pairs, from the bottom.
const BUTTONS: [(&str, Input); 2 * COMMAND_ROWS] = [
    ("Help", Input::Help),
    ("Menu", Input::Back),
    ("Map", Input::Map),
    ("Log", Input::Log),
    ("Bag", Input::Bag),
    ("Inspect", Input::Inspect),
    ("Rest", Input::Move(PlayerMove::Rest)),
    ("Guide", Input::Move(PlayerMove::Guide)),
    ("Wait", Input::Move(PlayerMove::Wait)),
    ("Explore", Input::Move(PlayerMove::Explore)),
];
const SLOT: f32 = 58.0;
/// In two rows. The bag's page shows any more.
const POUCH_KINDS_SHOWN: usize = 10;

pub fn draw_commands(pen: &mut Pen) {
    let (gap, viewport) = (pen.px(GAP), pen.viewport);
    let (width, height, between) = (pen.px(116.0), pen.px(30.0), pen.px(4.0));
    pen.on(Layer::Buttons);
    for (index, (label, input)) in BUTTONS.into_iter().enumerate() {
        let area = Rect::new(
            viewport.width - gap - width - (1 - index % 2) as f32 * (width + between),
            viewport.height - gap - height - (index / 2) as f32 * (height + between),
            width,
            height,
        );
        pen.keyed_button(area, label, input, false);
    }
}

/// Each kind of item that takes no slot, with how many there are.
pub fn pouch(game: &Game) -> Vec<(&Thing, usize)> {
    let world = game.world();
    let mut items: Vec<&Thing> =
        world.hero().bag.pouch().iter().filter_map(|&id| world.thing(id)).collect();
    items.sort_by_key(|item| &item.kind().id);
    items.chunk_by(|a, b| a.kind().id == b.kind().id).map(|like| (like[0], like.len())).collect()
}

pub fn draw_bag(pen: &mut Pen, moment: Moment, aimed_slot: Option<usize>) {
    let (game, viewport) = (moment.game, pen.viewport);
    let (side, pitch) = (pen.px(SLOT), pen.px(SLOT) + pen.px(4.0));
    let left = (viewport.width - pitch * SLOTS as f32) / 2.0;
    let bottom = viewport.height - pen.px(GAP);
    for slot in 1..=SLOTS {
        let area = Rect::new(left + (slot - 1) as f32 * pitch, bottom - side, side, side);
        let (item, count) = (game.item_in(slot), moment.world.hero().bag.slot(slot).len());
        let border = match item {
            _ if aimed_slot == Some(slot) => palette::CYAN,
            Some(item) if item.equipped => palette::GOLD,
            _ => palette::SLATE,
        };
        let fill = if item.is_some() && pen.is_over(area) { palette::DUSK } else { palette::INK };
        pen.on(Layer::Buttons);
        pen.plate(area, fill, border);
        pen.hotspot(area, Some(Input::Move(PlayerMove::Use(slot))));
        item.into_iter().for_each(|it| {
            draw_item(pen, game, (it, count), area.inset(pen.px(2.0)), moment.ambient)
        });
        let (key, style) = (pen.keys.hint(Input::Move(PlayerMove::Use(slot))), pen.style(14.0));
        let corner = Rect { h: pen.px(12.0), ..area.inset(pen.px(5.0)) };
        pen.label(&key, corner, style.coloured(palette::MIST).outlined());
        if let Some(item) = item.filter(|_| pen.is_over(area)) {
            let hint = "A click uses it, and a right click drops it.";
            tooltip::card_above(
                pen,
                area,
                &Description::item(item, count).with(hint, palette::MIST),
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
                Description::item(item, count).with("It takes no slot.", palette::MIST);
            tooltip::card_above(pen, area, &description);
        }
    }
}

/// Its picture, and its charges or how many there are.
pub fn draw_item(
    pen: &mut Pen,
    game: &Game,
    (item, count): (&Thing, usize),
    area: Rect,
    now: Millis,
) {
    let sprite = item.kind().sprite.as_ref().and_then(|it| game.catalog().sprites.get(it));
    pen.portrait(sprite.map(AsRef::as_ref), item.name(), area, now);
    let (tally, colour) = match item.charges {
        Some(charges) => (charges.to_string(), palette::CYAN),
        None if count > 1 => (format!("×{count}"), palette::WHITE),
        None if item.equipped => ("✓".to_owned(), palette::WHITE),
        None => return,
    };
    let style = pen.style(15.0).bold().outlined().aligned(Align::Right).coloured(colour);
    pen.text(&tally, (area.right() - pen.px(5.0), area.bottom() - pen.px(20.0)), style);
}
