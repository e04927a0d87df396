//! The title screen: the logo, and its menu in columns under the hero.

use super::{Menu, logo};
use crate::widgets::{Align, Pen};
use crate::{Rect, palette};

/// The menu fills each column before the next.
pub const TITLE_ROWS: usize = 3;

/// The logo stays below `ceiling`.
pub fn draw(pen: &mut Pen, menu: &Menu, chosen: usize, ceiling: f32) {
    let (screen, (x, y)) = (pen.viewport.area(), pen.viewport.area().centre());
    // The logo belongs with the room behind it, and so ignores the interface's scale.
    let dot = (10.0 * pen.viewport.window_scale()).round();
    logo::draw(pen, (x, (y - 26.0 * dot).max(ceiling + 7.0 * dot)), dot);
    let style = pen.style(15.0).coloured(palette::STONE).aligned(Align::Right);
    pen.text(env!("CARGO_PKG_VERSION"), (screen.w - pen.px(12.0), screen.h - pen.px(26.0)), style);

    let (across, down, gap) = (pen.px(228.0), pen.px(50.0), pen.px(8.0));
    let left = x - (menu.len().div_ceil(TITLE_ROWS) as f32 * across - gap) / 2.0;
    let top = (y + pen.px(170.0)).min(screen.h - pen.px(16.0) - TITLE_ROWS as f32 * down);
    for (index, (label, action)) in menu.iter().enumerate() {
        let (column, row) = ((index / TITLE_ROWS) as f32, (index % TITLE_ROWS) as f32);
        let area = Rect::new(left + column * across, top + row * down, across - gap, down - gap);
        pen.button(area, label, *action, index == chosen);
    }
}
