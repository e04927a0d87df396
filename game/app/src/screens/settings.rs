//! The settings, and the way to the keys and the gamepad.

use waydown_plugin::Direction::{East, West};
use waydown_scene::interface::{Handling, Screen};
use waydown_scene::widgets::{List, Pen, Row, Selection};
use waydown_scene::{Input, Millis};

use super::buttons::ButtonList;
use super::keys::KeyList;
use crate::context::{App, Nav};
use crate::kept::{Setting, Settings};

/// One for each setting, and then those for the gamepad and the keys.
const ROWS: usize = Setting::ALL.len() + 2;

#[derive(Default)]
pub struct SettingsList {
    selection: Selection,
}

impl Screen<App> for SettingsList {
    fn handling(&self) -> Handling {
        Handling::LIST
    }

    fn take(&mut self, input: Input, nav: &mut Nav) {
        let settings = &mut nav.context.settings;
        let mut adjust = |row: usize, way| {
            if let Some(&setting) = Setting::ALL.get(row) {
                settings.adjust(setting, way);
            }
        };
        match input {
            Input::Back => nav.close(),
            Input::Adjust(row, way) => adjust(row, way),
            Input::Direction(way @ (East | West)) => {
                adjust(self.selection.index(ROWS), way.delta().0)
            }
            _ => match self.selection.take(input, ROWS) {
                Some(row) if row == ROWS - 2 => nav.open(ButtonList::default()),
                Some(row) if row == ROWS - 1 => nav.open(KeyList::default()),
                Some(row) if Setting::ALL[row].is_switch() => adjust(row, 1),
                _ => {}
            },
        }
    }

    fn point_at(&mut self, input: Input) {
        self.selection.point_at(input);
    }

    fn draw(&mut self, pen: &mut Pen, app: &App, _: Millis) {
        let mut rows = Vec::from(Setting::ALL.map(|it| row(&app.settings, it)));
        rows.push(Row::setting("Gamepad…", String::new(), "Choose which buttons do what."));
        rows.push(Row::setting("Keys…", String::new(), "Choose which keys do what."));
        let path = app.home.path("settings.json").unwrap_or_default();
        let footer =
            app.settings_file.notice().unwrap_or(format!("They are kept in {}", path.display()));
        List { heading: "Settings", rows, footer }.draw(pen, self.selection);
    }
}

fn wording(setting: Setting) -> (&'static str, &'static str) {
    match setting {
        Setting::Zoom => {
            ("Zoom", "The size of the dungeon, in whole pixels so that it stays sharp.")
        }
        Setting::InterfaceScale => ("Interface scale", "The size of text and panels."),
        Setting::FullScreen => ("Full screen", "Fills the screen that the window is on."),
        Setting::Volume => ("Volume", "Of sounds. Silent stops the music too."),
        Setting::MusicVolume => ("Music", "The volume of the music."),
        Setting::Outlines => {
            ("Outlines", "A bright line round each creature, which is dotted for a friend.")
        }
        Setting::AnimationSpeed => {
            ("Animation speed", "Of steps, blows and walking. A key never waits for them.")
        }
        Setting::ReducedMotion => {
            ("Reduced motion", "Nothing slides, lunges, flashes, flickers or sways.")
        }
    }
}

fn row(settings: &Settings, setting: Setting) -> Row {
    let ((label, details), value) = (wording(setting), settings.get(setting));
    let state = match setting {
        _ if setting.is_switch() => if value == 0 { "Off" } else { "On" }.to_owned(),
        Setting::Zoom if value == 0 => "Usual".to_owned(),
        Setting::Zoom => format!("{value:+}"),
        Setting::Volume | Setting::MusicVolume if value == 0 => "Silent".to_owned(),
        _ => format!("{value}%"),
    };
    Row { is_adjustable: true, ..Row::setting(label, state, details) }
}
