//! A prompt as a dialog, with its options in a list and a card beside them.

use waydown_plugin::PromptOption;
use waydown_rules::Prompt;

use super::offer;
use super::speech::Speech;
use super::view::{CARD, SCROLL_BAR, TEXT, View};
use crate::hud::{self, Panels};
use crate::moment::Moment;
use crate::widgets::{Align, Pen};
use crate::{Input, Layer, Rect, palette};

const WIDTH: f32 = 640.0;
/// It fits between the sheets and the tiny map.
const WIDTH_WITH_CARD: f32 = 796.0;
const CARD_WIDTH: f32 = 290.0;
const CARD_HEIGHT: f32 = 170.0;
const ROW: f32 = 50.0;
const MOST_ROWS: usize = 7;
/// However long the text is, it leaves room for so many.
const LEAST_ROWS: usize = 3;
const PORTRAIT: f32 = 88.0;
const FOOTER: f32 = 32.0;
/// Two lines of the crawl fit above the dialog.
const HEADROOM: f32 = 56.0;
/// A label or a reason with more bytes than this may not fit in its row, and so needs the card.
const SURE_TO_FIT: usize = 44;
/// The keys of the first options.
const DIGITS: [&str; 10] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0"];
/// The places along the scroll bar that a click can go to.
const NOTCHES: usize = 100;

pub fn index_of_key(key: &str) -> Option<usize> {
    let digit = key.strip_prefix("Digit")?;
    DIGITS.iter().position(|&it| it == digit)
}

pub fn take(view: &mut View, input: Input, prompt: &Prompt) {
    let (count, mut moved) = (prompt.options.len(), view.selection);
    match input {
        Input::Adjust(SCROLL_BAR, index) => moved.select(index as usize),
        Input::Adjust(of, way) => view.turn_page(of, way),
        Input::Direction(way) if way.delta().1 == 0 => {
            view.turn_page(TEXT, way.delta().0);
            view.turn_page(CARD, way.delta().0);
        }
        Input::Scroll(rows) => {
            view.first = view.first.saturating_add_signed(-rows as isize);
            moved.scroll(rows, count);
        }
        _ => _ = moved.take(input, count),
    }
    view.select(moved.index(count));
}

fn needs_card(option: &PromptOption) -> bool {
    option.thing.is_some()
        || !option.description.is_empty()
        || option.label.len().max(option.shut.len()) > SURE_TO_FIT
}

/// Returns the `y` of its top.
pub fn draw(
    pen: &mut Pen,
    moment: Moment,
    prompt: &Prompt,
    view: &mut View,
    (way_out, floor): (Option<&str>, f32),
) -> f32 {
    // The dungeon is dimmed and the sheets are not, since an answer may depend on them.
    let (screen, pointer) = (pen.viewport.area(), pen.pointer.take());
    pen.picture.fill(Layer::Light, screen, palette::NIGHT.faded(0.45));
    hud::draw(
        pen,
        moment,
        Panels { hides_commands: true, hides_bag: true, outlined: None },
        |_| {},
    );
    pen.hotspot(screen, None);
    pen.pointer = pointer;

    let (count, has_card) = (prompt.options.len(), prompt.options.iter().any(needs_card));
    let (edge, margin, gap, pitch) = (pen.px(12.0), pen.px(18.0), pen.px(12.0), pen.px(ROW));
    let sheets = pen.px(hud::SHEETS_RIGHT) + pen.px(9.0);
    let width =
        pen.px(if has_card { WIDTH_WITH_CARD } else { WIDTH }).min(screen.w - sheets - edge);
    let frame = 2.0 * margin + pen.px(FOOTER) + 2.0 * gap;
    let room = floor - edge - pen.px(HEADROOM) - frame;
    let most_speech =
        (room - count.min(LEAST_ROWS) as f32 * pitch).clamp(pen.px(PORTRAIT), pen.px(220.0));
    let speech = Speech::new(pen, moment, prompt, PORTRAIT, (width - 2.0 * margin, most_speech));
    let room = room - speech.height;
    let rows = ((room / pitch) as usize).clamp(1, MOST_ROWS).min(count);
    let body =
        (rows as f32 * pitch).max(if has_card { pen.px(CARD_HEIGHT).min(room) } else { 0.0 });

    let height = frame + speech.height + body;
    let panel =
        Rect::new(((screen.w - width) / 2.0).max(sheets), floor - edge - height, width, height);
    let inner = panel.inset(margin);
    pen.plate(panel, palette::INK, palette::STONE);
    speech.draw(pen, moment, view, inner);
    let mut list = Rect { y: inner.y + speech.height + gap, h: body, ..inner };
    let pointed = view.selection.index(count);
    if has_card {
        let card = Rect {
            x: list.right() - pen.px(CARD_WIDTH),
            w: pen.px(CARD_WIDTH),
            h: body - pen.px(4.0),
            ..list
        };
        draw_card(pen, moment, &prompt.options[pointed], view, card);
        list.w -= card.w + pen.px(8.0);
    }
    draw_options(pen, moment, prompt, view, (list, rows));

    let footer = Rect { y: inner.bottom() - pen.px(FOOTER), h: pen.px(FOOTER), ..inner };
    let button = Rect { x: footer.right() - pen.px(130.0), w: pen.px(130.0), ..footer };
    offer::draw_purse(
        pen,
        moment,
        prompt,
        pointed,
        Rect { w: button.x - footer.x - gap, ..footer },
    );
    if let Some(label) = way_out {
        pen.keyed_button(button, label, Input::Back, count == 0);
    }
    panel.y
}

