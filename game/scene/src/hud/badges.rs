//! Health bars, status icons, signs of awareness and intent, and signposts, all drawn above the light.

use waydown_plugin::Pos;
use waydown_rules::Thing;

use crate::awareness::AwarenessSign;
use crate::camera::TILE_PIXELS;
use crate::intent::IntentSigns;
use crate::moment::Moment;
use crate::widgets::{Align, Pen};
use crate::{Layer, Rect, Rgba, palette};

pub fn draw_on_creatures(
    pen: &mut Pen,
    moment: Moment,
    monsters: &[(Pos, &Thing)],
    intents: &IntentSigns,
) {
    let (world, pixel) = (moment.world, moment.camera.zoom());
    for &(at, thing) in monsters.iter().chain([&(world.hero_at(), world.hero())]) {
        let square = moment.camera.square(moment.timeline.place(thing.id, at, moment.now));
        let health = moment.health(thing);
        if (1..thing.max_health).contains(&health) {
            let bar =
                Rect::new(square.x + 2.0 * pixel, square.bottom(), square.w - 4.0 * pixel, pixel);
            pen.on(Layer::Crawl);
            pen.fill(bar.inset(-1.0), palette::INK);
            pen.bar(bar, health as f32 / thing.max_health as f32, palette::RED);
        }
        let icons = thing.statuses.iter().filter_map(|it| {
            moment.sprite(moment.game.catalog().statuses.get(&it.status)?.sprite.as_ref())
        });
        // Over its head, the signs would seem to be those of whoever stands there.
        let is_crowded = world.creature_at(at.offset(0, -1)).is_some_and(|it| world.shows(it));
        let head = if is_crowded { square.y + square.h * 0.4 } else { moment.head(thing, at) };
        let mut left = square.x;
        if let Some(sign) = AwarenessSign::of(world, thing) {
            left += draw_sign(pen, moment, &sign, (left, head));
        }
        if let Some(sign) = intents.get(&thing.id) {
            draw_icon(pen, moment, (sign.sprite, sign.letter, sign.colour), (left, head));
        }
        for (index, icon) in icons.take(4).enumerate() {
            let side = icon_side(moment);
            pen.on(Layer::Crawl);
            pen.portrait(
                Some(icon),
                "",
                Rect::new(
                    square.right() - side * 0.4,
                    head - side * (0.3 - 0.5 * index as f32),
                    side,
                    side,
                ),
                moment.ambient,
            );
        }
    }
}

/// Over each way down in sight that leads to one branch of a fork.
pub fn draw_signposts(pen: &mut Pen, moment: Moment) {
    let world = moment.world;
    let exits = world.memory.exits().iter().filter(|&&at| world.is_visible(at));
    let named = exits.filter_map(|&at| {
        let branch = world.memory.glimpses(at).iter().find_map(|it| it.profile.branch())?;
        let (_, fork) = moment.game.campaign().levels.fork_below(world.depth)?;
        Some((at, &moment.game.catalog().levels.get(fork.branches.get(branch)?.first()?)?.name))
    });
    for (index, (at, name)) in named.enumerate() {
        let square = moment.camera.tile(at);
        let style = pen.style(15.0).coloured(palette::GOLD).outlined().aligned(Align::Centre);
        // Neighbours' names go above and below in turn.
        let y = if index % 2 == 0 { square.y - style.line_height() } else { square.bottom() };
        pen.on(Layer::Crawl);
        pen.text(&format!("To {name}"), (square.x + square.w / 2.0, y), style);
    }
}

/// About two thirds of a tile, at a whole zoom.
fn icon_side(moment: Moment) -> f32 {
    (moment.camera.zoom() * 2.0 / 3.0).round().max(1.0) * TILE_PIXELS
}

/// Over the left of a head: a sprite, or else a letter.
fn draw_icon(
    pen: &mut Pen,
    moment: Moment,
    (sprite, letter, colour): (&str, &str, Rgba),
    (left, head): (f32, f32),
) -> Rect {
    let side = icon_side(moment);
    let area = Rect::new(left - side * 0.15, head - side * 0.8, side, side);
    pen.on(Layer::Crawl);
    match moment.sprite_called(sprite) {
        Some(sprite) => pen.portrait(Some(sprite), "", area, moment.ambient),
        None => pen.tinted_portrait(None, (letter, colour), area, moment.ambient),
    }
    area
}

/// With the chance that it notices her. Returns the width that it takes.
fn draw_sign(pen: &mut Pen, moment: Moment, sign: &AwarenessSign, place: (f32, f32)) -> f32 {
    let area = draw_icon(pen, moment, (sign.sprite, sign.letter, sign.colour), place);
    if let Some(chance @ 1..) = sign.chance {
        let style = pen.style(14.0).bold().outlined().coloured(sign.colour);
        pen.text(&format!("{chance}%"), (area.right() - area.w * 0.1, area.y), style);
    }
    area.w * 0.5
}
