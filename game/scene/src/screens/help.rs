//! How to play.

use crate::widgets::Pen;
use crate::{Rect, palette};

const INTRODUCTION: &str = "Find the way down on each level. Nothing moves until you do, so take your time. Walk into a monster to attack it, and into a chest, door or lever to use it. In a corridor, they can only come at you one by one.";

const CONTROLS: [(&str, &str); 12] = [
    ("Arrows, WASD", "Step, attack or open"),
    ("Click", "Walk there. Point at anything to learn what it is"),
    ("Space", "Wait a turn"),
    ("X", "Explore, until something happens"),
    ("G", "Call the guide, who leads to the way down"),
    ("1 to 8", "Use, wield or aim an item"),
    ("Shift + 1 to 8", "Drop it. A right click does too"),
    ("Enter, Tab", "While aiming: use it, or change target"),
    ("L", "Read the log"),
    ("+ and -, wheel", "Zoom"),
    ("H, F1", "This page"),
    ("Esc", "Cancel, or open the menu"),
];

pub fn draw(pen: &mut Pen, page: Rect) {
    let body = pen.style(18.0);
    let mut y = pen.lines(&body.wrap(INTRODUCTION, page.w), (page.x, page.y), body) + pen.px(22.0);
    for (keys, meaning) in CONTROLS {
        pen.text(keys, (page.x, y), body.bold().coloured(palette::GOLD));
        pen.text(meaning, (page.x + pen.px(200.0), y), body);
        y += pen.px(34.0);
    }
}
