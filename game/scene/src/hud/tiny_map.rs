//! The tiny map: known floor, the hero, what she senses and a found way down.

use waydown_plugin::{Pos, Tile};

use super::layout::GAP;
use crate::moment::{Moment, sensed_places};
use crate::widgets::Pen;
use crate::{Input, Layer, Rect, Rgba, palette};

/// The most tiles that it shows. On a larger level it follows the hero.
const SPAN: (i32, i32) = (88, 66);

/// Returns where it is.
pub fn draw(pen: &mut Pen, moment: Moment) -> Rect {
    let (world, dot, margin) = (moment.world, pen.px(2.0), pen.px(8.0));
    let (width, height) = (SPAN.0 as f32 * dot + 2.0 * margin, SPAN.1 as f32 * dot + 2.0 * margin);
    let panel = Rect::new(pen.viewport.width - pen.px(GAP) - width, pen.px(GAP), width, height);
    pen.on(Layer::TinyMap);
    pen.panel(panel);
    pen.hotspot(panel, Some(Input::Map));

    // A small level is drawn larger.
    let enlarged = (SPAN.0 / world.tiles.width()).min(SPAN.1 / world.tiles.height()).clamp(1, 4);
    let (span, pin, dot) = ((SPAN.0 / enlarged, SPAN.1 / enlarged), dot, dot * enlarged as f32);
    let first = |hero: i32, side: i32, span: i32| {
        if side <= span { (side - span) / 2 } else { (hero - span / 2).clamp(0, side - span) }
    };
    let corner = Pos::new(
        first(world.hero_at().x, world.tiles.width(), span.0),
        first(world.hero_at().y, world.tiles.height(), span.1),
    );
    let run = |x: i32, y: i32, length: i32| {
        Rect::new(
            panel.x + margin + x as f32 * dot,
            panel.y + margin + y as f32 * dot,
            length as f32 * dot,
            dot,
        )
    };
    for y in 0..span.1 {
        let shade = |x| {
            let at = corner.offset(x, y);
            let is_floor = world.memory.apparent_tile(at) == Some(Tile::Floor);
            let ground =
                || world.known_terrain(at).ground.map_or(palette::STONE, |it| Rgba::of(it.colour));
            is_floor.then(|| if world.memory.has_seen(at) { ground() } else { palette::NAVY })
        };
        let (shades, mut start): (Vec<_>, _) = ((0..span.0).map(shade).collect(), 0);
        for like in shades.chunk_by(|a, b| a == b) {
            if let Some(colour) = like[0] {
                pen.fill(run(start, y, like.len() as i32), colour);
            }
            start += like.len() as i32;
        }
    }
    // A place beyond the map's edge is shown on that edge, to point the way.
    let spot = |at: Pos| {
        run((at.x - corner.x).clamp(0, span.0 - 1), (at.y - corner.y).clamp(0, span.1 - 1), 1)
    };
    for &exit in world.memory.exits().iter().take(16) {
        let ((x, y), size) = (spot(exit).centre(), pin * 2.5);
        pen.polygon(
            vec![(x - size, y - size * 0.7), (x + size, y - size * 0.7), (x, y + size)],
            palette::GOLD,
        );
    }
    for at in sensed_places(world) {
        pen.fill(spot(at).inset((dot - 2.0 * pin).min(0.0) / 2.0), palette::VIOLET);
    }
    pen.fill(spot(world.hero_at()).inset((dot - 3.0 * pin).min(0.0) / 2.0), palette::PINK);
    panel
}
