//! With a full bag: the item underfoot beside one that she could leave for it.

use waydown_plugin::Direction::{East, West};
use waydown_rules::{Game, SLOTS};

use crate::PlayerMove::{self, Use};
use crate::describe::Description;
use crate::interface::{Context, Handling, Navigator, Screen};
use crate::widgets::{PAGE, Pen, Selection};
use crate::{Input, Millis, Rect, hud, palette};

const CELL: f32 = 70.0;

pub struct Swap {
    selection: Selection,
}

impl Swap {
    /// The cursor begins on whatever is worn where the new item would be, or else on something that is not worn.
    pub fn new(game: &Game) -> Self {
        let place = game.item_to_swap().and_then(|it| it.guise().kind.equip.as_ref());
        let is_rival = |slot: &usize| {
            game.item_in(slot + 1)
                .is_some_and(|it| it.equipped && it.kind().equip.as_ref() == place)
        };
        let is_spare = |slot: &usize| game.item_in(slot + 1).is_some_and(|it| !it.equipped);
        let mut selection = Selection::default();
        selection.select((0..SLOTS).find(is_rival).or((0..SLOTS).find(is_spare)).unwrap_or(0));
        Self { selection }
    }

    fn swap(&self) -> Input {
        Input::Move(PlayerMove::Swap(self.selection.index(SLOTS) + 1))
    }
}

impl<C: Context> Screen<C> for Swap {
    fn handling(&self) -> Handling {
        Handling::MODAL
    }

    fn take(&mut self, input: Input, nav: &mut Navigator<C>) {
        match input {
            Input::Back => nav.close(),
            Input::Confirm => nav.close_and_pass(self.swap()),
            Input::Direction(way @ (East | West)) => self.selection.shift(way.delta().0, SLOTS),
            Input::Move(Use(slot)) => self.selection.select(slot - 1),
            Input::Choose(_) => self.selection.point_at(input),
            _ => {}
        }
    }

    fn draw(&mut self, pen: &mut Pen, context: &C, now: Millis) {
        let (page, (game, scene)) = (pen.page("Your bag is full", PAGE), context.shown());
        let (now, chosen, pitch) =
            (scene.motion().ambient(now), self.selection.index(SLOTS), pen.px(CELL));
        let in_slot = |slot| Some((game.item_in(slot)?, game.world().hero().bag.slot(slot).len()));
        for index in 0..SLOTS {
            let side = pitch - pen.px(6.0);
            let area = Rect::new(page.x + index as f32 * pitch, page.y, side, side);
            pen.button(area, "", Input::Choose(index), index == chosen);
            if let Some(item) = in_slot(index + 1) {
                hud::draw_item(pen, game, item, area.inset(pen.px(2.0)), now);
            }
        }
        let (gap, button) = (pen.px(24.0), pen.px(40.0));
        let top = page.y + pitch + pen.px(8.0);
        let sides = [
            ("You would take", game.item_to_swap().map(|it| (it, 1))),
            ("You would leave", in_slot(chosen + 1)),
        ];
        for (index, (caption, item)) in sides.into_iter().enumerate() {
            let width = (page.w - gap) / 2.0;
            let row = Rect::new(page.x + index as f32 * (width + gap), top, width, pen.px(26.0));
            pen.label(caption, row, pen.style(16.0).coloured(palette::MIST));
            let Some((item, count)) = item else { continue };
            let icon = Rect::new(row.x, row.bottom(), pen.px(52.0), pen.px(52.0));
            hud::draw_item(pen, game, (item, count), icon, now);
            let room = (row.w - icon.w - pen.px(8.0), page.bottom() - button - row.bottom());
            let card = pen.prose(&Description::item(game, item, count), 17.0, room);
            pen.write(&card, (icon.right() + pen.px(8.0), row.bottom()));
        }
        let area = Rect::new(page.x, page.bottom() - button, pen.px(200.0), button);
        pen.keyed_button(area, "Swap", Input::Confirm, true);
        pen.keyed_button(
            Rect { x: area.right() + pen.px(8.0), ..area },
            "Leave it",
            Input::Back,
            false,
        );
    }
}
