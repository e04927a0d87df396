//! Whole sessions, worked by one device at a time.

mod languages;
mod leaving;
mod native;
mod prompts;
mod sets;

use std::sync::mpsc;

use tempfile::TempDir;
use waydown_content::{Id, PackFiles};
use waydown_host::{Library, Loader, Vetter};
use waydown_plugin::Direction::{East, South};
use waydown_saves::Listing;
use waydown_scene::input::{Button, KeyPress, PadEvent};
use waydown_scene::interface::Context;
use waydown_scene::{Input, Layer, PlayerMove, Rect, Shape, Viewport};

use super::*;
use crate::screens::settings::SettingsList;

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

const SIZE: Point = (960.0, 540.0);

struct Sitting {
    session: Session,
    reloads: mpsc::Sender<Loaded>,
    now: Millis,
}

impl Sitting {
    fn packs(home: &TempDir, pack: [(&str, &str); 6]) -> Loaded {
        let base = Library::linked(waydown_base::plugin()).unwrap();
        let files = PackFiles::memory("test", pack.map(|(path, text)| (path, text.as_bytes())));
        let loader = Loader::new(Vetter::new("none")).library("base", base).files(files);
        let loaded = loader.installed(&home.path().to_owned().into()).load();
        assert!(
            loaded.reports.iter().all(|it| it.loaded()),
            "{:?}",
            crate::packs::notices(&loaded)
        );
        loaded
    }

    fn new(home: &TempDir) -> Self {
        Self::with(home, Self::packs(home, PACK))
    }

    fn with(home: &TempDir, loaded: Loaded) -> Self {
        let (reloads, receiver) = mpsc::channel();
        let packs = (loaded, receiver);
        let mut session =
            Session::at(home.path().to_owned().into(), packs, StartArgs::default(), None).unwrap();
        let app = &mut session.interface.context;
        (app.size, app.current.start.campaign) = (SIZE, Some("test".into()));
        Self { session, reloads, now: 0.0 }
    }

    fn change_layout(&mut self, home: &TempDir) {
        let mut changed = PACK;
        changed[1].1 = "layout: ['#####', '#@.>#', '#####']";
        self.reloads.send(Self::packs(home, changed)).unwrap();
        self.pause();
    }

    fn app(&self) -> &App {
        &self.session.interface.context
    }

    fn handle(&mut self, event: DeviceEvent) {
        self.session.handle(event, self.now);
    }

    fn keys(&mut self, keys: &str) {
        keys.split(' ').for_each(|key| self.key(key, ""));
    }

    fn place_of(&mut self, label: &str) -> Point {
        let texts = self.texts();
        let found = texts.iter().rfind(|it| it.0 == label);
        found.unwrap_or_else(|| panic!("no {label} in {texts:?}")).1.centre()
    }

    fn pause(&mut self) {
        for _ in 0..2 {
            self.now += 2000.0;
            self.session.update(self.now);
            self.session.frame_shown(self.now);
        }
    }

    fn pad(&mut self, buttons: &[Button]) {
        for &button in buttons {
            self.handle(DeviceEvent::Pad(PadEvent::Down(button)));
            self.handle(DeviceEvent::Pad(PadEvent::Up(button)));
            self.pause();
        }
    }

    fn key(&mut self, key: &str, typed: &str) {
        self.handle(DeviceEvent::KeyDown(KeyPress { typed, ..KeyPress::of(key) }));
        self.handle(DeviceEvent::KeyUp(key));
        self.pause();
    }

    /// Clicks on each of these texts in turn.
    fn click(&mut self, labels: &[&str]) {
        for label in labels {
            let place = self.place_of(label);
            self.handle(DeviceEvent::Click(place));
            self.pause();
        }
    }

    fn texts(&mut self) -> Vec<(String, Rect)> {
        let picture = self.session.picture(SIZE, self.now);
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
        let is_dotted = |text: &str| ["Keys…", "Gamepad…", "Delete…", "About…"].contains(&text);
        let cut = self
            .texts()
            .into_iter()
            .map(|it| it.0)
            .filter(|it| it.ends_with('…') && !is_dotted(it));
        assert_eq!(cut.chain(self.misplaced()).collect::<Vec<_>>(), [""; 0]);
    }

