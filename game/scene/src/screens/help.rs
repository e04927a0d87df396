//! How to play, with the keys as the player has bound them.

use waydown_content::Usable;
use waydown_plugin::Direction::{East, North, South, West};
use waydown_rules::{Game, SLOTS};

use crate::input::{Button, Control, Keys};
use crate::interface::{Context, Handling, Navigator, Screen};
use crate::widgets::{Align, PAGE, Pen};
use crate::{Description, Input, Millis, PlayerMove, Rect, hud, palette};

const INTRODUCTION: &str = "Find the way down on each level. Nothing moves until you do, so take your time. Walk into a monster to attack it, and into a chest, door or lever to use it. Step off tiles with a “!”: they are about to be hit. Wounds do not heal by themselves.";

/// Where each column begins, as a part of the page's width.
const COLUMNS: [f32; 5] = [0.0, 0.32, 0.62, 0.85, 1.0];
const ABILITY_ROW: f32 = 128.0;

#[derive(Default)]
pub struct Help {
    /// The controls are on the first, and the hero's abilities on any others.
    page: usize,
}

impl<C: Context> Screen<C> for Help {
    fn handling(&self) -> Handling {
        Handling::MODAL
    }

    fn take(&mut self, input: Input, nav: &mut Navigator<C>) {
        match input {
            Input::Back | Input::Confirm | Input::Help | Input::Log => nav.close(),
            Input::Direction(way) => {
                self.page = self.page.saturating_add_signed(way.delta().0 as isize)
            }
            Input::Scroll(lines) => {
                self.page = self.page.saturating_add_signed(-lines.signum() as isize)
            }
            _ => {}
        }
    }

    fn draw(&mut self, pen: &mut Pen, context: &C, now: Millis) {
        let (page, (game, scene)) = (pen.page("How to play", PAGE), context.shown());
        let (pitch, abilities) = (pen.px(ABILITY_ROW), game.world().hero().bag.abilities().len());
        let rows = ((page.h / pitch) as usize).max(1);
        let pages = 1 + abilities.div_ceil(rows);
        self.page = self.page.min(pages - 1);
        let header =
            Rect { y: page.y - pen.px(48.0), w: page.w - pen.px(146.0), h: pen.px(34.0), ..page };
        let turner = pen.page_turner(header, (self.page, pages), |way| Input::Scroll(-way));
        if pages > 1 {
            let style = pen.style(15.0).coloured(palette::VIOLET).aligned(Align::Right);
            pen.label("Abilities", Rect { w: header.w - turner, ..header }, style);
        }
        let Some(earlier) = self.page.checked_sub(1) else { return draw_table(pen, page) };
        for (row, number) in (1..=abilities).skip(earlier * rows).take(rows).enumerate() {
            let area = Rect { y: page.y + row as f32 * pitch, h: pitch - pen.px(6.0), ..page };
            draw_ability(pen, game, number, area, scene.motion().ambient(now));
        }
    }
}

fn draw_ability(pen: &mut Pen, game: &Game, number: usize, area: Rect, now: Millis) {
    let Some(ability) = game.item_in(Usable::Ability(number)) else { return };
    let cell = Rect { w: pen.px(68.0), h: pen.px(68.0), ..area };
    pen.plate(cell, palette::DUSK, palette::VIOLET);
    hud::draw_item(pen, game, (ability, 1), cell.inset(pen.px(2.0)), now);
    let keys = pen.keys.labels_for(Input::Move(PlayerMove::Ability(number))).join(" ");
    let style = pen.style(16.0).coloured(palette::GOLD).aligned(Align::Centre);
    pen.label(&keys, Rect { y: cell.bottom(), h: pen.px(24.0), ..cell }, style);
    let left = cell.right() + pen.px(16.0);
    let card = pen.prose(&Description::item(game, ability, 1), 16.0, (area.right() - left, area.h));
    pen.write(&card, (left, area.y));
}

