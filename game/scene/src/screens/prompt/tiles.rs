//! A prompt whose options are all tiles, which are picked on the map.

use std::collections::BTreeSet;

use waydown_plugin::{Direction, Pos};
use waydown_rules::{Game, Prompt};

use super::offer;
use super::speech::Speech;
use super::view::{TEXT, View};
use crate::describe::Description;
use crate::hud::{self, Panels};
use crate::moment::Moment;
use crate::screens::cursor;
use crate::widgets::{Align, Pen};
use crate::{Input, Layer, Rect, palette};

const WIDTH: f32 = 560.0;
const PORTRAIT: f32 = 56.0;
const TALLEST_SPEECH: f32 = 76.0;
/// Tiles from the middle of the window, across and down, beyond which the view follows the cursor.
const SLACK: (i32, i32) = (6, 3);

fn places(prompt: &Prompt) -> impl Iterator<Item = (usize, Pos)> {
    prompt.options.iter().enumerate().filter_map(|(index, it)| Some((index, it.at?)))
}

/// The cursor begins on the nearest that is open.
pub fn begin(view: &mut View, game: &Game, prompt: &Prompt) {
    let hero = game.world().hero_at();
    let order = |&(index, at): &(usize, Pos)| {
        (game.why_shut(&prompt.options[index]).is_some(), at.distance(hero))
    };
    go_to(view, game, places(prompt).min_by_key(order));
}

pub fn take(view: &mut View, input: Input, game: &Game, prompt: &Prompt) {
    let count = prompt.options.len();
    let index = view.selection.index(count);
    match (input, prompt.options[index].at) {
        (Input::Direction(way), Some(from)) => go_to(view, game, nearest_toward(prompt, from, way)),
        (Input::NextTarget, _) => go_to(view, game, places(prompt).nth((index + 1) % count)),
        (Input::Scroll(lines), _) => view.turn_page(TEXT, -lines.signum()),
        (Input::Adjust(of, way), _) => view.turn_page(of, way),
        _ => {}
    }
}

/// The options may lie far apart, so the cursor leaps. It prefers one that is straight ahead.
fn nearest_toward(prompt: &Prompt, from: Pos, way: Direction) -> Option<(usize, Pos)> {
    let (dx, dy) = way.delta();
    let ahead = |at: Pos| (at.x - from.x) * dx + (at.y - from.y) * dy;
    let beyond = places(prompt).filter(|&(_, at)| ahead(at) > 0);
    beyond.min_by_key(|&(_, at)| ahead(at) + 3 * (at.distance(from) - ahead(at)))
}

fn go_to(view: &mut View, game: &Game, option: Option<(usize, Pos)>) {
    let Some((index, at)) = option else { return };
    view.select(index);
    let middle = view.focus.unwrap_or(game.world().hero_at());
    let near = |middle: i32, at: i32, slack: i32| middle.clamp(at - slack, at + slack);
    view.focus = Some(Pos::new(near(middle.x, at.x, SLACK.0), near(middle.y, at.y, SLACK.1)));
}

/// Returns the `y` of its panel's top.
pub fn draw(
    pen: &mut Pen,
    moment: Moment,
    prompt: &Prompt,
    view: &mut View,
    (way_out, floor): (Option<&str>, f32),
) -> f32 {
    let (margin, gap, row) = (pen.px(12.0), pen.px(6.0), pen.px(30.0));
    let width = pen.px(WIDTH);
    let speech =
        Speech::new(pen, moment, prompt, PORTRAIT, (width - 2.0 * margin, pen.px(TALLEST_SPEECH)));
    let height = speech.height + 2.0 * margin + way_out.map_or(0.0, |_| row + gap);
    let panel =
        Rect::new((pen.viewport.width - width) / 2.0, floor - margin - height, width, height);
    let panels = Panels { hides_commands: true, hides_bag: true, outlined: None };
    hud::draw(pen, moment, panels, |pen| {
        draw_tiles(pen, moment, prompt, view);
        pen.on(Layer::Buttons);
        pen.panel(panel);
        let inner = panel.inset(margin);
        speech.draw(pen, moment, view, inner);
        let Some(way_out) = way_out else { return };
        let buttons =
            [("Choose", Input::Confirm), ("Next", Input::NextTarget), (way_out, Input::Back)];
        pen.button_row(Rect { y: inner.bottom() - row, h: row, ..inner }, gap, &buttons);
    });
    panel.y
}

fn draw_tiles(pen: &mut Pen, moment: Moment, prompt: &Prompt, view: &View) {
    let Moment { game, camera, .. } = moment;
    let near = camera.tiles(1);
    let (shut, open): (Vec<_>, Vec<_>) = places(prompt)
        .filter(|&(_, at)| near.contains(at))
        .partition(|&(index, _)| game.why_shut(&prompt.options[index]).is_some());
    let open: BTreeSet<Pos> = open.into_iter().map(|(_, at)| at).collect();
    pen.on(Layer::Crawl);
    cursor::region(pen, moment, &open, palette::CYAN, 0.12);
    for (_, at) in shut {
        let style = pen.style(22.0).outlined().coloured(palette::PINK).aligned(Align::Centre);
        pen.label("×", camera.tile(at), style);
    }

    let option = &prompt.options[view.selection.index(prompt.options.len())];
    let Some(at) = option.at.filter(|_| !view.hides_cursor) else { return };
    pen.fill(camera.tile(at), palette::GOLD.faded(0.3));
    pen.picture.frame(
        Layer::Crawl,
        camera.tile(at).inset(-camera.zoom()),
        2.0 * camera.zoom(),
        palette::GOLD,
    );
    let mut card = offer::card(game, option);
    if let Some((variable, price)) = &option.price {
        let held = moment.world.purse(variable).1;
        let line = format!("Costs {}. You have {held}.", offer::amount(game, (variable, *price)));
        card = card.with(line, palette::GOLD);
    }
    // The rules label a bare tile with its place, which tells the player less than what is there.
    if option.label == at.to_string() {
        let there = Description::tile(game, at);
        if there.is_none() && card.paragraphs.is_empty() {
            return;
        }
        let there = there.unwrap_or_else(|| Description::bare_tile(game, at));
        card.title = there.title;
        card.paragraphs.extend(there.paragraphs);
    }
    hud::card_beside(pen, camera.tile(at), at.x < moment.world.hero_at().x, &card);
}
