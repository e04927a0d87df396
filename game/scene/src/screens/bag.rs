//! The bag, in which a cursor picks an item and then what to do with it.

use waydown_plugin::Direction;
use waydown_rules::{Game, SLOTS, Thing};

use super::Reply;
use crate::describe::Description;
use crate::widgets::Pen;
use crate::{Action, Millis, Rect, hud, palette};

const COLUMNS: usize = 4;
const CELL: f32 = 74.0;
const POUCH_ROWS: usize = 3;

#[derive(Default)]
pub struct BagPage {
    /// Among the slots, and then the pouch.
    chosen: usize,
    /// The button under the cursor, once an item has been picked.
    deed: Option<Action>,
}

fn cells(game: &Game) -> Vec<Option<(&Thing, usize)>> {
    let bag = &game.world().hero().bag;
    let slots = (1..=SLOTS).map(|slot| Some((game.item_in(slot)?, bag.slot(slot).len())));
    slots.chain(hud::pouch(game).into_iter().map(Some)).collect()
}

impl BagPage {
    pub(super) fn act(&mut self, action: Action, game: &Game) -> Reply {
        let (slot, last) = (self.chosen + 1, cells(game).len() - 1);
        match (action, self.deed) {
            (Action::Use(_) | Action::Drop(_), _) => return Reply::Play(action),
            (Action::Confirm, Some(deed)) => return Reply::Play(deed),
            (Action::Confirm, None) => self.deed = game.item_in(slot).map(|_| Action::Use(slot)),
            (Action::Back, None) | (Action::Bag, _) => return Reply::Close,
            (Action::Back, Some(_)) => self.deed = None,
            (Action::Move(Direction::West | Direction::North), Some(_)) => {
                self.deed = Some(Action::Use(slot))
            }
            (Action::Move(_), Some(_)) => self.deed = Some(Action::Drop(slot)),
            (Action::Move(way), None) => {
                let step = way.delta().0 + way.delta().1 * COLUMNS as i32;
                self.chosen = self
                    .chosen
                    .checked_add_signed(step as isize)
                    .map_or(self.chosen, |it| it.min(last));
            }
            (Action::Scroll(lines), _) => {
                (self.chosen, self.deed) =
                    (self.chosen.saturating_add_signed(-lines.signum() as isize).min(last), None)
            }
            (Action::Choose(cell), _) => (self.chosen, self.deed) = (cell.min(last), None),
            _ => {}
        }
        Reply::Stay
    }

    pub(super) fn draw(&self, pen: &mut Pen, page: Rect, game: &Game, now: Millis) {
        let (cells, pitch, caption) = (cells(game), pen.px(CELL), pen.px(30.0));
        let shown = COLUMNS * POUCH_ROWS;
        let skipped = self.chosen.saturating_sub(SLOTS) / shown * shown;
        let pouch = (SLOTS + skipped..cells.len()).take(shown);
        for (place, index) in (0..SLOTS).chain(pouch).enumerate() {
            let top = page.y
                + (place / COLUMNS) as f32 * pitch
                + if place < SLOTS { 0.0 } else { caption };
            let side = pitch - pen.px(6.0);
            let area = Rect::new(page.x + (place % COLUMNS) as f32 * pitch, top, side, side);
            pen.button(area, "", Action::Choose(index), index == self.chosen);
            cells[index]
                .into_iter()
                .for_each(|item| hud::draw_item(pen, game, item, area.inset(pen.px(2.0)), now));
            let style = pen.style(14.0).coloured(palette::MIST).outlined();
            let corner = Rect { h: pen.px(12.0), ..area.inset(pen.px(5.0)) };
            pen.label(&pen.keys.hint(Action::Use(index + 1)), corner, style);
        }
        let top = page.y + (SLOTS / COLUMNS) as f32 * pitch;
        let heading = if cells.len() > SLOTS { "Pouch" } else { "The pouch is empty." };
        pen.label(
            heading,
            Rect { y: top, h: caption, ..page },
            pen.style(16.0).coloured(palette::MIST),
        );

        let left = page.x + COLUMNS as f32 * pitch + pen.px(20.0);
        let details = Rect { x: left, w: page.right() - left, ..page };
        let item = cells.get(self.chosen).copied().flatten();
        let description = match item {
            None => Description::titled("An empty slot")
                .with("Step on an item to pick it up.", palette::MIST),
            Some((item, count)) if self.chosen >= SLOTS => Description::item(item, count)
                .with("It takes no slot, and works without being used.", palette::MIST),
            Some((item, count)) => Description::item(item, count),
        };
        let prose = pen.prose(&description, 18.0, (details.w, details.h - pen.px(60.0)));
        pen.write(&prose, (details.x, details.y));
        if item.is_some() && self.chosen < SLOTS {
            self.draw_deeds(
                pen,
                Rect { y: details.y + prose.height + pen.px(18.0), h: pen.px(40.0), ..details },
            );
        }
    }

    fn draw_deeds(&self, pen: &mut Pen, row: Rect) {
        let (slot, width) = (self.chosen + 1, pen.px(130.0));
        for (index, (label, deed)) in
            [("Use", Action::Use(slot)), ("Drop", Action::Drop(slot))].into_iter().enumerate()
        {
            let area = Rect { x: row.x + index as f32 * (width + pen.px(8.0)), w: width, ..row };
            pen.button(area, label, deed, self.deed == Some(deed));
        }
        if self.deed.is_none() {
            let hint = format!("{} picks it", pen.keys.hint(Action::Confirm));
            let left = row.x + 2.0 * width + pen.px(20.0);
            let style = pen.style(15.0).coloured(palette::MIST);
            pen.label(&hint, Rect { x: left, w: row.right() - left, ..row }, style);
        }
    }
}
