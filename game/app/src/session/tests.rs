//! Whole sessions, worked by one device at a time.

use std::sync::mpsc;

use tempfile::TempDir;
use waydown_content::PackFiles;
use waydown_host::{Library, Loader, Vetter};
use waydown_plugin::Direction::{East, South};
use waydown_scene::input::{Button, PadEvent};
use waydown_scene::{Action, Layer, Rect, Shape};

use super::*;

const PACK: [(&str, &str); 6] = [
    (
        "pack.yaml",
        "{format: 1, id: test, name: Test, version: 1.0.0,
          campaign: {levels: cell, tutorial: school, inventory: [pebble, pebble, charm]}}",
    ),
    ("levels/cell.yaml", r#"{layout: ['#####', '#@>.#', '#..m#', '#####'], legend: {m: moth}}"#),
    ("levels/school.yaml", "layout: ['####', '#@>#', '####']"),
    ("monsters/moth.yaml", "{name: Moth, pace: 0}"),
    ("objects/pebble.yaml", "{name: Pebble, carry: slot}"),
    ("objects/charm.yaml", "{name: Charm, description: It hums., carry: pouch}"),
];

struct Sitting {
    session: Session,
    now: Millis,
}

impl Sitting {
    fn new(home: &TempDir) -> Self {
        let base = Library::linked(waydown_base::plugin()).unwrap();
        let files = PackFiles::memory("test", PACK.map(|(path, text)| (path, text.as_bytes())));
        let loaded = Loader::new(Vetter::new("none")).library("base", base).files(files).load();
        assert!(
            loaded.reports.iter().all(|it| it.loaded()),
            "{:?}",
            crate::packs::notices(&loaded)
        );
        let packs = (loaded, mpsc::channel().1);
        let mut session =
            Session::at(home.path().to_owned().into(), packs, StartArgs::default()).unwrap();
        (session.size, session.start.campaign) = ((960.0, 540.0), Some("test".into()));
        Self { session, now: 0.0 }
    }

    fn pause(&mut self) {
        for _ in 0..2 {
            self.now += 2000.0;
            self.session.update(self.now);
            self.session.mark_shown(self.now);
        }
    }

    fn pad(&mut self, buttons: &[Button]) {
        for &button in buttons {
            self.session.pad_event(PadEvent::Down(button), self.now);
            self.session.pad_event(PadEvent::Up(button), self.now);
            self.pause();
        }
    }

    fn key(&mut self, key: &str, typed: &str) {
        self.session.key_down(KeyPress { key, typed, shift: false, is_repeat: false }, self.now);
        self.session.key_up(key, self.now);
        self.pause();
    }

    /// Clicks on each of these texts in turn.
    fn click(&mut self, labels: &[&str]) {
        for label in labels {
            let texts = self.texts();
            let found = texts.iter().rfind(|it| it.0 == *label);
            let (_, area) = found.unwrap_or_else(|| panic!("no {label} in {texts:?}"));
            self.session.click(area.centre(), false, self.now);
            self.pause();
        }
    }

    fn texts(&mut self) -> Vec<(String, Rect)> {
        let picture = self.session.picture(self.now);
        let shapes = [Layer::Sheets, Layer::Buttons, Layer::Overlay]
            .into_iter()
            .flat_map(|it| picture.layer(it));
        let text = |shape: &Shape| match shape {
            Shape::Text(it) if !it.text.is_empty() => Some((it.text.clone(), it.area())),
            _ => None,
        };
        shapes.filter_map(text).collect()
    }

    fn shows(&mut self, words: &str) -> bool {
        self.texts().iter().any(|it| it.0.contains(words))
    }

    fn assert_tidy(&mut self) {
        let (texts, screen) = (self.texts(), self.session.viewport().area());
        for (index, (text, a)) in texts.iter().enumerate() {
            let is_cut = text.ends_with('…') && !["Keys…", "Delete…"].contains(&text.as_str());
            assert!(
                !is_cut && screen.contains((a.x, a.y)) && screen.contains((a.right(), a.bottom())),
                "{text} is cut"
            );
            for (other, b) in &texts[..index] {
                let is_apart =
                    a.right() <= b.x || b.right() <= a.x || a.bottom() <= b.y || b.bottom() <= a.y;
                assert!(is_apart, "{text} overlaps {other}");
            }
        }
    }
}

