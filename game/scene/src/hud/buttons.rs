//! The inventory and the buttons along the bottom.

use waydown_rules::{SLOTS, Thing};

use super::{GAP, tooltip};
use crate::scene::Moment;
use crate::widgets::{Align, Pen};
use crate::{Action, Aim, Layer, Rect, palette};

const BUTTONS: [(&str, &str, Action); 5] = [
    ("Menu", "Esc", Action::Back),
    ("Log", "L", Action::Log),
    ("Guide", "G", Action::Guide),
    ("Wait", "Space", Action::Wait),
    ("Explore", "X", Action::Explore),
];
const SLOT: f32 = 58.0;
const POUCH_KINDS_SHOWN: usize = 3;

pub fn draw_commands(pen: &mut Pen) {
    let (gap, viewport) = (pen.px(GAP), pen.viewport);
    let (width, height) = (pen.px(146.0), pen.px(34.0));
    for (row, (label, key, action)) in BUTTONS.into_iter().enumerate() {
        let area = Rect::new(
            viewport.width - gap - width,
            viewport.height - gap - height - row as f32 * (height + gap / 2.0),
            width,
            height,
        );
        pen.on(Layer::Buttons);
        pen.button(area, (label, key), action, false);
    }
}

pub fn draw_bag(pen: &mut Pen, moment: Moment, aim: Option<Aim>) {
    let (gap, viewport) = (pen.px(GAP), pen.viewport);
    let (side, pitch) = (pen.px(SLOT), pen.px(SLOT) + pen.px(5.0));
    let place = |column: f32| {
        Rect::new(
            (viewport.width - pitch * SLOTS as f32) / 2.0 + column * pitch,
            viewport.height - gap - side,
            side,
            side,
        )
    };
    let bag = &moment.world.hero().bag;
    for slot in 1..=SLOTS {
        let (area, item) = (place(slot as f32 - 1.0), moment.game.item_in(slot));
        let border = match item {
            _ if aim.is_some_and(|aim| aim.slot == slot) => palette::CYAN,
            Some(item) if item.equipped => palette::GOLD,
            _ => palette::SLATE,
        };
        let fill = if item.is_some() && pen.is_over(area) { palette::DUSK } else { palette::INK };
        pen.on(Layer::Buttons);
        pen.plate(area, fill, border);
        pen.picture.add_hotspot(area, Some(Action::Use(slot)));
        if let Some(item) = item {
            draw_item(
                pen,
                moment,
                item,
                bag.slot(slot).len(),
                area,
                &format!("Click or {slot} uses it. Right click or Shift+{slot} drops it."),
            );
        }
        pen.on(Layer::Buttons);
        pen.text(
            &slot.to_string(),
            (area.x + pen.px(6.0), area.y + pen.px(4.0)),
            pen.style(14.0).coloured(palette::MIST).outlined(),
        );
    }

    let mut pouch: Vec<&Thing> =
        bag.pouch().iter().filter_map(|&id| moment.world.thing(id)).collect();
    pouch.sort_by_key(|item| &item.kind().id);
    for (index, like) in
        pouch.chunk_by(|a, b| a.kind().id == b.kind().id).take(POUCH_KINDS_SHOWN).enumerate()
    {
        let area = place(SLOTS as f32 + 0.15 + index as f32);
        pen.picture.add_hotspot(area, None);
        draw_item(
            pen,
            moment,
            like[0],
            like.len(),
            area,
            "It takes no slot, and is used when needed.",
        );
    }
}

fn draw_item(pen: &mut Pen, moment: Moment, item: &Thing, count: usize, area: Rect, hint: &str) {
    pen.on(Layer::Buttons);
    pen.portrait(
        moment.sprite(item.kind().sprite.as_ref()),
        item.name(),
        area.inset(pen.px(4.0)),
        moment.now,
    );
    let tally = match item.charges {
        Some(charges) => charges.to_string(),
        None if count > 1 => format!("×{count}"),
        None if item.equipped => "✓".to_owned(),
        None => String::new(),
    };
    let style = pen
        .style(15.0)
        .bold()
        .outlined()
        .aligned(Align::Right)
        .coloured(if item.charges.is_some() { palette::CYAN } else { palette::WHITE });
    pen.text(&tally, (area.right() - pen.px(5.0), area.bottom() - pen.px(20.0)), style);
    if pen.is_over(area) {
        tooltip::card(pen, (area.centre().0, area.y), item.kind(), hint);
    }
}
