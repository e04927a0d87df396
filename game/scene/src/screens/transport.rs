//! A replay's controls.

use waydown_plugin::Direction;

use crate::widgets::{Align, Pen};
use crate::{Action, Rect, palette};

/// The places along the bar that a click can go to.
const NOTCHES: usize = 200;

pub struct Transport {
    /// In moves, like `length`.
    pub position: usize,
    pub length: usize,
    /// Where each depth begins.
    pub depths: Vec<(usize, u32)>,
    pub turn: u32,
    /// Moves in a second.
    pub speed: u32,
    pub is_paused: bool,
}

pub fn draw(pen: &mut Pen, transport: &Transport) {
    // It keeps clear of the sheets, and its buttons share whatever width that leaves.
    let (width, height) = (pen.px(720.0).min(pen.viewport.width - pen.px(290.0)), pen.px(112.0));
    let panel = Rect::new(
        ((pen.viewport.width - width) / 2.0).max(pen.px(272.0)),
        pen.viewport.height - height - pen.px(104.0),
        width,
        height,
    );
    pen.panel(panel);
    let inner = panel.inset(pen.px(12.0));
    let bar = Rect { y: inner.y + pen.px(16.0), h: pen.px(10.0), ..inner };
    let along = |position: usize| position as f32 / transport.length.max(1) as f32;
    pen.bar(bar, along(transport.position), palette::GOLD);
    for &(position, depth) in transport.depths.iter().take(40) {
        let x = bar.x + bar.w * along(position);
        pen.fill(
            Rect::new(x, bar.y - pen.px(2.0), pen.px(2.0), bar.h + pen.px(4.0)),
            palette::WHITE,
        );
        pen.text(
            &depth.to_string(),
            (x, inner.y - pen.px(3.0)),
            pen.style(14.0).coloured(palette::MIST).aligned(Align::Centre),
        );
    }
    let notch = bar.w / (NOTCHES + 1) as f32;
    for index in 0..=NOTCHES {
        let area =
            Rect { x: bar.x + index as f32 * notch, y: inner.y, w: notch + 1.0, h: pen.px(32.0) };
        pen.picture.add_hotspot(area, Some(Action::Seek(transport.length * index / NOTCHES)));
    }

    let buttons = [
        (if transport.is_paused { "Play" } else { "Pause" }, Action::Wait),
        ("Back", Action::Move(Direction::West)),
        ("Step", Action::Move(Direction::East)),
        ("Slower", Action::Move(Direction::South)),
        ("Faster", Action::Move(Direction::North)),
        ("Leave", Action::Back),
    ];
    let row = Rect { y: inner.bottom() - pen.px(32.0), h: pen.px(32.0), ..inner };
    let reading = format!("Turn {}, at {} moves a second", transport.turn, transport.speed);
    let caption = Rect { y: bar.bottom(), h: row.y - bar.bottom(), ..inner };
    pen.label(&reading, caption, pen.style(15.0).aligned(Align::Centre));
    let pitch = (row.w + pen.px(4.0)) / buttons.len() as f32;
    for (index, (label, action)) in buttons.into_iter().enumerate() {
        let area = Rect::new(row.x + index as f32 * pitch, row.y, pitch - pen.px(4.0), row.h);
        pen.keyed_button(area, label, action, false);
    }
}
