//! Setting a description as lines that fit a box.

use super::pen::{Pen, Style};
use crate::Point;
use crate::describe::Description;

/// So that a pack's long description leaves room for the facts after it.
const LINES_IN_A_PARAGRAPH: usize = 7;

#[derive(Default)]
pub struct Prose {
    /// Each with its distance from the top.
    lines: Vec<(String, Style, f32)>,
    pub width: f32,
    pub height: f32,
}

impl Pen<'_> {
    /// A paragraph that does not fit ends in an ellipsis.
    pub fn prose(&self, description: &Description, size: f32, (width, height): Point) -> Prose {
        let (title, body) = (self.style(size + 3.0).bold(), self.style(size));
        let paragraphs =
            description.paragraphs.iter().map(|(text, colour)| (text, body.coloured(*colour)));
        let mut prose = Prose::default();
        for (text, style) in [(&description.title, title)].into_iter().chain(paragraphs) {
            let top = prose.height + if prose.lines.is_empty() { 0.0 } else { self.px(4.0) };
            let room = ((height - top) / style.line_height()) as usize;
            let lines = style.wrap_to(text, width, room.min(LINES_IN_A_PARAGRAPH));
            for (row, line) in lines.into_iter().enumerate() {
                let y = top + row as f32 * style.line_height();
                prose.width = prose.width.max(style.width(&line).ceil());
                prose.height = y + style.line_height();
                prose.lines.push((line, style, y));
            }
        }
        prose
    }

    pub fn write(&mut self, prose: &Prose, (x, y): Point) {
        prose.lines.iter().for_each(|(line, style, top)| self.text(line, (x, y + top), *style));
    }
}
