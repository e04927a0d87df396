//! Setting a description as lines that fit a box.

use super::pen::Pen;
use super::style::{Align, Style, Translated};
use crate::describe::Description;
use crate::{Input, Point, Rect, palette};

/// So that a pack's long description leaves room for the facts after it.
const LINES_IN_A_PARAGRAPH: usize = 7;
/// Sizes below the usual one that are tried.
const SHRINKS: u8 = 4;
const PARAGRAPH_GAP: f32 = 4.0;

/// A paragraph, broken into lines.
type Wrapped<'a> = (Vec<Translated>, Style<'a>);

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
        let at = |shrink: u8| self.wrapped(description, size - f32::from(shrink), width);
        let fitting = (0..SHRINKS).map(at).find(|it| self.height_of(it) <= height);
        let mut prose = Prose::default();
        for (lines, style) in fitting.unwrap_or_else(|| at(SHRINKS)) {
            let top =
                prose.height + if prose.lines.is_empty() { 0.0 } else { self.px(PARAGRAPH_GAP) };
            let room = ((height - top) / style.line_height()) as usize;
            let lines = style.cut_to(lines, width, room.min(LINES_IN_A_PARAGRAPH));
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
        let (mut pages, mut page) = (Vec::new(), Prose::default());
        for (lines, style) in self.wrapped(description, size, width) {
            for (row, line) in lines.into_iter().enumerate() {
                let gap =
                    if row == 0 && !page.lines.is_empty() { self.px(PARAGRAPH_GAP) } else { 0.0 };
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

    /// The title, and then each paragraph.
    fn wrapped(&self, description: &Description, size: f32, width: f32) -> Vec<Wrapped<'a>> {
        let (title, body) = (self.style(size + 3.0).bold(), self.style(size));
        let paragraphs =
            description.paragraphs.iter().map(|(text, colour)| (text, body.coloured(*colour)));
        let all = [(&description.title, title)].into_iter().chain(paragraphs);
        all.map(|(text, style)| (style.wrap(text, width), style)).collect()
    }

    fn height_of(&self, paragraphs: &[Wrapped]) -> f32 {
        let gap = self.px(PARAGRAPH_GAP);
        let shown = paragraphs.iter().filter(|(lines, _)| !lines.is_empty());
        shown.map(|(lines, style)| lines.len() as f32 * style.line_height() + gap).sum::<f32>()
            - gap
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
        for (line, style, top) in &prose.lines {
            self.text(line, (x, y + top), *style);
        }
    }
}
