//! The buttons at the bottom right, which give commands and open pages.

use super::layout::{COMMAND_ROWS, GAP};
use crate::moment::Moment;
use crate::widgets::Pen;
use crate::{Input, Layer, PlayerMove, Rect};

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

pub fn draw(pen: &mut Pen, moment: Moment) {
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
    let top = viewport.height - gap - height - COMMAND_ROWS as f32 * (height + between);
    if !moment.game.quests().is_empty() {
        let area = Rect::new(viewport.width - gap - 2.0 * width - between, top, width, height);
        pen.keyed_button(area, "Journal", Input::Journal, false);
    }
    if moment.game.door_to_shut().is_some() {
        let input =
            if pen.keys.hints_at_pad { Input::Confirm } else { Input::Move(PlayerMove::Shut) };
        pen.keyed_button(
            Rect::new(viewport.width - gap - width, top, width, height),
            "Shut",
            input,
            false,
        );
    }
}
