//! Cards that describe a tile, a creature or an item.

use waydown_plugin::Tile;

use super::layout::{COMMANDS_TOP, SHEETS_RIGHT};
use crate::describe::Description;
use crate::moment::Moment;
use crate::widgets::Pen;
use crate::{Layer, Rect, palette};

/// A card takes the first at which it is clear of the bars at the bottom.
const WIDTHS: [f32; 3] = [300.0, 360.0, 420.0];
const BARS_HEIGHT: f32 = COMMANDS_TOP + 36.0;

pub fn draw_pointed(pen: &mut Pen, moment: Moment) {
    let Some(pointer) = pen.pointer.filter(|&it| pen.picture.hotspot_at(it).is_none()) else {
        return;
    };
    let at = moment.camera.tile_under(pointer);
    if moment.world.memory.tile(at) != Some(Tile::Floor)
        && !moment.world.things_at(at).any(|it| moment.world.shows(it))
    {
        return;
    }
    let square = moment.camera.tile(at);
    pen.picture.frame(Layer::Crawl, square, pen.px(1.0), palette::WHITE.faded(0.35));
    if let Some(description) = Description::tile(moment.game, at) {
        card_beside(pen, square, at.x < moment.world.hero_at().x, &description);
    }
}

/// The card avoids the buttons if it can. `prefers_left` keeps it off a hero who is to the right.
pub fn card_beside(pen: &mut Pen, subject: Rect, prefers_left: bool, description: &Description) {
    let (gap, screen) = (pen.px(8.0), pen.viewport.area());
    let (sheets, floor) = (pen.px(SHEETS_RIGHT), screen.h - pen.px(BARS_HEIGHT));
    card(pen, description, |width, height| {
        let (left, right) = (subject.x - gap - width, subject.right() + gap);
        let goes_left = (prefers_left && left >= sheets) || right + width > screen.w;
        (if goes_left { left } else { right }, subject.y.min(floor - height))
    });
}

pub fn card_above(pen: &mut Pen, subject: Rect, description: &Description) {
    let gap = pen.px(6.0);
    card(pen, description, |width, height| {
        (subject.centre().0 - width / 2.0, subject.y - gap - height)
    });
}

/// `place` gives the top left for a size. The card stays on screen.
fn card(pen: &mut Pen, description: &Description, place: impl Fn(f32, f32) -> (f32, f32)) {
    let (margin, screen) = (pen.px(10.0), pen.viewport.area());
    let at = |width| pen.prose(description, 15.0, (pen.px(width), screen.h - 3.0 * margin));
    let [narrow @ .., widest] = WIDTHS;
    let prose = narrow
        .into_iter()
        .map(at)
        .find(|it| it.height <= screen.h - pen.px(BARS_HEIGHT))
        .unwrap_or_else(|| at(widest));
    let (width, height) = (prose.width + 2.0 * margin, prose.height + 2.0 * margin);
    let (x, y) = place(width, height);
    let (x, y) = (x.min(screen.w - width), y.min(screen.h - height));
    let area = Rect::new(x.max(margin / 2.0), y.max(margin / 2.0), width, height);
    pen.on(Layer::Card);
    pen.plate(area, palette::INK, palette::STONE);
    pen.write(&prose, (area.x + margin, area.y + margin));
}
