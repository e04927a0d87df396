//! An item or an ability in its cell, on the HUD or in the bag.

use waydown_rules::{Game, Thing};

use crate::readings::Reading;
use crate::widgets::{Align, Pen};
use crate::{Millis, Rect, palette};

/// The items that take no slot. Those that look alike come once, with how many there are.
pub fn pouch(game: &Game) -> Vec<(&Thing, usize)> {
    fn looks(item: &Thing) -> impl Ord {
        let kind = &item.guise().kind;
        (&kind.id, &kind.name, &kind.description, &kind.sprite, item.variables.all())
    }
    let world = game.world();
    let mut items: Vec<&Thing> =
        world.hero().bag.pouch().iter().filter_map(|&id| world.thing(id)).collect();
    items.sort_by_key(|item| looks(item));
    items.chunk_by(|a, b| looks(a) == looks(b)).map(|like| (like[0], like.len())).collect()
}

/// Its picture, the turns until it is ready, and its charges, an ability's variable or how many there are.
pub fn draw_item(
    pen: &mut Pen,
    game: &Game,
    (item, count): (&Thing, usize),
    area: Rect,
    now: Millis,
) {
    let sprite = item.guise().kind.sprite.as_ref().and_then(|it| game.catalog().sprites.get(it));
    pen.portrait(sprite.map(AsRef::as_ref), item.name(), area, now);
    draw_cooldown(pen, (game.world().cooldown(item), item.kind().cooldown), area);
    let (tally, colour) = match item.charges.filter(|_| item.look.is_none()) {
        Some(charges) => (charges.to_string(), palette::CYAN),
        None if item.kind().is_ability()
            && let Some(reading) = Reading::of(game, item).first() =>
        {
            (reading.value.to_string(), palette::CYAN)
        }
        None if count > 1 => (format!("×{count}"), palette::WHITE),
        None if item.equipped => ("✓".to_owned(), palette::WHITE),
        None => return,
    };
    let style = pen.style(15.0).bold().outlined().aligned(Align::Right).coloured(colour);
    pen.text(&tally, (area.right() - pen.px(5.0), area.bottom() - pen.px(20.0)), style);
}

/// A shade that sinks as the turns pass.
fn draw_cooldown(pen: &mut Pen, (left, whole): (i32, i32), area: Rect) {
    if left == 0 {
        return;
    }
    let inner = area.inset(pen.px(1.0));
    let height = (inner.h * left as f32 / whole.max(left) as f32).round();
    pen.fill(inner, palette::INK.faded(0.55));
    pen.fill(Rect { y: inner.bottom() - height, h: height, ..inner }, palette::NIGHT.faded(0.6));
    let turns = if left > 999 { "999+".to_owned() } else { left.to_string() };
    let style = pen.style(if left > 99 { 14.0 } else { 22.0 }).bold().outlined();
    pen.label(&turns, area, style.aligned(Align::Centre));
}
