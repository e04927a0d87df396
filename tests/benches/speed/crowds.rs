//! Turns, frames and saves on large and crowded levels, and the bot's pace.

use std::sync::Arc;

use waydown_content::{Command, PackFiles};
use waydown_host::{Loader, Registry, Vetter};
use waydown_lab::{Sim, Style};
use waydown_plugin::Direction;
use waydown_rules::record::Recorder;
use waydown_rules::{Begin, Game, Start};
use waydown_saves::Save;
use waydown_scene::input::Keys;
use waydown_scene::{Play, Viewport};
use waydown_tests::{Stage, base_loader, base_registry, built, built_library};

use crate::{at_least, at_most, race, seconds};

const GAMES: u64 = 150;

/// A pillared hall with the hero in the middle, and this many hunters spread over it.
fn hall(loader: Loader, side: usize, hunters: usize) -> Arc<Registry> {
    let (inner, mut left) = (side - 2, hunters);
    let mut letter = |x: usize, y: usize| match (x.abs_diff(inner / 2), y.abs_diff(inner / 2)) {
        (0, 0) => '@',
        (dx, dy) if dx % 6 == 3 && dy % 6 == 3 => '#',
        (dx, dy) if dx % 6 == 1 && dy % 12 == 2 => 'b',
        // Spread evenly over what is still to come.
        (dx, dy)
            if dx + dy > 12 && left * inner * inner > hunters * (inner * inner - y * inner - x) =>
        {
            left -= 1;
            'm'
        }
        _ => '.',
    };
    let rows: Vec<String> =
        (0..inner).map(|y| (0..inner).map(|x| letter(x, y)).collect()).collect();
    let layout =
        Stage::layout(&rows.iter().map(String::as_str).collect::<Vec<_>>(), "m: hunter, b: bones");
    let files = [
        ("pack.yaml", "{format: 1, id: hall, name: Hall, version: 1.0.0}".to_owned()),
        (
            "monsters/hunter.yaml",
            "{sprite: snake, strength: 0, strategy: {id: chase, range: 2048}}".to_owned(),
        ),
        ("rooms/hall.yaml", layout),
    ];
    loader
        .files(PackFiles::memory("hall", files.map(|(path, text)| (path, text.into_bytes()))))
        .load()
        .registry
}

fn start() -> Start {
    Start { begin: Begin::Room("hall".into()), ..Start::default() }
}

/// The mean of ten turns of a new game. The hero keeps moving, so that each needs a new distance field.
fn turn(registry: &Arc<Registry>) -> f64 {
    let mut game = Game::new(registry.clone(), &start()).unwrap().0;
    let mut pace = |turns| {
        (0..turns)
            .map(|turn| {
                game.play(Command::Step(if turn < 8 { Direction::North } else { Direction::South }))
                    .len()
            })
            .sum::<usize>()
    };
    seconds(|| pace(10)) / 10.0
}

pub fn turns() {
    let (few, many) = (hall(base_loader(), 512, 1000), hall(base_loader(), 512, 10_000));
    let (few, many) = race(7, || turn(&few), || turn(&many));
    at_most(
        "a turn with 10,000 hunters, against 1,000",
        many / few,
        12.0,
        format!("{:.2} ms against {:.2}; the aim is 2 ms", many * 1e3, few * 1e3),
    );
}

pub fn library() {
    let dynamic = Loader::new(Vetter::new(built("waydown"))).paths([built_library("base_library")]);
    let (linked, dynamic) = (hall(base_loader(), 128, 2000), hall(dynamic, 128, 2000));
    let (linked, dynamic) = race(25, || turn(&linked), || turn(&dynamic));
    at_most(
        "a strategy in a library, against linked in",
        dynamic / linked,
        1.1,
        format!("{:.3} ms a turn against {:.3}", dynamic * 1e3, linked * 1e3),
    );
}

pub fn bot() {
    let (registry, mut turns) = (base_registry(), [0; 2]);
    let time = |threads: usize, turns: &mut u64| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        seconds(|| {
            *turns = pool
                .install(|| Sim::run(&registry, &Start::default(), Style::Careful, GAMES, || {}))
                .turns
                .total
        })
    };
    let [on_one, on_two] = &mut turns;
    let (one, two) = race(3, || time(1, on_one), || time(2, on_two));
    at_least(
        "careful-bot turns a second on one core",
        turns[0] as f64 / one,
        20_000.0,
        format!("a game is {} turns on average", turns[0] / GAMES),
    );
    at_least(
        "two cores against one",
        one / two,
        1.7,
        format!("{:.0} turns a second", turns[1] as f64 / two),
    );
}

pub fn frames() {
    let [small, large] = [(100, 100), (1000, 10_000)].map(|(side, hunters)| {
        Play::new(hall(base_loader(), side, hunters), &start(), 0.0).unwrap()
    });
    let frame = |play: &Play| {
        seconds(|| {
            (0..50).for_each(|_| {
                drop(play.picture(Viewport::new(1280.0, 720.0), None, Keys::standard(), 9000.0))
            })
        }) / 50.0
    };
    let (small, large) = race(15, || frame(&small), || frame(&large));
    at_most(
        "a frame on 100 times the level",
        large / small,
        1.2,
        format!("{:.0} us against {:.0}", large * 1e6, small * 1e6),
    );
}

pub fn saving() {
    let game = Game::new(hall(base_loader(), 1024, 10_000), &start()).unwrap().0;
    let mut recorder = Recorder::new(&game);
    let things = game.world().things().count();
    let (snapshot, note) =
        race(7, || seconds(|| Save::of(&game)), || seconds(|| recorder.note(Command::Wait, &game)));
    let (save, mut size) = (Save::of(&game), 0);
    let encoding = seconds(|| size = save.encode().len());
    at_most(
        &format!("ms of a frame that saving takes, on 1024x1024 with {things} things"),
        snapshot * 1e3,
        16.0,
        format!(
            "recording a turn takes {:.1} ms; encoding the {} MB takes {:.0} ms, on another thread",
            note * 1e3,
            size / 1_000_000,
            encoding * 1e3
        ),
    );
}
