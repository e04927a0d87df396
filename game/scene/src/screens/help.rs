//! How to play, with the keys as they are bound now.

use waydown_plugin::Direction::{East, North, South, West};
use waydown_rules::SLOTS;

use crate::input::{Button, Keys};
use crate::widgets::Pen;
use crate::{Action, Rect, palette};

const INTRODUCTION: &str = "Find the way down on each level. Nothing moves until you do, so take your time. Walk into a monster to attack it, and into a chest, door or lever to use it. Step off red tiles: they are about to be hit. Wounds do not heal by themselves.";

/// Where each column begins, as a part of the page's width.
const COLUMNS: [f32; 5] = [0.0, 0.32, 0.62, 0.85, 1.0];

/// What it does, its keys, the mouse's way and the gamepad's.
fn rows(keys: &Keys) -> Vec<[String; 4]> {
    let row = |does: &str, action, mouse: &str| {
        let pad = Button::doing(action).map_or("In the menu", Button::label);
        [does.to_owned(), keys.labels_for(action).join("  "), mouse.to_owned(), pad.to_owned()]
    };
    // The first key of each action, and then the second of each if they all have one.
    let group = |does: &str, actions: &[Action], mouse: &str, pad: &str| {
        let nth = |n| actions.iter().map(|&it| keys.labels_for(it).into_iter().nth(n)).collect();
        let sets: Vec<Vec<String>> = (0..2).filter_map(nth).collect();
        let sets: Vec<String> = sets.iter().map(|it| it.join(" ")).collect();
        [does.to_owned(), sets.join("  or  "), mouse.to_owned(), pad.to_owned()]
    };
    let slots: Vec<Action> = (1..=SLOTS).map(Action::Use).collect();
    vec![
        group(
            "Step, attack or open",
            &[North, West, South, East].map(Action::Move),
            "Click a tile",
            "D-pad, stick",
        ),
        row("Wait a turn", Action::Wait, "Click the hero"),
        row("Rest until statuses end", Action::Rest, "Its button"),
        row("Explore", Action::Explore, "Its button"),
        row("Call the guide", Action::Guide, "Its button"),
        row("Inspect anything", Action::Inspect, "Point at it"),
        row("Next target", Action::NextTarget, "Point at it"),
        row("Confirm, or go there", Action::Confirm, "Click"),
        group("Use, wield or aim an item", &slots, "Click it", "In the bag"),
        ["Drop an item", "Shift and its key", "Right click it", "In the bag"].map(str::to_owned),
        row("Bag", Action::Bag, "Its button"),
        row("Map", Action::Map, "Click the tiny map"),
        row("Log", Action::Log, "Its button"),
        row("Bestiary", Action::Bestiary, "In the menu"),
        group("Zoom in and out", &[Action::Zoom(1), Action::Zoom(-1)], "Wheel", "R→  R←"),
        row("This page", Action::Help, "Its button"),
        row("Cancel, or open the menu", Action::Back, "Its button"),
    ]
}

pub fn draw(pen: &mut Pen, page: Rect) {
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
