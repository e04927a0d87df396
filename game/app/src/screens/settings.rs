//! The settings, and the way to the keys and the gamepad.

use std::cell::OnceCell;

use waydown_language::Language;
use waydown_plugin::Direction::{East, West};
use waydown_scene::interface::{Handling, Screen};
use waydown_scene::widgets::{List, Pen, Row, Selection};
use waydown_scene::{Input, Millis};

use super::buttons::ButtonList;
use super::keys::KeyList;
use crate::context::{App, Nav};
use crate::kept::{Setting, Settings};

/// After one for each setting, and before those for the gamepad and the keys.
const LANGUAGE_ROW: usize = Setting::ALL.len();
const ROWS: usize = LANGUAGE_ROW + 3;

#[derive(Default)]
pub struct SettingsList {
    selection: Selection,
    /// Each one's tag and name, English first. They are read once.
    languages: OnceCell<Vec<(String, String)>>,
}

impl SettingsList {
    /// With the place of the chosen one.
    fn languages(&self, app: &App) -> (&[(String, String)], usize) {
        let english = (String::new(), "English".to_owned());
        let all = self.languages.get_or_init(|| {
            [english].into_iter().chain(Language::all_in(&app.loaded.registry.catalog)).collect()
        });
        (all, all.iter().position(|it| it.0 == app.settings.language).unwrap_or(0))
    }
}

impl Screen<App> for SettingsList {
    fn handling(&self) -> Handling {
        Handling::LIST
    }

    fn take(&mut self, input: Input, nav: &mut Nav) {
        let (languages, chosen) = self.languages(nav.context);
        let (languages, settings) = (languages.to_vec(), &mut nav.context.settings);
        let mut adjust = |row: usize, way| {
            if let Some(&setting) = Setting::ALL.get(row) {
                settings.adjust(setting, way);
            } else if row == LANGUAGE_ROW {
                settings.language.clone_from(
                    &languages[(chosen as i32 + way).rem_euclid(languages.len() as i32) as usize].0,
                );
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
                Some(row) if row == LANGUAGE_ROW || Setting::ALL[row].is_switch() => adjust(row, 1),
                _ => {}
            },
        }
    }

    fn point_at(&mut self, input: Input) {
        self.selection.point_at(input);
    }

    fn draw(&mut self, pen: &mut Pen, app: &App, _: Millis) {
        let mut rows = Vec::from(Setting::ALL.map(|it| row(&app.settings, it)));
        let (languages, chosen) = self.languages(app);
        let details =
            "Packs bring languages. What one lacks shows in English, and no run needs it.";
        rows.push(Row {
            is_adjustable: true,
            ..Row::setting("Language", languages[chosen].1.clone(), details)
        });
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
