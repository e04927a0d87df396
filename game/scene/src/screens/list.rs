//! Rows to choose from, a page at a time, with the details of the chosen one beneath.

use waydown_rules::Tone;

use crate::widgets::{Align, Pen};
use crate::{Action, Rect, palette};

const ROWS: usize = 8;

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
}

pub fn draw(pen: &mut Pen, page: Rect, list: &List, chosen: usize) {
    let chosen = chosen.min(list.rows.len().saturating_sub(1));
    let (pitch, arrow, is_paged) = (pen.px(38.0), pen.px(40.0), list.rows.len() > ROWS);
    let width = if is_paged { page.w - arrow - pen.px(8.0) } else { page.w };
    for (index, row) in list.rows.iter().enumerate().skip(chosen / ROWS * ROWS).take(ROWS) {
        let area =
            Rect::new(page.x, page.y + (index % ROWS) as f32 * pitch, width, pitch - pen.px(4.0));
        pen.button(area, "", Action::Choose(index), index == chosen);
        let (inner, (state, tone)) =
            (Rect { x: area.x + pen.px(12.0), w: area.w - pen.px(24.0), ..area }, &row.state);
        if row.is_adjustable {
            draw_adjustable(pen, area, row, index);
            continue;
        }
        let style = pen.style(17.0).bold().coloured(palette::of_tone(*tone)).aligned(Align::Right);
        let state = style.fit(state, inner.w / 2.0);
        pen.label(&state, inner, style);
        pen.label(
            &row.label,
            Rect { w: inner.w - style.width(&state) - pen.px(12.0), ..inner },
            pen.style(18.0),
        );
    }
    let bottom = page.y + ROWS as f32 * pitch;
    for (y, label, rows) in
        [(page.y, "▲", ROWS as i32), (bottom - arrow - pen.px(4.0), "▼", -(ROWS as i32))]
            .into_iter()
            .filter(|_| is_paged)
    {
        pen.button(
            Rect::new(page.right() - arrow, y, arrow, arrow),
            label,
            Action::Scroll(rows),
            false,
        );
    }

    let (body, small) = (pen.style(16.0), pen.style(15.0).coloured(palette::MIST));
    let footer: Vec<String> = small.wrap_to(&list.footer, page.w, 3);
    let foot = page.bottom() - footer.len() as f32 * small.line_height();
    pen.lines(&footer, (page.x, foot), small);
    let mut y = bottom + pen.px(8.0);
    for (text, tone) in list
        .rows
        .get(chosen)
        .into_iter()
        .flat_map(|it| &it.details)
        .filter(|(text, _)| !text.is_empty())
    {
        let room = ((foot - y) / body.line_height()) as usize;
        let lines: Vec<String> = body.wrap_to(text, page.w, room.min(4));
        y = pen.lines(&lines, (page.x, y), body.coloured(palette::of_tone(*tone))) + pen.px(5.0);
    }
}

fn draw_adjustable(pen: &mut Pen, area: Rect, row: &Row, index: usize) {
    let (arrow, between) = (pen.px(44.0), pen.px(110.0));
    let more = Rect { x: area.right() - arrow, w: arrow, ..area };
    let value = Rect { x: more.x - between, w: between, ..area };
    pen.label(&row.label, area.inset(pen.px(12.0)), pen.style(18.0));
    let style = pen.style(17.0).bold().coloured(palette::of_tone(row.state.1));
    pen.label(&row.state.0, value, style.aligned(Align::Centre));
    pen.button(
        Rect { x: value.x - arrow, ..more }.inset(pen.px(3.0)),
        "◀",
        Action::Adjust(index, -1),
        false,
    );
    pen.button(more.inset(pen.px(3.0)), "▶", Action::Adjust(index, 1), false);
}
