//! The quests that have begun, each with its open goal.

use waydown_rules::Game;

use crate::interface::{Context, Handling, Navigator, Screen, Wheel};
use crate::widgets::{PAGE, Pen};
use crate::{Input, Millis, Rgba, palette};

#[derive(Default)]
pub struct Journal {
    /// Rows from the top.
    scroll: usize,
}

impl<C: Context> Screen<C> for Journal {
    fn handling(&self) -> Handling {
        Handling { wheel: Wheel::Scrolls(3), ..Handling::MODAL }
    }

    fn take(&mut self, input: Input, nav: &mut Navigator<C>) {
        let rows = match input {
            Input::Scroll(rows) => -rows,
            Input::Direction(way) => way.delta().1,
            Input::Back | Input::Confirm | Input::Journal => return nav.close(),
            _ => return,
        };
        self.scroll = self.scroll.saturating_add_signed(rows as isize);
    }

    fn draw(&mut self, pen: &mut Pen, context: &C, _: Millis) {
        let (page, style) = (pen.page("Journal", PAGE), pen.style(18.0));
        let (indent, arrow) = (pen.px(26.0), pen.px(40.0));
        let mut rows = Vec::new();
        for (mark, text, colour) in lines(context.shown().0) {
            let wrapped = style.wrap(&text, page.w - indent - arrow).into_iter().enumerate();
            rows.extend(
                wrapped.map(|(part, row)| {
                    (mark.map(|it| if part == 0 { it } else { "" }), row, colour)
                }),
            );
        }
        let fitting = (page.h / style.line_height()) as usize;
        self.scroll = self.scroll.min(rows.len().saturating_sub(fitting));
        for (index, (mark, text, colour)) in rows.iter().skip(self.scroll).take(fitting).enumerate()
        {
            let (y, style) = (page.y + index as f32 * style.line_height(), style.coloured(*colour));
            pen.text(mark.unwrap_or_default(), (page.x, y), style);
            pen.text(text, (page.x + mark.map_or(0.0, |_| indent), y), style);
        }
        if rows.len() > fitting {
            pen.scroll_arrows(page, arrow, fitting as i32 / 2);
        }
    }
}

/// Each with the mark before it, unless it is a heading.
fn lines(game: &Game) -> Vec<(Option<&'static str>, String, Rgba)> {
    let mut lines = Vec::new();
    for quest in game.quests() {
        let (name, colour) = match quest.open {
            Some(_) => (quest.variable.name.clone(), palette::GOLD),
            None => (format!("{}: done", quest.variable.name), palette::MIST),
        };
        lines.push((None, name, colour));
        lines.extend(quest.done.into_iter().map(|it| (Some("✓"), it, palette::MIST)));
        lines.extend(quest.open.map(|it| (Some("▸"), it, palette::WHITE)));
        lines.push((None, " ".to_owned(), palette::MIST));
    }
    if lines.is_empty() {
        lines.push((None, "Nobody has asked anything of her yet.".to_owned(), palette::MIST));
    }
    lines
}
