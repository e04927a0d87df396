//! Attribute sheets: the hero's, and under it those of the monsters near her.

use waydown_content::Sprite;
use waydown_plugin::{Pos, ThingId};
use waydown_rules::Thing;

use super::layout::{GAP, POUCH_TOP, SHEET_SIZE};
use super::tooltip;
use crate::awareness::AwarenessSign;
use crate::describe::{Description, is_afar};
use crate::intent::{IntentSign, IntentSigns};
use crate::moment::Moment;
use crate::readings::Reading;
use crate::widgets::{Align, Pen};
use crate::{Layer, Rect, Rgba, palette};

const RANGE: i32 = 5;
/// Statuses go two to a row, under the rest, and then variables one to a row.
const CHIP_ROW: f32 = 20.0;
const STATUSES_SHOWN: usize = 6;
/// The sheet's card has any more.
const VARIABLES_SHOWN: usize = 4;
/// A strength or speed that fills its bar.
const FULL_STAT: f32 = 15.0;

pub fn draw(pen: &mut Pen, moment: Moment, monsters: &[(Pos, &Thing)], intents: &IntentSigns) {
    let world = moment.world;
    let (gap, mut top) = (pen.px(GAP), pen.px(GAP));
    let mut place = |pen: &Pen, thing: &Thing| {
        let intent = intents.get(&thing.id).copied();
        let intent_rows = usize::from(intent.is_some());
        let rows = (status_rows(thing) + readings(moment, thing).len() + intent_rows) as f32;
        let area =
            Rect::new(gap, top, pen.px(SHEET_SIZE.0), pen.px(SHEET_SIZE.1 + rows * CHIP_ROW));
        top = area.bottom() + gap / 2.0;
        (area, intent)
    };
    let own = place(pen, world.hero());
    let footer = match world.chance_of_being_noticed() {
        Some(chance) if world.foes_in_sight().iter().all(|it| it.is_unaware()) => {
            format!("Unnoticed, at {chance}% risk")
        }
        _ => format!("Depth {}, {}", world.depth, world.level_name),
    };
    sheet(pen, moment, world.hero(), own, &footer);

    let is_foe = |it: &Thing| it.side.fights(world.hero().side);
    let matters = |(at, it): &&(Pos, &Thing)| {
        at.distance(world.hero_at()) <= RANGE || (is_foe(it) && it.kind().notable)
    };
    let mut near: Vec<_> = monsters.iter().filter(matters).collect();
    near.sort_by_key(|(_, it)| !is_foe(it));
    let rows: Vec<_> = near
        .into_iter()
        .map(|(_, monster)| (monster, place(pen, monster)))
        .take_while(|(_, (area, _))| area.bottom() < pen.viewport.height - pen.px(POUCH_TOP))
        .collect();
    for (monster, placed) in rows.into_iter().rev() {
        let odds = moment
            .game
            .odds(ThingId::HERO, monster.id)
            .zip(moment.game.odds(monster.id, ThingId::HERO));
        let footer = match odds {
            _ if !monster.side.fights(world.hero().side) => "Means you no harm".to_owned(),
            _ if let Some(AwarenessSign { word, chance: Some(chance), .. }) =
                AwarenessSign::of(world, monster) =>
            {
                format!("{word}, {chance}% to notice you")
            }
            // A shield may stop shots alone.
            Some((hers, its)) if its.hit_percent == 0 && is_afar(world, monster) => {
                format!("You hit {}%, its shots 0%", hers.hit_percent)
            }
            Some((hers, its)) => {
                format!("You hit {}%, it hits {}%", hers.hit_percent, its.hit_percent)
            }
            None => String::new(),
        };
        sheet(pen, moment, monster, placed, &footer);
    }
}

fn status_rows(thing: &Thing) -> usize {
    thing.statuses.len().min(STATUSES_SHOWN).div_ceil(2)
}

fn readings<'a>(moment: Moment<'a>, thing: &Thing) -> Vec<Reading<'a>> {
    let all = Reading::of(moment.game, thing).into_iter();
    all.filter(|it| !it.is_on_screen()).take(VARIABLES_SHOWN).collect()
}

fn draw_chip(
    pen: &mut Pen,
    chip: Rect,
    icon: Option<&Sprite>,
    (name, number, colour): (&str, Option<i32>, Rgba),
) {
    pen.fill(chip, palette::DUSK);
    let (mut text, number) =
        (chip.inset(pen.px(4.0)), number.map(|it| it.to_string()).unwrap_or_default());
    if icon.is_some() {
        pen.portrait(icon, "", Rect { w: chip.h, ..chip }, 0.0);
        text = Rect { x: text.x + chip.h, w: text.w - chip.h, ..text };
    }
    let style = pen.style(14.0).coloured(colour);
    pen.label(name, Rect { w: text.w - style.width(&number) - pen.px(2.0), ..text }, style);
    pen.label(&number, text, style.aligned(Align::Right));
}

fn sheet(
    pen: &mut Pen,
    moment: Moment,
    thing: &Thing,
    (area, intent): (Rect, Option<IntentSign>),
    footer: &str,
) {
    pen.on(Layer::Sheets);
    pen.panel(area);
    let inner = area.inset(pen.px(11.0));
    let line = |pen: &Pen, top: f32, height: f32| Rect {
        y: inner.y + pen.px(top),
        h: pen.px(height),
        ..inner
    };

    let title = Rect { y: inner.y - pen.px(2.0), ..line(pen, 1.0, 22.0) };
    pen.label(thing.name(), title, pen.style(19.0).bold());
    let portrait = Rect { x: inner.x - pen.px(3.0), w: pen.px(52.0), ..line(pen, 26.0, 54.0) };
    pen.portrait(
        moment.sprite(thing.kind().sprite.as_ref()),
        thing.name(),
        portrait,
        moment.ambient,
    );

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

    for (index, affliction) in thing.statuses.iter().take(STATUSES_SHOWN).enumerate() {
        let Some(status) = moment.game.catalog().statuses.get(&affliction.status) else { continue };
        let row = line(pen, 106.0 + CHIP_ROW * (index / 2) as f32, 18.0);
        let chip = Rect {
            x: row.x + (index % 2) as f32 * (row.w / 2.0 + pen.px(2.0)).round(),
            w: (row.w / 2.0 - pen.px(2.0)).round(),
            ..row
        };
        draw_chip(
            pen,
            chip,
            None,
            (&status.name, affliction.turns_left(), Rgba::of(status.colour)),
        );
    }
    for (index, Reading { variable, value, .. }) in readings(moment, thing).into_iter().enumerate()
    {
        let row = line(pen, 106.0 + CHIP_ROW * (status_rows(thing) + index) as f32, 18.0);
        draw_chip(
            pen,
            row,
            moment.sprite(variable.sprite.as_ref()),
            (&variable.name, Some(value), Rgba::of(variable.colour)),
        );
    }
    if let Some(sign) = intent {
        let above = status_rows(thing) + readings(moment, thing).len();
        let row = line(pen, 106.0 + CHIP_ROW * above as f32, 18.0);
        draw_chip(pen, row, moment.sprite_called(sign.sprite), (&sign.words(), None, sign.colour));
    }
    if pen.is_over(area) {
        tooltip::card_beside(pen, area, false, &Description::creature(moment.game, thing));
    }
}
