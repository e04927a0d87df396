//! Thousands of frames of crowded fights and of every screen, with awkward text, through the painter.

use std::process::Command;
use std::sync::mpsc;

use clap::Parser;
use ggez::conf::{Conf, WindowMode};
use ggez::filesystem::Filesystem;
use ggez::graphics::GraphicsContext;
use ggez::winit::event_loop::EventLoop;
use ggez::winit::platform::x11::EventLoopBuilderExtX11;
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::json;
use waydown_host::Loaded;
use waydown_scene::input::{DeviceEvent, KeyPress};
use waydown_scene::{Millis, Point, Shape, TextShape};
use waydown_tests::{Sandbox, Stage, TestWindow, fair};

use super::painter::Painter;
use crate::cli::Cli;
use crate::session::Session;

const ROUNDS: u64 = 4;
const MOVES: usize = 80;
const ABILITIES: usize = 11;
const VARIABLES: usize = 14;
const MONSTERS: &str = "abcdefghij";
/// The surface stays small, to be quick, and shows a corner of each.
const SIZES: [Point; 7] = [
    (640.0, 360.0),
    (1280.0, 720.0),
    (1.0, 1.0),
    (333.0, 777.0),
    (1920.0, 200.0),
    (3840.0, 2160.0),
    (8192.0, 8192.0),
];
/// What opens each screen of a game, and words that it shows.
const PAGES: [(&str, &str); 8] = [
    ("KeyI", "Bag"),
    ("KeyM", "Depth 1"),
    ("KeyL", "Log"),
    ("KeyB", "Bestiary"),
    ("KeyH", "How to play"),
    ("KeyV", "Go there"),
    ("Digit1", "Cancel"),
    ("PageUp", "Choose an ability"),
];
const WAYS: [&str; 4] = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

struct Dice(Pcg32);

