//! The title screen: the logo, and its menu in columns under the hero.

use waydown_plugin::Direction::{East, West};
use waydown_scene::interface::{Handling, Menu, Screen};
use waydown_scene::screens::help::Help;
use waydown_scene::widgets::{Align, Pen, Selection};
use waydown_scene::{Input, Millis, Rect, palette};

use super::bestiary::Bestiary;
use super::packs::PackList;
use super::settings::SettingsList;
use super::{campaigns, fate, leaving, logo, playing, runs, switching};
use crate::context::{App, Nav};

/// The menu fills each column before the next.
const ROWS: usize = 3;

#[derive(Default)]
pub struct Title {
    selection: Selection,
}

fn menu(app: &App) -> Menu<App> {
    let mut menu = Menu::default();
    if let Some(index) = app.runs.iter().position(fate::is_unfinished) {
        menu = menu.button("Continue", move |nav| runs::resume(nav, index));
    }
    let learn = |nav: &mut Nav| switching::lesson(nav, playing::show);
    menu.button("New game", campaigns::choose)
        .button_if(app.lesson().is_some(), "Learn to play", learn)
        .button_if(!app.runs.is_empty(), "Runs", runs::open)
        .button("Bestiary", |nav| nav.open(Bestiary::default()))
        .button("Packs", |nav| nav.open(PackList::default()))
        .button("Settings", |nav| nav.open(SettingsList::default()))
        .button("How to play", |nav| nav.open(Help::default()))
        .button("Quit", leaving::quit)
}

impl Screen<App> for Title {
    fn handling(&self) -> Handling {
        Handling { ignores_zoom: true, ..Handling::MENU }
    }

    fn take(&mut self, input: Input, nav: &mut Nav) {
        let mut menu = menu(nav.context);
        if let Input::Direction(way @ (East | West)) = input {
            self.selection.shift(way.delta().0 * ROWS as i32, menu.labels().len());
        } else if let Some(press) = menu.take(input, &mut self.selection) {
            press(nav);
        }
    }

    fn draw(&mut self, pen: &mut Pen, app: &App, _: Millis) {
        let ceiling = pen.notices(&app.file_notices());
        draw_logo_and_menu(pen, &menu(app).labels(), self.selection, ceiling);
    }
}

/// The logo stays below `ceiling`.
fn draw_logo_and_menu(pen: &mut Pen, labels: &[&str], selection: Selection, ceiling: f32) {
    let (screen, (x, y)) = (pen.viewport.area(), pen.viewport.area().centre());
    // The logo belongs with the room behind it, and so ignores the interface's scale.
    let dot = (10.0 * pen.viewport.window_scale()).round();
    logo::draw(pen, (x, (y - 26.0 * dot).max(ceiling + 7.0 * dot)), dot);
    let style = pen.style(15.0).coloured(palette::STONE).aligned(Align::Right);
    pen.text(env!("CARGO_PKG_VERSION"), (screen.w - pen.px(12.0), screen.h - pen.px(26.0)), style);

    let (across, down, gap) = (pen.px(228.0), pen.px(50.0), pen.px(8.0));
    let left = x - (labels.len().div_ceil(ROWS) as f32 * across - gap) / 2.0;
    let top = (y + pen.px(170.0)).min(screen.h - pen.px(16.0) - ROWS as f32 * down);
    for (index, label) in labels.iter().enumerate() {
        let (column, row) = ((index / ROWS) as f32, (index % ROWS) as f32);
        let area = Rect::new(left + column * across, top + row * down, across - gap, down - gap);
        pen.button(area, label, Input::Choose(index), index == selection.index(labels.len()));
    }
}
