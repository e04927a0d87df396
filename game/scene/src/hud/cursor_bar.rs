//! The line and buttons above the bag, while a cursor is out.

use waydown_rules::Game;

use super::Panels;
use crate::widgets::{Align, Pen};
use crate::{Input, Layer, Rect, Rgba};

/// Returns where it is.
pub fn draw(
    pen: &mut Pen,
    game: &Game,
    (line, colour): (&str, Rgba),
    buttons: &[(&str, Input)],
) -> Rect {
    let (width, gap) = (pen.px(480.0), pen.px(6.0));
    let top = Panels::bag_top(pen, game) - pen.px(76.0);
    let area = Rect::new((pen.viewport.width - width) / 2.0, top, width, pen.px(70.0));
    pen.on(Layer::Buttons);
    pen.panel(area);
    let inner = area.inset(gap);
    let style = pen.style(16.0).bold().aligned(Align::Centre).coloured(colour);
    pen.label(line, Rect { h: pen.px(24.0), ..inner }, style);
    let height = pen.px(30.0);
    pen.button_row(Rect { y: inner.bottom() - height, h: height, ..inner }, gap, buttons);
    area
}
