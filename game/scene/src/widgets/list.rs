//! Rows to choose from, a page at a time, with the details of the chosen one beneath.

use waydown_content::Sheet;
use waydown_rules::Tone;

use super::page::PAGE;
use super::pen::Pen;
use super::selection::Selection;
use super::style::Align;
use crate::{Input, Rect, palette};

const ROWS: usize = 8;
/// So many fit on one page, if each has little said about it.
const BRIEF_ROWS: usize = 11;
const PICTURE_WIDTH: f32 = 240.0;
const ACTION_WIDTH: f32 = 130.0;
/// The room that the rows leave for details and the footer.
const LEAST_BELOW: f32 = 90.0;

pub struct List {
    pub heading: &'static str,
    pub rows: Vec<Row>,
    pub footer: String,
}

#[derive(Default)]
pub struct Row {
    pub label: String,
    pub state: (String, Tone),
    pub details: Vec<(String, Tone)>,
    /// Whether arrows on either side of its state change it.
    pub is_adjustable: bool,
    /// A second thing to do with it, which has a button while it is chosen.
    pub action: Option<(&'static str, Input)>,
}

impl Row {
    /// A row that shows a value, with one line about it.
    pub fn setting(label: &str, value: String, details: &str) -> Self {
        let (state, details) = ((value, Tone::Story), vec![(details.to_owned(), Tone::Plain)]);
        Self { label: label.to_owned(), state, details, ..Self::default() }
    }
}

impl List {
    pub fn draw(&self, pen: &mut Pen, selection: Selection) {
        self.draw_with_picture(pen, selection, None);
    }

    /// The picture is the chosen row's, and goes beside its details.
    pub fn draw_with_picture(&self, pen: &mut Pen, selection: Selection, picture: Option<&Sheet>) {
        let (page, chosen) = (pen.page(self.heading, PAGE), selection.index(self.rows.len()));
        let is_brief =
            self.rows.len() <= BRIEF_ROWS && self.rows.iter().all(|it| it.details.len() <= 1);
        let shown = if is_brief { self.rows.len().max(ROWS) } else { ROWS };
        let pitch = pen.px(38.0).min(((page.h - pen.px(LEAST_BELOW)) / shown as f32).floor());
        let (arrow, is_paged) = (pen.px(40.0), self.rows.len() > shown);
        let width = if is_paged { page.w - arrow - pen.px(8.0) } else { page.w };
        for (index, row) in self.rows.iter().enumerate().skip(chosen / shown * shown).take(shown) {
            let area = Rect::new(
                page.x,
                page.y + (index % shown) as f32 * pitch,
                width,
                pitch - pen.px(4.0),
            );
            pen.button(area, "", Input::Choose(index), index == chosen);
            let (inner, (state, tone)) =
                (Rect { x: area.x + pen.px(12.0), w: area.w - pen.px(24.0), ..area }, &row.state);
            if row.is_adjustable {
                draw_adjustable(pen, area, row, index);
                continue;
            }
            let style =
                pen.style(17.0).bold().coloured(palette::of_tone(*tone)).aligned(Align::Right);
            let mut taken = style.width(state).ceil().min(inner.w / 2.0);
            pen.label(state, Rect { x: inner.right() - taken, w: taken, ..inner }, style);
            if let Some((label, input)) = row.action.filter(|_| index == chosen) {
                taken += pen.px(ACTION_WIDTH + 12.0);
                pen.keyed_button(
                    Rect { x: inner.right() - taken, w: pen.px(ACTION_WIDTH), ..area },
                    label,
                    input,
                    false,
                );
            }
            pen.label(
                &row.label,
                Rect { w: inner.w - taken - pen.px(12.0), ..inner },
                pen.style(18.0),
            );
        }
        let bottom = page.y + shown as f32 * pitch;
        if is_paged {
            let rows = Rect { h: bottom - pen.px(4.0) - page.y, ..page };
            pen.scroll_arrows(rows, arrow, ROWS as i32);
        }

        let (body, small) = (pen.style(16.0), pen.style(15.0).coloured(palette::MIST));
        let footer = small.wrap_to(&self.footer, page.w, 3);
        let foot = page.bottom() - footer.len() as f32 * small.line_height();
        pen.lines(&footer, (page.x, foot), small);
        let mut y = bottom + pen.px(8.0);
        let mut width = page.w;
        if let Some(picture) = picture {
            let (w, h) = (pen.px(PICTURE_WIDTH), foot - y - pen.px(6.0));
            pen.picture(picture, Rect::new(page.right() - w, y, w, h));
            width -= w + pen.px(12.0);
        }
        let details = self
            .rows
            .get(chosen)
            .into_iter()
            .flat_map(|it| &it.details)
            .filter(|(text, _)| !text.is_empty());
        let gap = pen.px(5.0);
        let body = body.shrunk_until(|style| {
            let tall = |(text, _): &(String, Tone)| {
                style.wrap(text, width).len() as f32 * style.line_height() + gap
            };
            details.clone().map(tall).sum::<f32>() <= foot - y
        });
        for (text, tone) in details {
            let room = ((foot - y) / body.line_height()) as usize;
            let lines = body.wrap_to(text, width, room.min(4));
            y = pen.lines(&lines, (page.x, y), body.coloured(palette::of_tone(*tone))) + gap;
        }
    }
}

fn draw_adjustable(pen: &mut Pen, area: Rect, row: &Row, index: usize) {
    let (arrow, between) = (pen.px(44.0), pen.px(170.0));
    let more = Rect { x: area.right() - arrow, w: arrow, ..area };
    let value = Rect { x: more.x - between, w: between, ..area };
    let inner = area.inset(pen.px(12.0));
    pen.label(&row.label, Rect { w: value.x - arrow - inner.x, ..inner }, pen.style(18.0));
    let style = pen.style(17.0).bold().coloured(palette::of_tone(row.state.1));
    pen.label(&row.state.0, value, style.aligned(Align::Centre));
    pen.button(
        Rect { x: value.x - arrow, ..more }.inset(pen.px(3.0)),
        "◀",
        Input::Adjust(index, -1),
        false,
    );
    pen.button(more.inset(pen.px(3.0)), "▶", Input::Adjust(index, 1), false);
}