/// For each control: what it does, its keys, the mouse's way and the gamepad's.
fn rows(keys: &Keys) -> Vec<[String; 4]> {
    let row = |does: &str, input, mouse: &str| {
        let pad = keys.pad.sending(input).map_or("In the menu", Button::label);
        [does.to_owned(), keys.labels_for(input).join("  "), mouse.to_owned(), pad.to_owned()]
    };
    // The first key of each input, and then the second of each if they all have one.
    let group = |does: &str, inputs: &[Input], mouse: &str, pad: &str| {
        let nth = |n| inputs.iter().map(|&it| keys.labels_for(it).into_iter().nth(n)).collect();
        let sets: Vec<Vec<String>> = (0..2).filter_map(nth).collect();
        let sets: Vec<String> = sets.iter().map(|it| it.join(" ")).collect();
        [does.to_owned(), sets.join("  or  "), mouse.to_owned(), pad.to_owned()]
    };
    let slots: Vec<Input> = (1..=SLOTS).map(|slot| Input::Move(PlayerMove::Use(slot))).collect();
    let abilities: Vec<Input> = (1..)
        .map(|number| Input::Move(PlayerMove::Ability(number)))
        .take_while(|&it| Control::index_of(it).is_some())
        .filter(|&it| !keys.labels_for(it).is_empty())
        .collect();
    let buttons = |inputs: &[Input]| {
        let bound = inputs.iter().filter_map(|&it| keys.pad.sending(it));
        bound.map(Button::label).collect::<Vec<_>>().join(" ")
    };
    let (steps, zooms) =
        ([North, West, South, East].map(Input::Direction), [Input::Zoom(1), Input::Zoom(-1)]);
    let confirm = buttons(&[Input::Confirm]);
    vec![
        group("Step, attack or open", &steps, "Click a tile", &buttons(&steps)),
        row("Wait a turn", Input::Move(PlayerMove::Wait), "Click the hero"),
        row("Rest until statuses end", Input::Move(PlayerMove::Rest), "Its button"),
        row("Explore", Input::Move(PlayerMove::Explore), "Its button"),
        row("Call the guide", Input::Move(PlayerMove::Guide), "Its button"),
        row("Inspect anything", Input::Inspect, "Point at it"),
        row("Next target", Input::NextTarget, "Point at it"),
        row("Confirm, or go there", Input::Confirm, "Click"),
        group("Use, wield or aim an item", &slots, "Click it", "In the bag"),
        ["Drop an item", "Shift and its key", "Right click it", "In the bag"].map(str::to_owned),
        group("Pick it up again", &[Input::Move(PlayerMove::Take)], "Click the hero", &confirm),
        group("Shut a door", &[Input::Move(PlayerMove::Shut)], "Its button", &confirm),
        group("Use or aim an ability", &abilities, "Click it", &buttons(&[Input::ABILITIES])),
        ["Answer a question", "Its number", "Click the answer", &format!("Pick, and {confirm}")]
            .map(str::to_owned),
        row("Bag", Input::Bag, "Its button"),
        row("Map", Input::Map, "Click the tiny map"),
        row("Log", Input::Log, "Its button"),
        group(
            "Bestiary; journal",
            &[Input::Bestiary, Input::Journal],
            "In the menu",
            "In the menu",
        ),
        group("Zoom in and out", &zooms, "Wheel", &buttons(&zooms)),
        row("This page", Input::Help, "Its button"),
        row("Cancel, or open the menu", Input::Back, "Its button"),
    ]
}

fn draw_table(pen: &mut Pen, page: Rect) {
    let body = pen.style(16.0);
    let top = pen.lines(&body.wrap(INTRODUCTION, page.w), (page.x, page.y), body) + pen.px(8.0);
    let mut rows = rows(pen.keys);
    rows.insert(0, ["", "Keys", "Mouse", "Gamepad"].map(str::to_owned));
    let pitch = ((page.bottom() - top) / rows.len() as f32).floor();
    for (index, row) in rows.iter().enumerate() {
        let line = Rect::new(page.x, top + index as f32 * pitch, page.w, pitch);
        if index % 2 == 1 {
            pen.fill(line, palette::DUSK.faded(0.5));
        }
        for (column, text) in row.iter().enumerate() {
            let style = match (index, column) {
                (0, _) => body.bold().coloured(palette::MIST),
                (_, 0) => body,
                (_, 1) => body.coloured(palette::GOLD),
                _ => body.coloured(palette::MIST),
            };
            let [left, right] = [column, column + 1].map(|it| page.x + page.w * COLUMNS[it]);
            pen.label(
                text,
                Rect { x: left + pen.px(6.0), w: right - left - pen.px(8.0), ..line },
                style,
            );
        }
    }
}
