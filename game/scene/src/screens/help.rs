//! How to play, with the keys as the player has bound them.

use waydown_plugin::Direction::{East, North, South, West};
use waydown_rules::SLOTS;

use crate::input::{Button, Keys};
use crate::interface::{Context, Handling, Navigator, Screen};
use crate::widgets::{PAGE, Pen};
use crate::{Input, Millis, PlayerMove, Rect, palette};

const INTRODUCTION: &str = "Find the way down on each level. Nothing moves until you do, so take your time. Walk into a monster to attack it, and into a chest, door or lever to use it. Step off red tiles: they are about to be hit. Wounds do not heal by themselves.";

/// Where each column begins, as a part of the page's width.
const COLUMNS: [f32; 5] = [0.0, 0.32, 0.62, 0.85, 1.0];

pub struct Help;

impl<C: Context> Screen<C> for Help {
    fn handling(&self) -> Handling {
        Handling::MODAL
    }

    fn take(&mut self, input: Input, nav: &mut Navigator<C>) {
        if matches!(input, Input::Back | Input::Confirm | Input::Help | Input::Log) {
            nav.close();
        }
    }

    fn draw(&mut self, pen: &mut Pen, _: &C, _: Millis) {
        let page = pen.page("How to play", PAGE);
        draw_table(pen, page);
    }
}

/// For each control: what it does, its keys, the mouse's way and the gamepad's.
fn rows(keys: &Keys) -> Vec<[String; 4]> {
    let row = |does: &str, input, mouse: &str| {
        let pad = Button::sending(input).map_or("In the menu", Button::label);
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
    vec![
        group(
            "Step, attack or open",
            &[North, West, South, East].map(Input::Direction),
            "Click a tile",
            "D-pad, stick",
        ),
        row("Wait a turn", Input::Move(PlayerMove::Wait), "Click the hero"),
        row("Rest until statuses end", Input::Move(PlayerMove::Rest), "Its button"),
        row("Explore", Input::Move(PlayerMove::Explore), "Its button"),
        row("Call the guide", Input::Move(PlayerMove::Guide), "Its button"),
        row("Inspect anything", Input::Inspect, "Point at it"),
        row("Next target", Input::NextTarget, "Point at it"),
        row("Confirm, or go there", Input::Confirm, "Click"),
        group("Use, wield or aim an item", &slots, "Click it", "In the bag"),
        ["Drop an item", "Shift and its key", "Right click it", "In the bag"].map(str::to_owned),
        group("Pick it up again", &[Input::Move(PlayerMove::Take)], "Click the hero", "A"),
        row("Bag", Input::Bag, "Its button"),
        row("Map", Input::Map, "Click the tiny map"),
        row("Log", Input::Log, "Its button"),
        row("Bestiary", Input::Bestiary, "In the menu"),
        group("Zoom in and out", &[Input::Zoom(1), Input::Zoom(-1)], "Wheel", "R→  R←"),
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
