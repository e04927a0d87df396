//! Setting a description as lines that fit a box.

use super::pen::Pen;
use super::style::{Align, Style, Translated};
use crate::describe::Description;
use crate::{Input, Point, Rect, palette};

/// So that a pack's long description leaves room for the facts after it.
const LINES_IN_A_PARAGRAPH: usize = 7;
/// Sizes below the usual one that are tried.
const SHRINKS: u8 = 4;

#[derive(Default)]
pub struct Prose<'a> {
    /// Each with its distance from the top.
    lines: Vec<(Translated, Style<'a>, f32)>,
    pub width: f32,
    pub height: f32,
}

impl<'a> Prose<'a> {
    fn add(&mut self, line: Translated, style: Style<'a>, y: f32) {
        self.width = self.width.max(style.width(&line).ceil());
        self.height = y + style.line_height();
        self.lines.push((line, style, y));
    }
}

impl<'a> Pen<'a> {
    /// It is made smaller to fit, and if that is not enough, a paragraph ends in an ellipsis.
    pub fn prose(&self, description: &Description, size: f32, (width, height): Point) -> Prose<'a> {
        let fits = |size: &f32| self.pages(description, *size, (width, height)).len() == 1;
        let size =
            (0..=SHRINKS).map(|it| size - it as f32).find(fits).unwrap_or(size - SHRINKS as f32);
        let (title, body) = (self.style(size + 3.0).bold(), self.style(size));
        let paragraphs =
            description.paragraphs.iter().map(|(text, colour)| (text, body.coloured(*colour)));
        let mut prose = Prose::default();
        for (text, style) in [(&description.title, title)].into_iter().chain(paragraphs) {
            let top = prose.height + if prose.lines.is_empty() { 0.0 } else { self.px(4.0) };
            let room = ((height - top) / style.line_height()) as usize;
            let lines = style.wrap_to(text, width, room.min(LINES_IN_A_PARAGRAPH));
            for (row, line) in lines.into_iter().enumerate() {
                prose.add(line, style, top + row as f32 * style.line_height());
            }
        }
        prose
    }

    /// The whole of a description, on as many pages as it takes, and at least one.
    pub fn pages(
        &self,
        description: &Description,
        size: f32,
        (width, height): Point,
    ) -> Vec<Prose<'a>> {
        let (title, body) = (self.style(size + 3.0).bold(), self.style(size));
        let paragraphs =
            description.paragraphs.iter().map(|(text, colour)| (text, body.coloured(*colour)));
        let (mut pages, mut page) = (Vec::new(), Prose::default());
        for (text, style) in [(&description.title, title)].into_iter().chain(paragraphs) {
            for (row, line) in style.wrap(text, width).into_iter().enumerate() {
                let gap = if row == 0 && !page.lines.is_empty() { self.px(4.0) } else { 0.0 };
                let mut y = page.height + gap;
                if y + style.line_height() > height && !page.lines.is_empty() {
                    pages.push(std::mem::take(&mut page));
                    y = 0.0;
                }
                page.add(line, style, y);
            }
        }
        pages.push(page);
        pages
    }

    /// Arrows that turn the pages, at the right of `row`, if there are several. `turn` makes their inputs.
    /// Returns the width that they take.
    pub fn page_turner(
        &mut self,
        row: Rect,
        (page, pages): (usize, usize),
        turn: impl Fn(i32) -> Input,
    ) -> f32 {
        if pages < 2 {
            return 0.0;
        }
        let (arrow, between) = (self.px(34.0), self.px(64.0));
        let next = Rect { x: row.right() - arrow, w: arrow, ..row };
        let count = Rect { x: next.x - between, w: between, ..row };
        let style = self.style(14.0).aligned(Align::Centre);
        self.label(&format!("{}/{pages}", page + 1), count, style.coloured(palette::MIST));
        for (area, label, way) in [(Rect { x: count.x - arrow, ..next }, "◀", -1), (next, "▶", 1)]
        {
            self.button(area, "", turn(way), false);
            self.label(label, area, style);
        }
        2.0 * arrow + between + self.px(10.0)
    }

    pub fn write(&mut self, prose: &Prose, (x, y): Point) {
        prose.lines.iter().for_each(|(line, style, top)| self.text(line, (x, y + top), *style));
    }
}
