//! Turns, frames and saves on large and crowded levels, and the bot's pace.

use std::sync::Arc;
use std::thread::sleep;
use std::time::{Duration, Instant};

use waydown_content::{Command, Outcome, PackFiles};
use waydown_host::{Loader, Vetter};
use waydown_lab::{Bot, Sim, Style};
use waydown_plugin::Direction::{self, East, North, South, West};
use waydown_rules::record::Recorder;
use waydown_rules::{Begin, Game, Start};
use waydown_runtime::Registry;
use waydown_saves::{Autosave, RunFolder, Save};
use waydown_scene::input::Keys;
use waydown_scene::{LiveRun, PlayerMove, Viewport};
use waydown_tests::{Sandbox, Stage, base_loader, base_registry, built, built_library};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::{at_least, at_most, cost, race, seconds};

const GAMES: u64 = 150;
/// Each step is to a fresh tile, and so needs a fresh distance field. It ends before a hunter can
/// be in the way.
const WALK: [Direction; 8] = [North, East, South, South, West, West, North, North];
/// Milliseconds between keys. Any sooner, the game refuses a step toward a foe that has just shown.
const KEY_INTERVAL: f64 = 250.0;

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

/// The mean seconds of a turn of the walk, in the rules alone.
fn bare_turn(registry: &Arc<Registry>) -> f64 {
    let mut game = Game::new(registry.clone(), &start()).unwrap().0;
    seconds(|| WALK.map(|way| game.play(Command::Step(way)).len())) / WALK.len() as f64
}

/// The mean seconds of a turn of the walk, with all that the window does for a key but drawing.
///
/// Keys come in real time, so that saves are taken and written as often as they are in play.
fn players_turn(registry: &Arc<Registry>) -> f64 {
    let sandbox = Sandbox::default();
    let mut play = LiveRun::new(registry.clone(), &start(), 0.0).unwrap().recorded();
    let mut autosave = Autosave::start(RunFolder::new(&sandbox.home()).unwrap());
    let mut update = |play: &mut LiveRun, now: f64| {
        play.update(now);
        autosave.keep_up(&play.game, play.recorder.as_mut().unwrap(), now);
        play.scene.take_sounds(now);
        play.frame_shown(now);
    };
    update(&mut play, 0.0);
    let (began, mut now, mut total) = (Instant::now(), 0.0, 0.0);
    for way in WALK {
        now += KEY_INTERVAL;
        sleep(Duration::from_secs_f64(now / 1e3).saturating_sub(began.elapsed()));
        let from = play.game.world().hero_at();
        total += seconds(|| {
            play.act(PlayerMove::Step(way), now);
            update(&mut play, now);
        });
        assert_eq!(play.game.world().hero_at(), from.step(way), "the hero was held up");
    }
    autosave.finish(&play.game, play.recorder.as_mut().unwrap()).unwrap();
    total / WALK.len() as f64
}

pub fn turns() {
    let (few, many) = (hall(base_loader(), 512, 1000), hall(base_loader(), 512, 10_000));
    let (with_few, with_many) = race(2, || players_turn(&few), || players_turn(&many));
    cost("a player's turn with 1,000 hunters, ms", with_few * 1e3);
    at_most("a player's turn with 10,000 hunters, ms", with_many * 1e3, 2.0);
    at_most("10,000 hunters against 1,000", with_many / with_few, 12.0);
    let bare = (0..5).map(|_| bare_turn(&many)).fold(f64::MAX, f64::min);
    cost("the rules alone with 10,000 hunters, ms", bare * 1e3);
}

/// A hall with this many sleepers, none of whom can see or hear the hero's walk.
fn dormitory(sleepers: usize) -> Arc<Registry> {
    const SIDE: usize = 510;
    let is_far =
        |tile: &usize| (tile % SIDE).abs_diff(SIDE / 2) + (tile / SIDE).abs_diff(SIDE / 2) > 24;
    let (far, mut letters): (Vec<usize>, _) =
        ((0..SIDE * SIDE).filter(is_far).collect(), vec![b'.'; SIDE * SIDE]);
    (0..sleepers).for_each(|index| letters[far[index * far.len() / sleepers]] = b'm');
    letters[SIDE / 2 * SIDE + SIDE / 2] = b'@';
    let rows: Vec<&str> = letters.chunks(SIDE).map(|it| str::from_utf8(it).unwrap()).collect();
    let sleeper = "{sprite: snake, awareness: asleep, strategy: chase}";
    let stage = Stage::empty().file("monsters/sleeper.yaml", sleeper);
    stage.file("rooms/hall.yaml", Stage::layout(&rows, "m: sleeper")).registry()
}

pub fn sleepers() {
    let [few, many] = [1000, 100_000].map(dormitory);
    let turns = |name: &str, turn: fn(&Arc<Registry>) -> f64| {
        let (few, many) = race(2, || turn(&few), || turn(&many));
        cost(&format!("{name} with 100,000 sleepers, us"), many * 1e6);
        at_most(&format!("{name}, 100,000 sleepers against 1,000"), many / few, 2.0);
    };
    turns("a player's turn", players_turn);
    turns("the rules alone", bare_turn);
}