    /// Each text that is off the screen, or over another.
    fn misplaced(&mut self) -> Vec<String> {
        let (texts, screen, mut faults) = (self.texts(), self.app().viewport().area(), Vec::new());
        for (index, (text, a)) in texts.iter().enumerate() {
            if !screen.contains((a.x, a.y)) || !screen.contains((a.right(), a.bottom())) {
                faults.push(format!("{text} is off the screen"));
            }
            let overlaps = |(_, b): &&(String, Rect)| {
                a.right() > b.x && b.right() > a.x && a.bottom() > b.y && b.bottom() > a.y
            };
            faults.extend(
                texts[..index]
                    .iter()
                    .filter(overlaps)
                    .map(|(other, _)| format!("{text} overlaps {other}")),
            );
        }
        faults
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
        "Begin",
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
            if !sitting.shows("Play again") {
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
    assert!(sitting.shows("Well done") && Listing::all(&sitting.app().home).is_empty());
    sitting.pad(&[Button::A]);
    assert!(sitting.shows("Moth") && sitting.shows("RT"));
    sitting.pad(&[Button::Y, down, down, down]);
    assert!(sitting.shows("It hums."));
    sitting.pad(&[Button::B, Button::Y, Button::A, right, Button::A]);
    let game = &sitting.app().run().game;
    assert!(game.item_in(1).is_none() && game.item_in(2).is_some());
}

#[test]
fn a_rebound_key_the_volume_the_bestiary_and_the_run_outlast_the_session() {
    let home = TempDir::new().unwrap();
    let mut sitting = Sitting::new(&home);
    sitting.click(&["Settings"]);
    sitting.keys("KeyS KeyS KeyS KeyA");
    sitting.click(&["Keys…", "Right"]);
    sitting.key("Semicolon", "ö");
    sitting.click(&["Close", "Close", "New game", "Test", "Begin"]);
    sitting.key("Semicolon", "ö");
    assert!(sitting.shows("Victory") && !sitting.shows("Past runs"));
    drop(sitting);

    let mut sitting = Sitting::new(&home);
    assert_eq!(sitting.session.volume(), 60);
    assert_eq!(sitting.app().settings.keys.hint(Input::Direction(East)), "Ö");
    assert_eq!(Vec::from_iter(&sitting.app().sightings.seen), [&Id::new("test", "moth")]);
    sitting.click(&["New game", "Test", "Begin"]);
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
    let sitting = Sitting::new(&home);
    let App { settings, settings_file, sightings, home, .. } = sitting.app();
    assert_eq!((settings_file.notice(), &sightings.notice), (None, &None));
    assert_eq!(Setting::ALL.map(|it| settings.get(it)), [-1, 110, 1, 30, 50, 150, 1, 0]);
    assert_eq!(settings.keys.labels_for(Input::Move(PlayerMove::Rest)), ["A", "Z"]);
    assert_eq!(sightings.seen, [Id::new("base", "snake"), Id::new("keepsake", "moth")].into());
    assert!(waydown_host::Switches::read(home).unwrap().is_off(Path::new("old-friend")));
}

#[test]
fn the_frozen_home_of_version_2_opens_whole() {
    let home = TempDir::new().unwrap();
    for name in ["settings.json", "bestiary.json", "packs.json", "sets.json"] {
        let frozen = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/frozen/2/home");
        std::fs::copy(frozen.join(name), home.path().join(name)).unwrap();
    }
    let sitting = Sitting::new(&home);
    let App { settings, settings_file, sightings, sets, home, .. } = sitting.app();
    assert_eq!((settings_file.notice(), &sightings.notice, sets.notice()), (None, &None, None));
    assert_eq!(Setting::ALL.map(|it| settings.get(it)), [1, 90, 0, 40, 20, 200, 0, 1]);
    assert_eq!(settings.language, "de");
    let controls =
        [Input::Move(PlayerMove::Ability(1)), Input::Journal, Input::Move(PlayerMove::Shut)];
    assert_eq!(controls.map(|it| settings.keys.labels_for(it)), [["U"], ["N"], ["K"]]);
    let buttons = [Button::X, Button::LeftBumper].map(|it| settings.keys.pad.control(it).id);
    assert_eq!(buttons, ["wait", "explore"]);
    let seen = [Id::new("base", "forge-tyrant"), Id::new("heirloom", "newt")];
    assert_eq!(sightings.seen, seen.into());
    assert!(waydown_host::Switches::read(home).unwrap().is_off(Path::new("old-rival")));
    let family = sets.chosen();
    assert_eq!((&*family.name, family.setup.share), ("Family", 40));
    assert_eq!(family.packs.as_deref().unwrap(), ["toll", "orrery", "heirloom", "ledger"]);
    assert_eq!(["throngs", "tithe", "weather"].map(|it| family.setup.options[it]), [1, 4, 2]);
    assert_eq!(sets.named("").unwrap().setup.share, 10);
}

#[test]
fn shortcuts_work_on_menus_but_only_full_screen_works_on_a_page_or_a_question() {
    let home = TempDir::new().unwrap();
    let mut sitting = Sitting::new(&home);
    sitting.keys("KeyB Equal");
    assert!(sitting.shows("Bestiary: 0 of") && sitting.app().settings.get(Setting::Zoom) == 1);
    sitting.keys("KeyH KeyB Equal F11");
    assert!(sitting.shows("Gamepad") && sitting.session.wants_full_screen());
    assert_eq!(sitting.app().settings.get(Setting::Zoom), 1);
    sitting.keys("Escape KeyB KeyL KeyM KeyI");
    assert!(sitting.shows("New game") && !sitting.shows("Close"));
}

#[test]
fn a_screen_keeps_its_cursor_under_another_and_a_list_follows_the_pointer() {
    let home = TempDir::new().unwrap();
    let mut sitting = Sitting::new(&home);
    sitting.keys("ArrowRight ArrowDown Enter");
    let volume = sitting.place_of("Volume");
    sitting.handle(DeviceEvent::PointerAt(Some(volume)));
    sitting.keys("KeyH Escape ArrowRight Escape Enter");
    assert!(sitting.shows("80%") && sitting.shows("The size of the dungeon"));
}

#[test]
fn a_new_game_has_the_hero_and_the_seed_that_were_chosen() {
    let home = TempDir::new().unwrap();
    let mut sitting = Sitting::new(&home);
    sitting.click(&["New game", "Waydown"]);
    sitting.keys("ArrowDown Digit4 Numpad2 Digit9 Backspace");
    assert!(sitting.shows("Seed 42"));
    sitting.assert_tidy();
    sitting.click(&["Begin"]);
    let (world, next) = (sitting.app().run().game.world(), &sitting.app().current.start);
    assert_eq!((world.hero().kind().id.as_str(), world.seed), ("base:huntress", 42));
    assert_eq!((next.hero.as_deref(), next.seed), (Some("base:huntress"), None));
    assert!(sitting.app().current.is_saved());
}

#[test]
fn a_run_that_was_left_is_continued_and_then_deleted_after_a_question() {
    let home = TempDir::new().unwrap();
    let mut sitting = Sitting::new(&home);
    sitting.click(&["New game", "Test", "Begin", "Wait", "Menu", "Title", "Continue"]);
    assert!(sitting.shows("Explore") && sitting.app().run().game.world().turn == 1);
    sitting.click(&["Menu", "Title", "Runs", "Under way", "Delete…", "Keep it"]);
    assert_eq!(Listing::all(&sitting.app().home).len(), 1);
    sitting.click(&["Under way", "Delete…", "Delete it", "Close"]);
    assert!(Listing::all(&sitting.app().home).is_empty() && !sitting.shows("Continue"));
}

#[test]
fn a_changed_layout_restarts_from_the_pause_menu_as_a_trial() {
    let home = TempDir::new().unwrap();
    let mut sitting = Sitting::new(&home);
    sitting.click(&["New game", "Test", "Begin", "Wait", "Menu"]);
    assert!(!sitting.shows("Restart") && sitting.shows("saves itself"));
    sitting.change_layout(&home);
    sitting.click(&["Restart", "Menu"]);
    assert!(sitting.shows("turn 0") && sitting.shows("only a trial") && !sitting.shows("Restart"));
}

#[test]
fn a_replay_stands_still_under_a_page_which_shows_its_game() {
    let home = TempDir::new().unwrap();
    let mut sitting = Sitting::new(&home);
    sitting.click(&["New game", "Test", "Begin"]);
    sitting.keys(&["Space"; 12].join(" "));
    sitting.click(&["Menu", "Title", "Runs", "Under way", "Watch its replay"]);
    let turn = |sitting: &Sitting| sitting.app().shown().0.world().turn;
    let before = turn(&sitting);
    sitting.keys("KeyM");
    let heading = format!("Depth 1, {}", sitting.app().shown().0.world().level_name);
    assert!(sitting.shows(&heading) && sitting.shows("Way down"));
    assert!(before > 0 && turn(&sitting) == before);
    sitting.keys("Escape");
    assert!(turn(&sitting) > before);
    sitting.keys("PageDown ArrowLeft");
    assert!(sitting.shows("Turn 11,") && sitting.shows("Play"));
}

#[test]
fn every_key_is_reset_after_a_question_and_the_list_says_so() {
    let home = TempDir::new().unwrap();
    let mut sitting = Sitting::new(&home);
    sitting.click(&["Settings", "Keys…", "Rest"]);
    sitting.handle(DeviceEvent::KeyDown(KeyPress { is_repeat: true, ..KeyPress::of("Enter") }));
    sitting.keys("KeyB");
    assert!(sitting.shows("B is now “Rest”. It was “Bestiary”"));
    sitting.keys("PageUp ArrowUp Enter ArrowDown Enter ArrowDown");
    assert!(sitting.shows("as the game came with them"));
    assert_eq!(sitting.app().keys().hint(Input::Bestiary), "B");
}

#[test]
fn a_run_whose_pack_has_changed_goes_on_only_after_saying_so() {
    let home = TempDir::new().unwrap();
    let mut sitting = Sitting::new(&home);
    sitting.click(&["New game", "Test", "Begin", "Wait", "Menu", "Title"]);
    sitting.change_layout(&home);
    // Going back must unlock the run, or it could not be opened again.
    sitting.click(&["Continue", "Back", "Continue"]);
    assert!(sitting.shows("the pack `test` has changed"));
    sitting.click(&["Play on", "Menu"]);
    assert!(sitting.shows("turn 1") && sitting.shows("saves itself"));
}

#[test]
fn by_gamepad_alone_a_button_is_given_another_job_which_the_settings_keep() {
    let home = TempDir::new().unwrap();
    let mut sitting = Sitting::new(&home);
    sitting.session.interface.navigate(0.0, |nav| nav.open(SettingsList::default()));
    let down = Button::Cross(South);
    sitting.pad(&[down; Setting::ALL.len() + 1]);
    // X is the third button, and Wait the fifth control.
    sitting.pad(&[Button::A, down, down, Button::A, down, down, down, down, Button::A]);
    drop(sitting);
    let keys = Sitting::new(&home).app().settings.keys.pad.clone();
    assert_eq!(keys.changes().collect::<Vec<_>>(), [("x", "wait"), ("lb", "explore")]);
}

#[test]
fn the_packs_screen_shows_a_packs_own_cover_even_while_it_is_off_and_draws_one_for_any_other() {
    let home = TempDir::new().unwrap();
    let folder = home.path().join("packs/framed");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(
        folder.join("pack.yaml"),
        "{format: 1, id: framed, name: Framed, version: 1.0.0}",
    )
    .unwrap();
    waydown_content::Image::new(30, 20).save(folder.join("cover.png")).unwrap();
    let mut sitting = Sitting::new(&home);
    let covers = |sitting: &mut Sitting| -> Vec<(u32, u32)> {
        let picture = sitting.session.interface.picture(sitting.now);
        let size = |it: &Shape| {
            if let Shape::Sprite(it) = it { Some(it.image.dimensions()) } else { None }
        };
        picture.layer(Layer::Overlay).iter().filter_map(size).collect()
    };
    sitting.click(&["Packs"]);
    assert_eq!(covers(&mut sitting), [(160, 96)]);
    sitting.click(&["Framed 1.0.0 (data)"]);
    let installed = home.path().to_owned().into();
    let base = Library::linked(waydown_base::plugin()).unwrap();
    sitting
        .reloads
        .send(Loader::new(Vetter::new("none")).library("base", base).installed(&installed).load())
        .unwrap();
    sitting.pause();
    assert!(sitting.shows("Off"));
    assert_eq!(covers(&mut sitting), [(30, 20)]);
}