fn draw_options(
    pen: &mut Pen,
    moment: Moment,
    prompt: &Prompt,
    view: &mut View,
    (mut list, rows): (Rect, usize),
) {
    let (count, pitch) = (prompt.options.len(), pen.px(ROW));
    let pointed = view.selection.index(count);
    view.first =
        view.first.min(pointed).max((pointed + 1).saturating_sub(rows.max(1))).min(count - rows);
    if rows < count {
        let (width, height) = (pen.px(26.0), rows as f32 * pitch - pen.px(4.0));
        draw_scroll_bar(
            pen,
            Rect::new(list.right() - width, list.y, width, height),
            (view.first, rows, count),
        );
        list.w -= width + pen.px(4.0);
    }
    let has_pictures = prompt.options.iter().any(|it| it.thing.is_some() || !it.sprite.is_empty());
    for (row, (index, option)) in
        prompt.options.iter().enumerate().skip(view.first).take(rows).enumerate()
    {
        let area = Rect { y: list.y + row as f32 * pitch, h: pitch - pen.px(4.0), ..list };
        pen.button(area, "", Input::Choose(index), index == pointed && !view.hides_cursor);
        let key = Rect { x: area.x + pen.px(6.0), w: pen.px(22.0), ..area };
        if let Some(digit) = DIGITS.get(index).filter(|_| !pen.keys.hints_at_pad) {
            pen.label(digit, key, pen.style(15.0).coloured(palette::MIST).aligned(Align::Centre));
        }
        let picture = Rect { x: key.right(), w: if has_pictures { area.h } else { 0.0 }, ..area };
        if let Some(sprite) = offer::picture(moment, option) {
            pen.portrait(Some(sprite), "", picture.inset(pen.px(3.0)), moment.ambient);
        }
        let left = picture.right() + pen.px(6.0);
        draw_words(
            pen,
            moment,
            option,
            Rect { x: left, w: area.right() - pen.px(10.0) - left, ..area },
        );
    }
}

/// The label on up to two lines, or on one with the reason why it is shut beneath, and the price.
fn draw_words(pen: &mut Pen, moment: Moment, option: &PromptOption, mut area: Rect) {
    let shut = moment.game.why_shut(option);
    if let Some((variable, price)) = &option.price {
        let lacks = moment.world.purse(variable).1 < *price;
        let room = Rect { x: area.centre().0, w: area.w / 2.0, ..area };
        let colour = lacks.then_some(palette::PINK);
        area.w -= offer::draw_amount(pen, moment, (variable, *price), (room, Align::Right), colour)
            + pen.px(10.0);
    }
    let (large, small) = (pen.style(18.0), pen.style(16.0));
    let upper = Rect { y: area.y + pen.px(4.0), h: area.h / 2.0 - pen.px(4.0), ..area };
    let lower = Rect { y: upper.bottom(), ..upper };
    match (shut, &small.wrap_to(&option.label, area.w, 2)[..]) {
        (Some(reason), _) => {
            pen.label(&option.label, upper, small.coloured(palette::MIST));
            pen.label(&reason, lower, pen.style(14.0).coloured(palette::PINK));
        }
        (None, [first, second]) => {
            pen.label(first, upper, small);
            pen.label(second, lower, small);
        }
        _ if large.width(&option.label) <= area.w => pen.label(&option.label, area, large),
        _ => pen.label(&option.label, area, small),
    }
}

fn draw_scroll_bar(pen: &mut Pen, bar: Rect, (first, rows, count): (usize, usize, usize)) {
    let arrow = bar.w.min(bar.h / 2.0);
    let track = Rect { y: bar.y + arrow, h: bar.h - 2.0 * arrow, ..bar };
    let thumb = (track.h * rows as f32 / count as f32).max(pen.px(12.0)).min(track.h);
    let top = track.y + (track.h - thumb) * first as f32 / (count - rows) as f32;
    pen.fill(track.inset(pen.px(2.0)), palette::DUSK);
    pen.fill(Rect { y: top, h: thumb, ..track }.inset(pen.px(2.0)), palette::MIST);
    let notch = track.h / NOTCHES as f32;
    for index in 0..NOTCHES {
        let input = Input::Adjust(SCROLL_BAR, ((count - 1) * index / (NOTCHES - 1)) as i32);
        pen.hotspot(
            Rect { y: track.y + index as f32 * notch, h: notch + 1.0, ..track },
            Some(input),
        );
    }
    for (y, label, leap) in [(bar.y, "▲", rows as i32), (track.bottom(), "▼", -(rows as i32))] {
        let area = Rect { y, h: arrow, ..bar };
        pen.button(area, "", Input::Scroll(leap), false);
        pen.label(label, area, pen.style(14.0).aligned(Align::Centre));
    }
}

fn draw_card(pen: &mut Pen, moment: Moment, option: &PromptOption, view: &mut View, area: Rect) {
    pen.plate(area, palette::NIGHT, palette::DUSK);
    if view.hides_cursor {
        return;
    }
    let (card, inner, turner) =
        (offer::card(moment.game, option), area.inset(pen.px(10.0)), pen.px(26.0));
    let mut pages = pen.pages(&card, 15.0, (inner.w, inner.h));
    if pages.len() > 1 {
        pages = pen.pages(&card, 15.0, (inner.w, inner.h - turner));
    }
    view.card_page = view.card_page.min(pages.len() - 1);
    pen.write(&pages[view.card_page], (inner.x, inner.y));
    let row = Rect { y: inner.bottom() - turner + pen.px(4.0), h: turner, ..inner };
    pen.page_turner(row, (view.card_page, pages.len()), |way| Input::Adjust(CARD, way));
}
