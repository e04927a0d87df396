//! The large panel that pages and lists are drawn in.

use super::pen::Pen;
use crate::{Input, Point, Rect, palette};

/// The size of a page at 1280 x 720, unless the window has less room.
pub const PAGE: Point = (800.0, 620.0);
pub const WIDE_PAGE: Point = (1240.0, 700.0);

impl Pen<'_> {
    /// Darkens the dungeon, and keeps clicks from it.
    pub fn veil(&mut self) {
        let screen = self.viewport.area();
        self.fill(screen, palette::NIGHT.faded(0.8));
        self.hotspot(screen, None);
    }

    /// A panel with a heading and a close button. Returns the room that is left in it.
    pub fn page(&mut self, heading: &str, (width, height): Point) -> Rect {
        self.veil();
        let room = self.viewport.area().inset(self.px(8.0));
        let ((x, y), width, height) =
            (room.centre(), self.px(width).min(room.w), self.px(height).min(room.h));
        let area = Rect::new(x - width / 2.0, y - height / 2.0, width, height);
        self.panel(area);
        let (inner, close) = (area.inset(self.px(24.0)), self.px(130.0));
        let header = Rect { h: self.px(34.0), ..inner };
        self.label(heading, Rect { w: header.w - close, ..header }, self.style(28.0).bold());
        let button = Rect { x: inner.right() - close, w: close, ..header };
        self.keyed_button(button, "Close", Input::Back, false);
        Rect { y: inner.y + self.px(48.0), h: inner.h - self.px(48.0), ..inner }
    }
}
