//! The large panel that pages and lists are drawn in.

use super::pen::Pen;
use crate::{Input, Point, Rect, palette};

/// The size of a page at 1280 x 720, unless the window has less room.
pub const PAGE: Point = (800.0, 620.0);
pub const WIDE_PAGE: Point = (1240.0, 700.0);
const BUTTON_WIDTH: f32 = 130.0;

impl Pen<'_> {
    /// Darkens the dungeon, and keeps clicks from it.
    pub fn veil(&mut self) {
        let screen = self.viewport.area();
        self.fill(screen, palette::NIGHT.faded(0.8));
        self.hotspot(screen, None);
    }

    /// A panel with a heading and a close button. Returns the room that is left in it.
    pub fn page(&mut self, heading: &str, size: Point) -> Rect {
        self.veil();
        let area = self.page_area(size);
        self.panel(area);
        let (inner, close) = (area.inset(self.px(24.0)), self.px(BUTTON_WIDTH));
        let header = Rect { h: self.px(34.0), ..inner };
        self.label(heading, Rect { w: header.w - close, ..header }, self.style(28.0).bold());
        let button = Rect { x: inner.right() - close, w: close, ..header };
        self.keyed_button(button, "Close", Input::Back, false);
        Rect { y: inner.y + self.px(48.0), h: inner.h - self.px(48.0), ..inner }
    }

    /// A second button at the top of a page of this size.
    pub fn page_button(&mut self, size: Point, label: &str, input: Input) {
        let (inner, width) = (self.page_area(size).inset(self.px(24.0)), self.px(BUTTON_WIDTH));
        self.keyed_button(
            Rect::new(inner.right() - 2.0 * width - self.px(8.0), inner.y, width, self.px(34.0)),
            label,
            input,
            false,
        );
    }

    fn page_area(&self, (width, height): Point) -> Rect {
        let room = self.viewport.area().inset(self.px(8.0));
        let ((x, y), width, height) =
            (room.centre(), self.px(width).min(room.w), self.px(height).min(room.h));
        Rect::new(x - width / 2.0, y - height / 2.0, width, height)
    }
}
