//! Arrows at the screen's edge, to the monsters in sight beyond it.

use waydown_plugin::Pos;
use waydown_rules::Thing;

use crate::moment::Moment;
use crate::widgets::Pen;
use crate::{Layer, Rect, palette};

pub fn draw(pen: &mut Pen, moment: Moment, monsters: &[(Pos, &Thing)]) {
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