/// A hall, and patrollers who each walk between two places of their own.
fn patrolled_hall(patrollers: usize, is_wall: fn(usize, usize) -> bool) -> Game {
    const SIDE: usize = 314;
    let row = |y| (0..SIDE).map(|x| if is_wall(x, y) { '#' } else { '.' }).collect();
    let mut rows: Vec<String> = (0..SIDE).map(row).collect();
    rows[0].replace_range(..1, "@");
    let mut layout = Stage::layout(&rows.iter().map(String::as_str).collect::<Vec<_>>(), "");
    layout += "things:\n";
    let place = |tile: usize| {
        let tile = (0..=tile).rfind(|it| !is_wall(it % SIDE, it / SIDE)).unwrap();
        [1 + tile % SIDE, 1 + tile / SIDE]
    };
    for index in 1..=patrollers {
        let at = place(index * (SIDE * SIDE - 1) / patrollers);
        let hash = |stop| xxh3_64_with_seed(&(index as u64).to_le_bytes(), stop) as usize;
        let route = [0, 1].map(|stop| place(hash(stop) % (SIDE * SIDE)));
        layout += &format!(
            "- {{id: guard, at: {at:?}, with: {{strategy: {{id: patrol, route: {route:?}}}}}}}\n"
        );
    }
    let stage = Stage::empty().file("monsters/guard.yaml", "{sprite: rat, strength: 0}");
    stage.file("rooms/stage.yaml", layout).play("wait").game
}

pub fn patrols() {
    let [mut few, mut many] = [100, 1000].map(|it| patrolled_hall(it, |_, _| false));
    let turn = |game: &mut Game| seconds(|| game.play(Command::Wait));
    let (few, many) = race(5, || turn(&mut few), || turn(&mut many));
    cost("a turn with 1,000 patrollers, ms", many * 1e3);
    at_most("1,000 patrollers against 100", many / few, 12.0);

    // Here few ways are straight. The first turn needs every field, and so it is counted in the mean.
    let mut game =
        patrolled_hall(1000, |x, y| (x % 12 == 11 && y % 12 != 5) || (y % 12 == 11 && x % 12 != 5));
    let turns = [(); 60].map(|()| turn(&mut game));
    cost("the mean of 60 turns with 1,000 among rooms, ms", turns.iter().sum::<f64>() * 1e3 / 60.0);
    cost("the worst of those, ms", turns.into_iter().fold(0.0, f64::max) * 1e3);
}

pub fn library() {
    let dynamic = Loader::new(Vetter::new(built("waydown"))).paths([built_library("base_library")]);
    let (linked, dynamic) = (hall(base_loader(), 128, 2000), hall(dynamic, 128, 2000));
    let (linked, dynamic) = race(25, || bare_turn(&linked), || bare_turn(&dynamic));
    cost("2,000 hunters with base linked in, ms", linked * 1e3);
    cost("2,000 hunters with base as a library, ms", dynamic * 1e3);
    at_most("a library against linked in", dynamic / linked, 1.1);
}

pub fn bot() {
    let registry = base_registry();
    let turns_a_second = |threads: usize| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let play = || Sim::run(&registry, &Start::default(), Style::Careful, GAMES, || {});
        let mut turns = 0;
        let time = seconds(|| turns = pool.install(play).turns.total);
        turns as f64 / time
    };
    let [one, two] = [1, 2].map(turns_a_second);
    at_least("careful turns a second on one core", one, 20_000.0);
    at_least("two cores against one", two / one, 1.7);
}

pub fn frames() {
    let [small, large] = [(100, 100), (1000, 10_000)].map(|(side, hunters)| {
        LiveRun::new(hall(base_loader(), side, hunters), &start(), 0.0).unwrap()
    });
    let frame = |play: &LiveRun| {
        seconds(|| {
            for _ in 0..50 {
                play.picture(Viewport::new(1280.0, 720.0), None, Keys::standard(), 9000.0);
            }
        }) / 50.0
    };
    let (small, large) = race(15, || frame(&small), || frame(&large));
    cost("a frame on 100 x 100, us", small * 1e6);
    cost("a frame on 1000 x 1000, us", large * 1e6);
    at_most("the large level against the small", large / small, 1.2);
}

/// The campaign, when the careful bot has made 1,000 moves in it.
fn ordinary_run(seed: u64) -> Game {
    let mut game = Game::new(base_registry(), &Start { seed, ..Start::default() }).unwrap().0;
    let mut bot = Bot::new(Style::Careful);
    for _ in 0..1000 {
        if game.world().outcome == Outcome::Playing {
            game.play(bot.choose(&game));
        }
    }
    game
}

pub fn saving() {
    let game = Game::new(hall(base_loader(), 1024, 10_000), &start()).unwrap().0;
    let mut recorder = Recorder::new(&game);
    let (snapshot, recording) = race(
        7,
        || seconds(|| Save::of(&game)),
        || seconds(|| recorder.add_move(Command::Wait, &game)),
    );
    at_most("a save of 1024 x 1024 on the game's thread, ms", snapshot * 1e3, 16.0);
    cost("recording a turn there, ms", recording * 1e3);
    let [few, many] = [1000, 100_000].map(|sleepers| {
        let mut game = Game::new(dormitory(sleepers), &start()).unwrap().0;
        let mut recorder = Recorder::new(&game);
        let record = |command| {
            game.play(command);
            seconds(|| recorder.add_move(command, &game))
        };
        WALK.map(Command::Step).map(record).iter().sum::<f64>() / WALK.len() as f64
    });
    cost("recording a step among 1,000 sleepers, us", few * 1e6);
    cost("recording a step among 100,000 sleepers, us", many * 1e6);

    let save = Save::of(&game);
    let encoding = (0..3).map(|_| seconds(|| save.encode())).fold(f64::MAX, f64::min);
    cost("encoding that save on another thread, ms", encoding * 1e3);
    cost("that save, MB", save.encode().len() as f64 / 1e6);
    let sizes = [1, 2, 3, 4, 5].map(|seed| Save::of(&ordinary_run(seed)).encode().len() as f64);
    cost("a save of an ordinary run, kB", sizes.iter().sum::<f64>() / sizes.len() as f64 / 1e3);
}