impl Dice {
    fn below(&mut self, end: usize) -> usize {
        self.0.next_u32() as usize % end
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    fn text(&mut self) -> String {
        let letters = |dice: &mut Self, first: u32, range: usize, count: usize| -> String {
            (0..count).filter_map(|_| char::from_u32(first + dice.below(range) as u32)).collect()
        };
        let count = self.pick(&[1, 3, 12, 25, 60, 300]);
        match self.below(10) {
            0 => String::new(),
            1 => self.pick(&[" ", "\u{200b}", "\u{a0}", "\n", "\t\r"]).repeat(count),
            2 => "W".repeat(count),
            3 => "Lord High Warden of the Drains ".repeat(count.div_ceil(12)),
            4 => format!("Z{}", letters(self, 0x300, 0x70, count * 3)),
            5 => letters(self, 0x4e00, 0x5000, count),
            6 => format!("\u{202e}{}", letters(self, 0x5d0, 0x400, count)),
            7 => letters(self, 0x1f300, 0x350, count),
            8 => letters(self, 0x2190, 0x600, count),
            _ => letters(self, 0xa0, 0x10ff00, count),
        }
    }

    /// A hall that is full of monsters, in which all that can have a name has an awkward one.
    fn pack(&mut self) -> Loaded {
        let monsters: Vec<char> = MONSTERS.chars().collect();
        let mut row = |_| (0..15).map(|_| self.pick(&monsters)).collect::<String>();
        let mut rows: Vec<String> = (0..9).map(&mut row).collect();
        rows[4].replace_range(6..9, ">@^");
        let legend: String = monsters.iter().map(|it| format!("{it}: {it}, ")).collect();
        let rows: Vec<&str> = rows.iter().map(String::as_str).collect();
        let layout = Stage::layout(&rows, &format!("{legend} ^: {{id: spikes, damage: 1}}"));
        let declare = |index: usize| {
            let (shown, sprite) = (self.pick(&["sheet", "screen"]), self.pick(&["coin", "ogre"]));
            json!({"id": format!("v{index}"), "name": self.text(), "description": self.text(), "shown": shown, "sprite": sprite})
        };
        let declared: Vec<_> = (0..VARIABLES).map(declare).collect();
        let value = |index| (format!("v{index}"), json!(self.pick(&[0, 7, -1_000_000_000])));
        let variables: serde_json::Map<_, _> = (0..VARIABLES).map(value).collect();
        let abilities: Vec<String> = (0..ABILITIES).map(|it| format!("ability-{it}")).collect();
        let manifest = json!({
            "requires": ["fair"], "variables": declared,
            "format": 1, "id": "test", "name": "Soak", "version": "1.0.0", "description": self.text(),
            "campaign": {"levels": "hall", "hero": "hero", "inventory": ["grenade", "relic"]},
        });
        let mut stage = Stage::empty()
            .plugin("fair", fair::plugin())
            .file("pack.yaml", manifest.to_string())
            .file("levels/hall.yaml", format!("name: {}\n{layout}", json!(self.text())));
        let mut files = vec![
            (
                "monsters/hero".to_owned(),
                json!({"health": 9000, "strength": 9, "statuses": "odd", "abilities": abilities}),
            ),
            ("objects/relic".to_owned(), json!({"carry": "slot"})),
            ("statuses/odd".to_owned(), json!({"duration": 999})),
        ];
        for (index, id) in abilities.iter().enumerate() {
            let (text, label, note) = (self.text(), self.text(), self.text());
            let behaviour = match index {
                0 | 1 => {
                    json!({"id": "riddle", "text": text, "label": label, "note": note, "options": ([4096, self.below(4)][index])})
                }
                2 => json!({"id": "leap", "text": text, "distance": 1}),
                _ => json!({"id": "trick", "does": (["hide", "detect", "reveal"][index % 3])}),
            };
            let cooldown = if index < 3 { 0 } else { self.pick(&[0, 3, 1_000_000]) };
            files.push((
                format!("objects/{id}"),
                json!({"carry": "ability", "cooldown": cooldown, "behaviours": [behaviour]}),
            ));
        }
        for id in monsters {
            let mut monster = json!({"health": [1, 9], "strength": 2, "verbs": [self.text()]});
            if self.below(2) == 0 {
                (monster["sprite"], monster["statuses"]) = ("rat".into(), "odd".into());
            }
            files.push((format!("monsters/{id}"), monster));
        }
        for (path, mut file) in files {
            (file["name"], file["description"]) = (self.text().into(), self.text().into());
            if !path.starts_with("statuses") {
                file["variables"] = variables.clone().into();
            }
            stage = stage.file(&format!("{path}.yaml"), file.to_string());
        }
        let loaded = stage.loaded();
        assert_eq!(crate::packs::notices(&loaded), [""; 0]);
        loaded
    }
}

struct Soak {
    graphics: GraphicsContext,
    painter: Painter,
    dice: Dice,
    frames: usize,
}

struct Round<'a> {
    soak: &'a mut Soak,
    session: Session,
    now: Millis,
}

