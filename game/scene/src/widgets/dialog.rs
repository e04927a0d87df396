//! A heading, some lines and a column of buttons.

use waydown_rules::Tone;

use super::pen::Pen;
use super::selection::Selection;
use super::style::{Align, Translated};
use crate::{Input, Rect, palette};

const BUTTONS_SHOWN: usize = 8;
const PITCH: f32 = 48.0;

pub struct Dialog {
    pub heading: String,
    pub tone: Tone,
    /// The first is brighter than the rest.
    pub paragraphs: Vec<String>,
    /// Lines with a left and a right side, under the paragraphs.
    pub table: Vec<(String, String, Tone)>,
}

impl Dialog {
    pub fn new(heading: &str, paragraphs: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self {
            heading: heading.to_owned(),
            tone: Tone::Plain,
            paragraphs: paragraphs.into_iter().map(Into::into).collect(),
            table: Vec::new(),
        }
    }

    /// Of many buttons, it shows those round the chosen one.
    pub fn draw(&self, pen: &mut Pen, buttons: &[&str], selection: Selection) {
        pen.veil();
        let chosen = selection.index(buttons.len());
        let first = chosen
            .saturating_sub(BUTTONS_SHOWN / 2)
            .min(buttons.len().saturating_sub(BUTTONS_SHOWN));
        let shown = &buttons[first..buttons.len().min(first + BUTTONS_SHOWN)];
        let (x, y) = pen.viewport.area().centre();
        let is_wordy = self.paragraphs.iter().map(String::len).sum::<usize>() > 400;
        let (size, width) = if is_wordy { (16.0, pen.px(900.0)) } else { (18.0, pen.px(560.0)) };
        let (body, gap) = (pen.style(size).aligned(Align::Centre), pen.px(8.0));
        let row = pen.px(22.0);
        let frame =
            pen.px(120.0) + shown.len() as f32 * pen.px(PITCH) + self.table.len() as f32 * row;
        let tall = |lines: &Vec<Translated>| lines.len() as f32 * body.line_height() + gap;

        let (mut paragraphs, mut height): (Vec<Vec<Translated>>, _) = (Vec::new(), frame);
        for (index, text) in self.paragraphs.iter().enumerate() {
            let room = ((pen.viewport.height - height - 2.0 * gap) / body.line_height()) as usize;
            let left = self.paragraphs.len() - index;
            let mut lines = body.wrap_to(
                text,
                width - pen.px(56.0),
                room.saturating_sub(2 * usize::from(left > 1)).clamp(1, 8),
            );
            let is_full = index > 0 && left > 1 && room < lines.len() + 3;
            if is_full {
                lines =
                    vec![body.fit(
                        &format!("There are {left} more lines, which are in the log."),
                        width,
                    )];
            }
            height += tall(&lines);
            paragraphs.push(lines);
            if is_full {
                break;
            }
        }
        let area = Rect::new(x - width / 2.0, y - height / 2.0, width, height);
        pen.panel(area);
        let heading = pen
            .style(if self.heading.len() > 22 { 28.0 } else { 38.0 })
            .bold()
            .aligned(Align::Centre);
        pen.label(
            &self.heading,
            Rect { h: pen.px(44.0), ..area.inset(pen.px(26.0)) },
            heading.coloured(palette::of_tone(self.tone)),
        );
        let mut top = area.y + pen.px(86.0);
        for (index, lines) in paragraphs.iter().enumerate() {
            top = pen.lines(
                lines,
                (x, top),
                if index == 0 { body } else { body.coloured(palette::MIST) },
            ) + gap;
        }
        for (left, right, tone) in &self.table {
            let line = Rect { y: top, h: row, ..area.inset(pen.px(28.0)) };
            let style = pen.style(15.0).coloured(palette::of_tone(*tone));
            pen.fill(Rect { h: pen.px(1.0), ..line }, palette::DUSK);
            pen.label(right, line, style.coloured(palette::MIST).aligned(Align::Right));
            pen.label(left, Rect { w: line.w - style.width(right) - gap, ..line }, style);
            top += row;
        }

        let (width, pitch, arrow) = (pen.px(260.0), pen.px(PITCH), pen.px(42.0));
        let highest = Rect::new(x - width / 2.0, top + pen.px(14.0), width, pitch - pen.px(6.0));
        let place = |index: usize| Rect { y: highest.y + index as f32 * pitch, ..highest };
        for (index, label) in shown.iter().enumerate() {
            pen.button(place(index), label, Input::Choose(first + index), first + index == chosen);
        }
        if shown.len() < buttons.len() {
            for (index, label, rows) in [(0, "▲", 4), (BUTTONS_SHOWN - 1, "▼", -4)] {
                let area = Rect { x: place(index).right() + gap, w: arrow, ..place(index) };
                pen.button(area, label, Input::Scroll(rows), false);
            }
        }
    }
}