#[test]
fn by_mouse_alone_every_screen_is_tidy_at_every_interface_scale() {
    let tour = [
        "Packs",
        "Close",
        "Settings",
        "Keys…",
        "Rest",
        "Cancel",
        "Close",
        "Close",
        "How to play",
        "Close",
        "New game",
        "Test",
        "Bag",
        "Close",
        "Map",
        "Close",
        "Log",
        "Close",
        "Inspect",
        "Done",
        "Menu",
        "Bestiary",
        "Close",
        "Resume",
        "Explore",
        "Explore",
    ];
    for percent in Viewport::INTERFACE_PERCENTS {
        let home = TempDir::new().unwrap();
        std::fs::write(
            home.path().join("settings.json"),
            format!("{{\"interface_scale\": {percent}}}"),
        )
        .unwrap();
        let mut sitting = Sitting::new(&home);
        for label in tour {
            if sitting.session.screen != Screen::Ending {
                sitting.click(&[label]);
                sitting.assert_tidy();
            }
        }
        for label in ["Title", "Runs", "Won", "Watch its replay", "Leave"] {
            sitting.click(&[label]);
            sitting.assert_tidy();
        }
    }
}

#[test]
fn by_gamepad_alone_the_lesson_leads_to_a_game_in_which_an_item_is_read_and_dropped() {
    let home = TempDir::new().unwrap();
    let mut sitting = Sitting::new(&home);
    let (down, right) = (Button::Cross(South), Button::Cross(East));
    sitting.pad(&[down, Button::A, right]);
    assert!(sitting.shows("Well done") && Listing::all(&sitting.session.home).is_empty());
    sitting.pad(&[Button::A]);
    assert!(sitting.shows("Moth") && sitting.shows("RT"));
    sitting.pad(&[Button::Y, down, down]);
    assert!(sitting.shows("It hums."));
    sitting.pad(&[Button::B, Button::Y, Button::A, right, Button::A]);
    let game = &sitting.session.play.game;
    assert!(game.item_in(1).is_none() && game.item_in(2).is_some());
}

#[test]
fn a_rebound_key_the_volume_the_bestiary_and_the_run_outlast_the_session() {
    let home = TempDir::new().unwrap();
    let mut sitting = Sitting::new(&home);
    sitting.click(&["Settings"]);
    ["KeyS", "KeyS", "KeyS", "KeyA"].into_iter().for_each(|key| sitting.key(key, ""));
    sitting.click(&["Keys…", "Right"]);
    sitting.key("Semicolon", "ö");
    sitting.click(&["Close", "Close", "New game", "Test"]);
    sitting.key("Semicolon", "ö");
    assert!(sitting.shows("Victory") && !sitting.shows("Past runs"));
    drop(sitting);

    let mut sitting = Sitting::new(&home);
    assert_eq!(sitting.session.volume(), 60);
    assert_eq!(sitting.session.settings.keys.hint(Action::Move(East)), "Ö");
    assert_eq!(Vec::from_iter(&sitting.session.sightings.seen), [&Id::new("test", "moth")]);
    sitting.click(&["New game", "Test"]);
    sitting.key("Semicolon", "ö");
    assert!(sitting.shows("Past runs") && sitting.shows("depth 1, turn 1, seed"));
    sitting.assert_tidy();
}

#[test]
fn the_frozen_home_opens_whole() {
    let home = TempDir::new().unwrap();
    for name in ["settings.json", "bestiary.json", "packs.json"] {
        let frozen = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/frozen/1/home");
        std::fs::copy(frozen.join(name), home.path().join(name)).unwrap();
    }
    let Session { settings, settings_file, sightings, home, .. } = &Sitting::new(&home).session;
    assert_eq!((settings_file.notice(), &sightings.notice), (None, &None));
    assert_eq!(Setting::ALL.map(|it| settings.get(it)), [-1, 110, 1, 30, 150, 1]);
    assert_eq!(settings.keys.labels_for(Action::Rest), ["A", "Z"]);
    assert_eq!(sightings.seen, [Id::new("base", "snake"), Id::new("keepsake", "moth")].into());
    assert!(waydown_host::Switches::read(home).unwrap().is_off(Path::new("old-friend")));
}