impl Round<'_> {
    fn watch(&mut self, frames: usize) {
        for _ in 0..frames {
            let Soak { graphics, painter, dice, frames } = &mut *self.soak;
            self.now += dice.pick(&[16.0, 60.0, 150.0, 400.0]);
            self.session.update(self.now);
            let size = if dice.below(8) == 0 { dice.pick(&SIZES) } else { SIZES[0] };
            painter.paint(graphics, &self.session.picture(size, self.now)).unwrap();
            self.session.frame_shown(self.now);
            *frames += 1;
        }
    }

    fn press(&mut self, key: &str) {
        self.session.handle(DeviceEvent::KeyDown(KeyPress::of(key)), self.now);
        self.session.handle(DeviceEvent::KeyUp(key), self.now);
        self.watch(3);
    }

    fn find(&mut self, words: &str) -> Option<TextShape> {
        let picture = self.session.picture(SIZES[1], self.now);
        let texts = picture.shapes().filter_map(|shape| match shape {
            Shape::Text(it) if it.text.starts_with(words) => Some(it.clone()),
            _ => None,
        });
        texts.last()
    }

    fn click(&mut self, labels: &[&str]) {
        for label in labels {
            let text = self.find(label).unwrap_or_else(|| panic!("there is no {label}"));
            self.session.handle(DeviceEvent::Click(text.area().centre()), self.now);
            self.watch(3);
        }
    }

    fn fight(&mut self) {
        for _ in 0..MOVES {
            let dice = &mut self.soak.dice;
            let pointer = (dice.below(640) as f32, dice.below(360) as f32);
            // The way down is to the west of her column.
            let key =
                dice.pick(&["ArrowUp", "ArrowDown", "Space", "Space", "KeyC", "KeyT", "KeyY"]);
            self.press(key);
            self.session.handle(DeviceEvent::PointerAt(Some(pointer)), self.now);
            self.watch(1);
        }
    }

    fn read_pages(&mut self) {
        for (key, words) in PAGES {
            self.press(key);
            assert!(self.find(words).is_some(), "{key} does not show {words}");
            for _ in 0..3 {
                let way = self.soak.dice.pick(&WAYS);
                self.press(way);
            }
            self.press("Escape");
        }
    }

    /// Opens each of her prompts, moves about in it, and leaves it.
    fn read_prompts(&mut self) {
        for key in ["KeyQ", "KeyE", "KeyF"] {
            self.settle();
            self.press(key);
            self.settle();
            assert!(self.find("Leave").is_some(), "{key} asks nothing");
            for _ in 0..8 {
                let key = self.soak.dice.pick(&[&WAYS[..], &["PageDown", "Tab"]].concat());
                self.press(key);
            }
            self.press("Escape");
        }
    }

    fn settle(&mut self) {
        for _ in 0..3 {
            self.now += 1000.0;
            self.watch(1);
        }
    }

    /// Clicks on the way down until she has got there.
    fn win(&mut self) {
        for _ in 0..400 {
            if self.find("Play again").is_some() {
                return;
            }
            let picture = self.session.picture(SIZES[1], self.now);
            let stairs = picture.camera.tile(waydown_plugin::Pos::new(7, 5)).centre();
            self.session.handle(DeviceEvent::Click(stairs), self.now);
            self.watch(4);
        }
        panic!("the game never ended");
    }
}

/// winit takes its display from the environment, so the soak has a process of its own.
#[test]
fn thousands_of_frames_of_awkward_text_are_drawn() {
    let (screen, sandbox) = (TestWindow::default(), Sandbox::default());
    let output = Command::new(std::env::current_exe().unwrap())
        .args(["--exact", "window::soak::soak", "--ignored", "--nocapture"])
        .env("DISPLAY", screen.display())
        .env("WAYDOWN_HOME", sandbox.path("home"))
        .env("XDG_RUNTIME_DIR", sandbox.path(""))
        .output()
        .unwrap();
    let [out, messages] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    assert!(output.status.success() && out.contains("1 passed"), "{out}{messages}");
}

#[test]
#[ignore = "the test above runs it, on a display and in a home of its own"]
fn soak() {
    assert!(std::env::var_os("WAYDOWN_HOME").is_some(), "it would add to the player's own runs");
    let event_loop = EventLoop::builder().with_x11().with_any_thread(true).build().unwrap();
    let conf = Conf::new().window_mode(WindowMode::default().dimensions(320.0, 180.0));
    let files = Filesystem::new("waydown", "waydown", "resources", "resources.zip").unwrap();
    let graphics = GraphicsContext::new("waydown", &event_loop, &conf, &files).unwrap();
    let dice = Dice(Pcg32::seed_from_u64(1));
    let mut soak = Soak { graphics, painter: Painter::default(), dice, frames: 0 };
    for seed in 0..ROUNDS {
        let start =
            Cli::parse_from(["waydown", "--campaign", "test", "--seed", &seed.to_string()]).start;
        let session = Session::new((soak.dice.pack(), mpsc::channel().1), start).unwrap();
        let mut round = Round { soak: &mut soak, session, now: 0.0 };
        round.fight();
        round.read_pages();
        round.read_prompts();
        round.click(&["Menu", "Settings", "Keys…", "Rest", "Cancel", "Close", "Close", "Resume"]);
        round.win();
        round.click(&["Title", "Packs", "Close", "New game", "Back", "Runs", "Won", "Watch its"]);
        round.watch(20);
        round.click(&["Leave"]);
    }
    assert!(soak.frames > 2000, "only {} frames", soak.frames);
}
