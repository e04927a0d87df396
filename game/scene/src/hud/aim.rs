//! Where an item can reach, and what it would hit.

use waydown_plugin::Pos;
use waydown_rules::Thing;

use super::prompt;
use crate::scene::Moment;
use crate::widgets::Pen;
use crate::{Action, Aim, Layer, Rect, Rgba, palette};

pub fn draw(pen: &mut Pen, moment: Moment, Aim { slot, target }: Aim) {
    let Moment { game, camera, world, .. } = moment;
    let range: Vec<Pos> = world.sight().tiles().filter(|&at| game.can_aim_at(slot, at)).collect();
    let is_allowed = game.can_aim_at(slot, target);
    let mut area = if is_allowed { game.target_area(slot, target) } else { Vec::new() };
    area.retain(|&at| world.is_visible(at));
    pen.on(Layer::Crawl);
    region(pen, moment, &range, palette::CYAN, 0.04);
    region(pen, moment, &area, palette::ORANGE, 0.3);
    let colour = if is_allowed { palette::GOLD } else { palette::RED };
    pen.picture.frame(Layer::Crawl, camera.tile(target), camera.zoom(), colour);

    let name = game.item_in(slot).map_or("", Thing::name);
    let (line, colour) = match is_allowed {
        false => (format!("{name}: out of reach"), palette::PINK),
        true if area.contains(&world.hero_at()) => {
            (format!("{name}: it would hit you too!"), palette::PINK)
        }
        true => (format!("{name}: aim inside the blue line"), palette::CYAN),
    };
    let buttons =
        [("Use", Action::Confirm), ("Next", Action::NextTarget), ("Cancel", Action::Back)];
    prompt::draw(pen, (&line, colour), &buttons);
}

/// Tints some tiles, and draws a line round them all.
fn region(pen: &mut Pen, moment: Moment, tiles: &[Pos], colour: Rgba, opacity: f32) {
    let line = (moment.camera.zoom() * 0.6).round();
    for &at in tiles {
        let square = moment.camera.tile(at);
        pen.fill(square, colour.faded(opacity));
        let edges = [
            (at.offset(0, -1), Rect { h: line, ..square }),
            (at.offset(0, 1), Rect { y: square.bottom() - line, h: line, ..square }),
            (at.offset(-1, 0), Rect { w: line, ..square }),
            (at.offset(1, 0), Rect { x: square.right() - line, w: line, ..square }),
        ];
        for (_, edge) in edges.into_iter().filter(|(beyond, _)| !tiles.contains(beyond)) {
            pen.fill(edge, colour);
        }
    }
}
