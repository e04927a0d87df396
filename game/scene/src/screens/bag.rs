//! The bag, in which a cursor picks an item or an ability, and then what to do with it.

use waydown_content::Usable;
use waydown_plugin::Direction::{North, West};
use waydown_rules::{Game, SLOTS, Thing};

use crate::PlayerMove::{self, Ability, Drop, DropFromPouch, Use};
use crate::describe::Description;
use crate::interface::{Context, Handling, Navigator, Screen};
use crate::widgets::{PAGE, Pen, Selection};
use crate::{Input, Millis, Rect, hud, palette};

const COLUMNS: usize = 4;
const CELL: f32 = 74.0;
const POUCH_ROWS: usize = 3;

#[derive(Default)]
pub struct Bag {
    /// Among the slots, then the abilities, and then the pouch.
    selection: Selection,
    /// The button under the cursor, once an item has been picked.
    button: Option<PlayerMove>,
}

fn cells(game: &Game) -> Vec<Option<(&Thing, usize)>> {
    let bag = &game.world().hero().bag;
    let slots = (1..=SLOTS).map(|slot| Some((game.item_in(slot)?, bag.slot(slot).len())));
    let abilities = bag.abilities().iter().map(|&id| Some((game.world().thing(id)?, 1)));
    slots.chain(abilities).chain(hud::pouch(game).into_iter().map(Some)).collect()
}

/// `None` for a cell of the pouch.
fn usable_at(game: &Game, index: usize) -> Option<Usable> {
    match index.checked_sub(SLOTS) {
        None => Some(Usable::Slot(index + 1)),
        Some(index) => Some(Usable::Ability(index + 1)).filter(|&it| game.item_in(it).is_some()),
    }
}

/// What can be done with a cell. Nothing can while a prompt waits.
fn buttons(game: &Game, index: usize) -> Vec<(&'static str, PlayerMove)> {
    let Some((item, _)) =
        cells(game).get(index).copied().flatten().filter(|_| game.prompt().is_none())
    else {
        return Vec::new();
    };
    match usable_at(game, index) {
        Some(Usable::Slot(slot)) => vec![("Use", Use(slot)), ("Drop", Drop(slot))],
        Some(Usable::Ability(number)) => vec![("Use", Ability(number))],
        None => {
            let place = game.world().hero().bag.pouch().iter().position(|&it| it == item.id);
            Vec::from_iter(place.map(|it| ("Drop", DropFromPouch(it + 1))))
        }
    }
}

impl<C: Context> Screen<C> for Bag {
    fn handling(&self) -> Handling {
        Handling::MODAL
    }

    fn take(&mut self, input: Input, nav: &mut Navigator<C>) {
        let game = nav.context.shown().0;
        let count = cells(game).len();
        let buttons = buttons(game, self.selection.index(count));
        let [first, last] = [buttons.first(), buttons.last()].map(|it| it.map(|it| it.1));
        match (input, self.button) {
            (Input::Move(Use(_) | Ability(_) | Drop(_) | DropFromPouch(_)), _) => {
                nav.close_and_pass(input)
            }
            (Input::Confirm, Some(button)) => nav.close_and_pass(Input::Move(button)),
            (Input::Confirm, None) => self.button = first,
            (Input::Back, None) | (Input::Bag, _) => nav.close(),
            (Input::Back, Some(_)) => self.button = None,
            (Input::Direction(West | North), Some(_)) => self.button = first,
            (Input::Direction(_), Some(_)) => self.button = last,
            (Input::Direction(way), None) => {
                self.selection.shift(way.delta().0 + way.delta().1 * COLUMNS as i32, count)
            }
            (Input::Scroll(lines), _) => {
                self.selection.shift(-lines.signum(), count);
                self.button = None;
            }
            (Input::Choose(_), _) => {
                self.selection.point_at(input);
                self.button = None;
            }
            _ => {}
        }
    }

    fn draw(&mut self, pen: &mut Pen, context: &C, now: Millis) {
        let (page, (game, scene)) = (pen.page("Bag", PAGE), context.shown());
        let now = scene.motion().ambient(now);
        let (cells, pitch, caption) = (cells(game), pen.px(CELL), pen.px(30.0));
        let (chosen, shown) = (self.selection.index(cells.len()), COLUMNS * POUCH_ROWS);
        let skipped = chosen.saturating_sub(SLOTS) / shown * shown;
        let pouch = (SLOTS + skipped..cells.len()).take(shown);
        for (place, index) in (0..SLOTS).chain(pouch).enumerate() {
            let top = page.y
                + (place / COLUMNS) as f32 * pitch
                + if place < SLOTS { 0.0 } else { caption };
            let side = pitch - pen.px(6.0);
            let area = Rect::new(page.x + (place % COLUMNS) as f32 * pitch, top, side, side);
            pen.button(area, "", Input::Choose(index), index == chosen);
            let usable = usable_at(game, index);
            if matches!(usable, Some(Usable::Ability(_))) && index != chosen {
                pen.plate(area, palette::INK, palette::VIOLET);
            }
            if let Some(item) = cells[index] {
                hud::draw_item(pen, game, item, area.inset(pen.px(2.0)), now);
            }
            let style = pen.style(14.0).coloured(palette::MIST).outlined();
            let corner = Rect { h: pen.px(12.0), ..area.inset(pen.px(5.0)) };
            if let Some(usable) = usable {
                pen.label(&pen.keys.hint(Input::Move(PlayerMove::using(usable))), corner, style);
            }
        }
        let top = page.y + (SLOTS / COLUMNS) as f32 * pitch;
        let heading = match (game.world().hero().bag.abilities(), game.world().hero().bag.pouch()) {
            ([], []) => "The pouch is empty.",
            ([], _) => "Pouch",
            (_, []) => "Abilities",
            _ => "Abilities, and the pouch",
        };
        pen.label(
            heading,
            Rect { y: top, h: caption, ..page },
            pen.style(16.0).coloured(palette::MIST),
        );

        let left = page.x + COLUMNS as f32 * pitch + pen.px(20.0);
        let details = Rect { x: left, w: page.right() - left, ..page };
        let item = cells.get(chosen).copied().flatten();
        let description = match item {
            None => Description::titled("An empty slot")
                .with("Step on an item to pick it up.", palette::MIST),
            Some((item, count)) if usable_at(game, chosen).is_none() => {
                Description::item(game, item, count)
                    .with("It takes no slot, and works without being used.", palette::MIST)
            }
            Some((item, count)) => Description::item(game, item, count),
        };
        let prose = pen.prose(&description, 18.0, (details.w, details.h - pen.px(60.0)));
        pen.write(&prose, (details.x, details.y));
        let row = Rect { y: details.y + prose.height + pen.px(18.0), h: pen.px(40.0), ..details };
        self.draw_buttons(pen, &buttons(game, chosen), row);
    }
}

impl Bag {
    fn draw_buttons(&self, pen: &mut Pen, buttons: &[(&str, PlayerMove)], row: Rect) {
        let width = pen.px(130.0);
        for (index, &(label, button)) in buttons.iter().enumerate() {
            let area = Rect { x: row.x + index as f32 * (width + pen.px(8.0)), w: width, ..row };
            pen.button(area, label, Input::Move(button), self.button == Some(button));
        }
        if self.button.is_none() && !buttons.is_empty() {
            let hint = format!("{} picks it", pen.keys.hint(Input::Confirm));
            let left = row.x + buttons.len() as f32 * width + pen.px(20.0);
            let style = pen.style(15.0).coloured(palette::MIST);
            pen.label(&hint, Rect { x: left, w: row.right() - left, ..row }, style);
        }
    }
}
