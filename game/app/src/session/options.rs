//! The Settings screen, and the Keys screen behind it.

use waydown_rules::Tone;
use waydown_scene::Action;
use waydown_scene::input::{Control, Rebinding};
use waydown_scene::screens::{Dialog, List, Row};

use super::{Screen, Session};
use crate::kept::Setting;

/// After the settings.
const KEYS_ROW: usize = Setting::ALL.len();

fn wording(setting: Setting) -> (&'static str, &'static str) {
    match setting {
        Setting::Zoom => {
            ("Zoom", "The size of the dungeon, in whole pixels so that it stays sharp.")
        }
        Setting::InterfaceScale => ("Interface scale", "The size of text and panels."),
        Setting::FullScreen => ("Full screen", "Fills the screen that the window is on."),
        Setting::Volume => ("Volume", "Of every sound."),
        Setting::AnimationSpeed => {
            ("Animation speed", "Of steps, blows and walking. A key never waits for them.")
        }
        Setting::ReducedMotion => {
            ("Reduced motion", "Nothing slides, lunges, flashes, flickers or sways.")
        }
    }
}

fn row(label: &str, state: String, details: &str) -> Row {
    let details = vec![(details.to_owned(), Tone::Plain)];
    Row { label: label.to_owned(), state: (state, Tone::Story), details, is_adjustable: false }
}

impl Session {
    pub(super) fn settings_list(&self) -> List {
        let rows = Setting::ALL.map(|setting| {
            let ((label, details), value) = (wording(setting), self.settings.get(setting));
            let state = match setting {
                _ if setting.is_switch() => if value == 0 { "Off" } else { "On" }.to_owned(),
                Setting::Zoom if value == 0 => "Usual".to_owned(),
                Setting::Zoom => format!("{value:+}"),
                Setting::Volume if self.volume() == 0 => "Silent".to_owned(),
                _ => format!("{value}%"),
            };
            Row { is_adjustable: true, ..row(label, state, details) }
        });
        let keys = row("Keys…", String::new(), "Choose which keys do what.");
        let path = self.home.path("settings.json").unwrap_or_default();
        List {
            heading: "Settings",
            rows: rows.into_iter().chain([keys]).collect(),
            footer: self
                .settings_file
                .notice()
                .unwrap_or(format!("They are kept in {}", path.display())),
        }
    }

    pub(super) fn adjust(&mut self, row: usize, way: i32) {
        Setting::ALL.get(row).into_iter().for_each(|&it| self.settings.adjust(it, way));
    }

    pub(super) fn choose_setting(&mut self, row: usize) {
        if row == KEYS_ROW {
            self.rebinding_news.clear();
            self.open(Screen::Keys);
        } else if Setting::ALL.get(row).is_some_and(|it| it.is_switch()) {
            self.adjust(row, 1);
        }
    }

    pub(super) fn key_list(&self) -> List {
        let rows = Control::ALL.iter().map(|control| {
            let details = match control.action {
                Action::Use(_) => {
                    "Choose it, and press a key. With Shift, that key drops the item."
                }
                _ => "Choose it, and press a key.",
            };
            let mut row = row(
                control.title,
                self.settings.keys.labels_for(control.action).join("   "),
                details,
            );
            row.details.push((self.rebinding_news.clone(), Tone::Story));
            row
        });
        let reset =
            row("Reset all keys…", String::new(), "Goes back to the keys that the game came with.");
        List {
            heading: "Keys",
            rows: rows.chain([reset]).collect(),
            footer:
                "A key is a place on the keyboard. It has its US name until you first press it."
                    .into(),
        }
    }

    pub(super) fn choose_key_row(&mut self, row: usize) {
        let Some(control) = Control::ALL.get(row) else {
            let answers = [("Keep mine", Action::Back), ("Reset them", Action::ResetKeys)];
            return self.ask(Dialog::new(
                "Reset all keys?",
                ["Every change to them is undone."],
                answers,
            ));
        };
        let labels = self.settings.keys.labels_for(control.action).join("   ");
        let told = [
            "Press a key to add it, or one that it has to take that away.".to_owned(),
            format!("It has: {labels}"),
        ];
        self.ask(Dialog::new(control.title, told, [("Cancel", Action::Back)]));
        self.awaited_key = Some(row);
    }

    pub(super) fn reset_keys(&mut self) {
        self.settings.keys.reset();
        self.rebinding_news = "The keys are as the game came with them.".into();
    }

    pub(super) fn bind(&mut self, control: usize, key: &str) {
        self.dismiss();
        let keys = &mut self.settings.keys;
        let (label, title) = (keys.label(key), Control::ALL[control].title);
        self.rebinding_news = match keys.rebind(control, key) {
            Rebinding::Added => format!("{label} is now “{title}”."),
            Rebinding::Removed => format!("{label} is no longer “{title}”."),
            Rebinding::Unchanged => {
                "Nothing has changed. Each control keeps at least one key.".into()
            }
            Rebinding::TakenFrom(other) | Rebinding::SwappedWith(other) => {
                let other = &Control::ALL[other];
                let left = keys.labels_for(other.action).join("  ");
                format!("{label} is now “{title}”. It was “{}”, which now has: {left}", other.title)
            }
        };
    }
}
