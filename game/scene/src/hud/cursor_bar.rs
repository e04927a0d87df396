//! The line and buttons above the bag, while a cursor is out.

use crate::widgets::{Align, Pen};
use crate::{Input, Layer, Rect, Rgba};

pub fn draw(pen: &mut Pen, (line, colour): (&str, Rgba), buttons: &[(&str, Input)]) {
    let (width, gap) = (pen.px(480.0), pen.px(6.0));
    let top = pen.viewport.height - pen.px(146.0);
    let area = Rect::new((pen.viewport.width - width) / 2.0, top, width, pen.px(70.0));
    pen.on(Layer::Buttons);
    pen.panel(area);
    let inner = area.inset(gap);
    let style = pen.style(16.0).bold().aligned(Align::Centre).coloured(colour);
    pen.label(line, Rect { h: pen.px(24.0), ..inner }, style);
    let (pitch, height) = ((inner.w + gap) / buttons.len() as f32, pen.px(30.0));
    for (index, &(label, input)) in buttons.iter().enumerate() {
        let x = inner.x + index as f32 * pitch;
        pen.keyed_button(
            Rect::new(x, inner.bottom() - height, pitch - gap, height),
            label,
            input,
            false,
        );
    }
}
