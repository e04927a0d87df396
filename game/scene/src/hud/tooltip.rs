//! What the pointer is over.

use waydown_content::Kind;
use waydown_plugin::{Class, ThingId, Tile};

use crate::scene::Moment;
use crate::widgets::Pen;
use crate::{Layer, Point, Rect, palette};

pub fn draw(pen: &mut Pen, moment: Moment) {
    let Some(pointer) = pen.pointer.filter(|&it| pen.picture.hotspot_at(it).is_none()) else {
        return;
    };
    let (world, at) = (moment.world, moment.camera.tile_under(pointer));
    if world.memory.tile(at) != Some(Tile::Floor) {
        return;
    }
    let square = moment.camera.tile(at);
    pen.picture.frame(Layer::Crawl, square, pen.px(1.0), palette::WHITE.faded(0.35));
    let seen = world
        .things_at(at)
        .rfind(|thing| world.shows(thing) && thing.id != ThingId::HERO)
        .map(|thing| (&thing.guise().kind, thing.class == Class::Corpse));
    let remembered = || {
        world
            .memory
            .glimpses(at)
            .last()
            .filter(|_| !world.is_visible(at))
            .map(|it| (&it.profile.kind, it.is_corpse))
    };
    if let Some((kind, is_corpse)) = seen.or_else(remembered) {
        card(pen, (square.centre().0, square.y), kind, if is_corpse { "It is dead." } else { "" });
    }
}

/// A name, a description and a hint, in a box that stands on `foot` and stays on screen.
pub fn card(pen: &mut Pen, foot: Point, kind: &Kind, hint: &str) {
    let (margin, most) = (pen.px(10.0), pen.px(300.0));
    let (title, body) = (pen.style(17.0).bold(), pen.style(15.0));
    let paragraphs = [
        (kind.name.as_str(), title),
        (&kind.description, body),
        (hint, body.coloured(palette::MIST)),
    ];
    let paragraphs = paragraphs.map(|(text, style)| {
        (style.wrap(&text.chars().take(600).collect::<String>(), most), style)
    });
    let width = paragraphs
        .iter()
        .flat_map(|(lines, style)| lines.iter().map(|line| style.width(line)))
        .fold(0.0, f32::max)
        + 2.0 * margin;
    let height = paragraphs
        .iter()
        .map(|(lines, style)| lines.len() as f32 * style.line_height())
        .sum::<f32>()
        + 2.0 * margin;
    let area = Rect::new(
        (foot.0 - width / 2.0).min(pen.viewport.width - width).max(0.0),
        (foot.1 - height - margin / 2.0).max(0.0),
        width,
        height,
    );
    pen.on(Layer::Overlay);
    pen.plate(area, palette::INK, palette::STONE);
    paragraphs
        .iter()
        .fold(area.y + margin, |y, (lines, style)| pen.lines(lines, (area.x + margin, y), *style));
}
