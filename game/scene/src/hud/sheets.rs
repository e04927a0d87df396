//! Attribute sheets: the hero's, and under it those of the monsters near her.

use waydown_plugin::{Pos, ThingId};
use waydown_rules::Thing;

use super::GAP;
use crate::scene::Moment;
use crate::widgets::{Align, Pen};
use crate::{Layer, Rect, palette};

const RANGE: i32 = 5;
const SIZE: (f32, f32) = (250.0, 124.0);
/// A strength or speed that fills its bar.
const FULL_STAT: f32 = 15.0;

pub fn draw(pen: &mut Pen, moment: Moment, monsters: &[(Pos, &Thing)]) {
    let world = moment.world;
    let (gap, width, height) = (pen.px(GAP), pen.px(SIZE.0), pen.px(SIZE.1));
    let area = |row: usize| Rect::new(gap, gap + row as f32 * (height + gap / 2.0), width, height);
    pen.on(Layer::Sheets);
    sheet(
        pen,
        moment,
        world.hero(),
        area(0),
        &format!("Depth {}, {}", world.depth, world.level_name),
    );

    let near = monsters.iter().filter(|(at, _)| at.distance(world.hero_at()) <= RANGE);
    let rows: Vec<_> = near
        .zip(1..)
        .take_while(|(_, row)| area(*row).bottom() < pen.viewport.height - pen.px(70.0))
        .collect();
    for ((_, monster), row) in rows.into_iter().rev() {
        let odds = moment
            .game
            .odds(ThingId::HERO, monster.id)
            .zip(moment.game.odds(monster.id, ThingId::HERO));
        let footer = match odds {
            _ if !monster.side.fights(world.hero().side) => "Means you no harm".to_owned(),
            Some((hers, its)) => {
                format!("You hit {}%, it hits {}%", hers.hit_percent, its.hit_percent)
            }
            None => String::new(),
        };
        sheet(pen, moment, monster, area(row), &footer);
    }
}

fn sheet(pen: &mut Pen, moment: Moment, thing: &Thing, area: Rect, footer: &str) {
    pen.panel(area);
    let inner = area.inset(pen.px(11.0));
    let line = |pen: &Pen, top: f32, height: f32| Rect {
        y: inner.y + pen.px(top),
        h: pen.px(height),
        ..inner
    };

    // Statuses line up from the right, and the name gets what is left.
    let mut title = Rect { y: inner.y - pen.px(2.0), ..line(pen, 1.0, 22.0) };
    for affliction in thing.statuses.iter().take(3) {
        let Some(status) = moment.game.catalog().statuses.get(&affliction.status) else { continue };
        let style =
            pen.style(14.0).bold().coloured(crate::Rgba::of(status.colour)).aligned(Align::Right);
        let name: String =
            status.name.chars().take(if thing.statuses.len() == 1 { 10 } else { 3 }).collect();
        let text = format!("{name} {}", affliction.turns);
        pen.label(&text, title, style);
        title.w -= style.width(&text) + pen.px(6.0);
    }
    pen.label(thing.name(), title, pen.style(19.0).bold());
    let portrait = Rect { x: inner.x - pen.px(3.0), w: pen.px(52.0), ..line(pen, 26.0, 54.0) };
    pen.portrait(moment.sprite(thing.kind().sprite.as_ref()), thing.name(), portrait, moment.now);

    let health = moment.health(thing);
    let stats = [
        ("Health", health, thing.max_health as f32, palette::RED),
        ("Strength", thing.strength(), FULL_STAT, palette::ORANGE),
        ("Speed", thing.speed(), FULL_STAT, palette::BLUE),
    ];
    for (index, (name, value, full, colour)) in stats.into_iter().enumerate() {
        let row = line(pen, 26.0 + 18.0 * index as f32, 18.0);
        pen.label(
            name,
            Rect { x: inner.x + pen.px(54.0), w: pen.px(64.0), ..row },
            pen.style(15.0).coloured(palette::MIST),
        );
        let (number, style) = (value.to_string(), pen.style(15.0).aligned(Align::Right));
        pen.label(&number, row, style);
        let (left, room_for_number) =
            (inner.x + pen.px(120.0), style.width(&number).max(pen.px(18.0)) + pen.px(6.0));
        pen.bar(
            Rect::new(
                left,
                row.y + pen.px(4.0),
                inner.right() - room_for_number - left,
                pen.px(10.0),
            ),
            value as f32 / full,
            colour,
        );
    }
    pen.label(footer, line(pen, 86.0, 18.0), pen.style(15.0).coloured(palette::GOLD));
}
