//! The box that says what has gone wrong with packs and files.

use super::pen::Pen;
use crate::{Rect, palette};

const NOTICES_SHOWN: usize = 3;

impl Pen<'_> {
    /// Draws them at the top, between the sheets and the tiny map. Returns the `y` below them.
    pub fn notices(&mut self, notices: &[String]) -> f32 {
        if notices.is_empty() {
            return 0.0;
        }
        let (style, margin) = (self.style(15.0).coloured(palette::PINK), self.px(10.0));
        let width = self.px(720.0).min(self.viewport.width - self.px(540.0));
        let each = if notices.len() == 1 { 6 } else { 3 };
        let wrap = |it: &String| style.wrap_to(it, width - 2.0 * margin, each);
        let mut lines: Vec<_> = notices.iter().take(NOTICES_SHOWN).flat_map(wrap).collect();
        if notices.len() > NOTICES_SHOWN {
            lines.push(
                style.fit(&format!("There are {} more.", notices.len() - NOTICES_SHOWN), width),
            );
        }
        let height = lines.len() as f32 * style.line_height() + 2.0 * margin;
        let area = Rect::new((self.viewport.width - width) / 2.0, margin, width, height);
        self.plate(area, palette::INK, palette::RED);
        self.lines(&lines, (area.x + margin, area.y + margin), style);
        area.bottom()
    }
}
