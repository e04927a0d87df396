//! Health bars, status icons, signs of awareness and intent, and arrows to monsters off screen, all drawn above the light.

use waydown_plugin::Pos;
use waydown_rules::Thing;

use crate::awareness::Sign;
use crate::intent::IntentSign;
use crate::moment::Moment;
use crate::widgets::{Align, Pen};
use crate::{Layer, Rect, Rgba, palette};

pub fn draw_on_creatures(pen: &mut Pen, moment: Moment, monsters: &[(Pos, &Thing)]) {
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
        if let Some(sign) = Sign::of(world, thing) {
            left += draw_sign(pen, moment, &sign, (left, head));
        }
        if let Some(sign) = IntentSign::of(moment.game, thing) {
            draw_icon(pen, moment, (sign.sprite, sign.letter, sign.colour), (left, head));
        }
        for (index, icon) in icons.take(4).enumerate() {
            let side = (pixel * 2.0 / 3.0).round().max(1.0) * 16.0;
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
        let square = moment.camera.square((at.x as f32, at.y as f32));
        let style = pen.style(15.0).coloured(palette::GOLD).outlined().aligned(Align::Centre);
        // Neighbours' names go above and below in turn.
        let y = if index % 2 == 0 { square.y - style.line_height() } else { square.bottom() };
        pen.on(Layer::Crawl);
        pen.text(&format!("To {name}"), (square.x + square.w / 2.0, y), style);
    }
}

/// Over the left of a head: a sprite, or else a letter.
fn draw_icon(
    pen: &mut Pen,
    moment: Moment,
    (sprite, letter, colour): (&str, &str, Rgba),
    (left, head): (f32, f32),
) -> Rect {
    let side = (moment.camera.zoom() * 2.0 / 3.0).round().max(1.0) * 16.0;
    let area = Rect::new(left - side * 0.15, head - side * 0.8, side, side);
    pen.on(Layer::Crawl);
    match moment.sprite_called(sprite) {
        Some(sprite) => pen.portrait(Some(sprite), "", area, moment.ambient),
        None => pen.tinted_portrait(None, (letter, colour), area, moment.ambient),
    }
    area
}

/// With the chance that it notices her. Returns the width that it takes.
fn draw_sign(pen: &mut Pen, moment: Moment, sign: &Sign, place: (f32, f32)) -> f32 {
    let area = draw_icon(pen, moment, (sign.sprite, sign.letter, sign.colour), place);
    if let Some(chance @ 1..) = sign.chance {
        let style = pen.style(14.0).bold().outlined().coloured(sign.colour);
        pen.text(&format!("{chance}%"), (area.right() - area.w * 0.1, area.y), style);
    }
    area.w * 0.5
}

/// An arrow at the screen's edge for each monster in sight beyond it.
pub fn draw_at_edges(pen: &mut Pen, moment: Moment, monsters: &[(Pos, &Thing)]) {
    let screen = pen.viewport.area();
    for (at, thing) in monsters {
        let (x, y) = moment.camera.tile(*at).centre();
        if screen.contains((x, y)) && pen.picture.hotspot_at((x, y)).is_none() {
            continue;
        }
        let (dx, dy) = (x - screen.centre().0, y - screen.centre().1);
        let (length, size) = (dx.hypot(dy).max(1.0), pen.px(12.0));
        let (dx, dy) = (dx / length, dy / length);
        // The arrow moves from the monster toward the centre until no edge or panel hides it.
        let along =
            |distance: f32| (screen.centre().0 + dx * distance, screen.centre().1 + dy * distance);
        let is_clear = |distance: &f32| {
            screen.inset(size / 2.0).contains(along(*distance))
                && pen.picture.hotspot_at(along(*distance)).is_none()
        };
        let Some(reach) =
            (0..(length / 4.0) as i32).map(|step| length - step as f32 * 4.0).find(is_clear)
        else {
            continue;
        };
        let (tip, base, face) = (along(reach), along(reach - size), along(reach - size * 2.6));
        pen.on(Layer::Crawl);
        pen.polygon(
            vec![
                tip,
                (base.0 - dy * size * 0.8, base.1 + dx * size * 0.8),
                (base.0 + dy * size * 0.8, base.1 - dx * size * 0.8),
            ],
            palette::RED,
        );
        let badge = Rect::new(face.0 - size * 1.5, face.1 - size * 1.5, size * 3.0, size * 3.0);
        pen.plate(badge, palette::INK, palette::RED);
        pen.portrait(
            moment.sprite(thing.kind().sprite.as_ref()),
            thing.name(),
            badge,
            moment.ambient,
        );
    }
}
