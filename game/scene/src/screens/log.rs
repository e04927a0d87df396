//! Every line of the crawl, newest at the bottom.

use crate::crawl::Line;
use crate::interface::{Context, Handling, Navigator, Screen, Wheel};
use crate::widgets::{Align, PAGE, Pen};
use crate::{Input, Millis, Rect, palette};

#[derive(Default)]
pub struct Log {
    /// Lines back from the newest.
    scroll: usize,
}

impl<C: Context> Screen<C> for Log {
    fn handling(&self) -> Handling {
        Handling { wheel: Wheel::Scrolls(3), ..Handling::MODAL }
    }

    fn take(&mut self, input: Input, nav: &mut Navigator<C>) {
        let lines = match input {
            Input::Scroll(lines) => lines,
            Input::Direction(way) => -way.delta().1,
            Input::Back | Input::Confirm | Input::Help | Input::Log => return nav.close(),
            _ => return,
        };
        self.scroll = self.scroll.saturating_add_signed(lines as isize);
    }

    fn draw(&mut self, pen: &mut Pen, context: &C, _: Millis) {
        let (page, (_, scene)) = (pen.page("Log", PAGE), context.shown());
        self.scroll = self.scroll.min(draw_lines(pen, page, scene.log(), self.scroll));
    }
}

/// Returns how far back the log can be scrolled.
fn draw_lines(pen: &mut Pen, page: Rect, log: &[Line], scroll: usize) -> usize {
    let style = pen.style(17.0);
    let (gutter, arrow) = (pen.px(64.0), pen.px(40.0));
    let rows = (page.h / style.line_height()) as usize;
    let wrap = |line: &Line| style.wrap(&line.text, page.w - gutter - arrow - pen.px(12.0));
    let mut used = 0;
    let fit_from_start = log.iter().take_while(|line| {
        used += wrap(line).len();
        used <= rows
    });
    let most = log.len().saturating_sub(fit_from_start.count().max(1));

    let shown = log[..log.len() - scroll.min(most)]
        .iter()
        .rev()
        .flat_map(|line| wrap(line).into_iter().enumerate().rev().map(move |row| (line, row)));
    let shown: Vec<_> = shown.take(rows).collect();
    let mut last_turn = None;
    for (row, (line, (part, text))) in shown.into_iter().rev().enumerate() {
        let y = page.y + row as f32 * style.line_height();
        if part == 0 && last_turn.replace(line.turn) != Some(line.turn) {
            pen.text(
                &line.turn.to_string(),
                (page.x + gutter - pen.px(14.0), y),
                style.coloured(palette::MIST).aligned(Align::Right),
            );
        }
        pen.text(&text, (page.x + gutter, y), style.coloured(palette::of_tone(line.tone)));
    }
    if most > 0 {
        pen.scroll_arrows(page, arrow, rows as i32 / 2);
    }
    most
}
