//! A cursor on the row of abilities, for a gamepad and for those that have no key.

use waydown_content::Usable;

use super::cursor;
use crate::hud::{self, Panels, cursor_bar};
use crate::interface::{Context, Handling, Navigator, Screen};
use crate::widgets::{Pen, Selection};
use crate::{Description, Input, Millis, PlayerMove, palette};

#[derive(Default)]
pub struct AbilityCursor {
    selection: Selection,
}

fn count(context: &impl Context) -> usize {
    context.run().game.world().hero().bag.abilities().len()
}

impl<C: Context> Screen<C> for AbilityCursor {
    fn handling(&self) -> Handling {
        cursor::HANDLING
    }

    fn take(&mut self, input: Input, nav: &mut Navigator<C>) {
        let count = count(nav.context);
        let index = self.selection.index(count);
        match input {
            Input::Direction(way) => self.selection.shift(way.delta().0, count),
            Input::NextTarget => self.selection.select((index + 1) % count.max(1)),
            Input::Confirm => nav.close_and_pass(Input::Move(PlayerMove::Ability(index + 1))),
            // The stick that opened this cursor may still be held, and its repeats must not close it.
            Input::ABILITIES => {}
            Input::Move(player_move) if player_move.usable().is_some() => nav.close_and_pass(input),
            Input::Bag | Input::Log | Input::Journal | Input::Map => nav.pass(input),
            _ => nav.close(),
        }
    }

    fn draw(&mut self, pen: &mut Pen, context: &C, now: Millis) {
        let usable = Usable::Ability(self.selection.index(count(context)) + 1);
        let panels = Panels { outlined: Some(usable), ..Panels::default() };
        cursor::draw(pen, context, panels, now, |pen, moment| {
            let buttons =
                [("Use", Input::Confirm), ("Next", Input::NextTarget), ("Cancel", Input::Back)];
            let bar = cursor_bar::draw(
                pen,
                moment.game,
                ("Choose an ability.", palette::VIOLET),
                &buttons,
            );
            if let Some(ability) = moment.game.item_in(usable) {
                hud::card_above(pen, bar, &Description::item(moment.game, ability, 1));
            }
        });
    }
}
