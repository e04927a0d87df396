//! The head of a prompt: who asks, and what.

use waydown_content::Kind;
use waydown_rules::Prompt;

use super::view::{TEXT, View};
use crate::describe::Description;
use crate::exchange;
use crate::moment::Moment;
use crate::widgets::{Pen, Prose};
use crate::{Input, Point, Rect, palette};

const NAME_ROW: f32 = 30.0;

pub struct Speech<'a> {
    speaker: Option<&'a Kind>,
    pages: Vec<Prose<'a>>,
    portrait: f32,
    /// From its top left to that of its text.
    indent: Point,
    pub height: f32,
}

impl<'a> Speech<'a> {
    /// It is no taller than `height`, if that leaves room for a portrait of this side.
    pub fn new(
        pen: &Pen<'a>,
        moment: Moment<'a>,
        prompt: &Prompt,
        portrait: f32,
        (width, height): Point,
    ) -> Self {
        let speaker = exchange::speaker(moment.game, prompt);
        let portrait = if speaker.is_some() { pen.px(portrait) } else { 0.0 };
        let (left, name) = (portrait + speaker.map_or(0.0, |_| pen.px(16.0)), pen.px(NAME_ROW));
        let text = Description::titled("").with(&prompt.text, palette::WHITE);
        let pages = pen.pages(&text, 18.0, (width - left, height - name));
        let top = if speaker.is_some() || pages.len() > 1 { name } else { 0.0 };
        let height = pages.iter().map(|it| top + it.height).fold(portrait, f32::max);
        Self { speaker, pages, portrait, indent: (left, top), height }
    }

    pub fn draw(&self, pen: &mut Pen, moment: Moment, view: &mut View, area: Rect) {
        let (left, pages) = (area.x + self.indent.0, self.pages.len());
        view.text_page = view.text_page.min(pages - 1);
        let row = Rect::new(left, area.y, area.right() - left, pen.px(NAME_ROW - 4.0));
        let turner = pen.page_turner(row, (view.text_page, pages), |way| Input::Adjust(TEXT, way));
        if let Some(speaker) = self.speaker {
            let frame = Rect { w: self.portrait, h: self.portrait, ..area };
            pen.plate(frame, palette::DUSK, palette::STONE);
            let sprite = moment.sprite(speaker.sprite.as_ref());
            pen.portrait(sprite, &speaker.name, frame.inset(pen.px(4.0)), moment.ambient);
            let style = pen.style(22.0).bold().coloured(palette::GOLD);
            pen.label(&speaker.name, Rect { w: row.w - turner, ..row }, style);
        }
        pen.write(&self.pages[view.text_page], (left, area.y + self.indent.1));
    }
}
