//! What still terrain and a fire add to a turn on the largest level.

use std::sync::Arc;

use waydown_content::Command;
use waydown_plugin::Direction::{East, North, South, West};
use waydown_rules::{Begin, Game, Start};
use waydown_runtime::Registry;
use waydown_tests::Stage;

use crate::{at_most, cost, race, seconds};

const INNER: usize = 1022;
const MIDDLE: usize = INNER / 2;
const HUNTERS_APART: usize = 32;

/// `floor` gives the letter of each tile that has no creature.
fn level(has_hunters: bool, floor: impl Fn(usize, usize) -> char) -> Arc<Registry> {
    let letter = |x: usize, y: usize| match (x % HUNTERS_APART, y % HUNTERS_APART) {
        _ if (x, y) == (MIDDLE, MIDDLE) => '@',
        (16, 16) if has_hunters => 'm',
        _ => floor(x, y),
    };
    let rows: Vec<String> =
        (0..INNER).map(|y| (0..INNER).map(|x| letter(x, y)).collect()).collect();
    let legend = "m: hunter, g: {terrain: grass}, w: {terrain: water}, c: {terrain: carpet}, \
        d: {terrain: deep-water}, f: {terrain: fire, lasts: 1000}";
    Stage::room(&rows.iter().map(String::as_str).collect::<Vec<_>>(), legend)
        .file(
            "monsters/hunter.yaml",
            "{sprite: snake, strength: 0, strategy: {id: chase, range: 2048}}",
        )
        .registry()
}

/// The mean seconds of these turns, after one that is not timed.
fn turn(registry: &Arc<Registry>, commands: &[Command]) -> f64 {
    let start = Start { begin: Begin::Room("stage".into()), ..Start::default() };
    let mut game = Game::new(registry.clone(), &start).unwrap().0;
    game.play(Command::Wait);
    let play = |&command: &Command| game.play(command).len();
    seconds(|| commands.iter().map(play).sum::<usize>()) / commands.len() as f64
}

pub fn run() {
    // Each step is to a fresh tile, and so needs a fresh distance field.
    let walk = [North, East, South, South, West, West, North, North].map(Command::Step);
    let bare = level(true, |_, _| '.');
    let meadow = level(true, |x, y| ['g', 'w', 'c'][(x / 7 + y / 5) % 3]);
    let lakes = level(true, |x, y| if x % 24 < 8 && y % 24 < 8 { 'd' } else { 'g' });
    for (name, covered) in
        [("still terrain everywhere", &meadow), ("that, a ninth of it deep water,", &lakes)]
    {
        let (without, with) = race(4, || turn(&bare, &walk), || turn(covered, &walk));
        at_most(&format!("a turn with {name} against none"), with / without, 1.1);
    }
    cost("a step on bare 1024 x 1024 with 1,024 hunters, ms", turn(&bare, &walk) * 1e3);

    let waits = [Command::Wait; 20];
    let embers = |side| level(false, move |x, y| if x < side && y < side { 'f' } else { '.' });
    let (few, many) = (embers(32), embers(100));
    let (few, many) = race(4, || turn(&few, &waits), || turn(&many, &waits));
    cost("a turn with 10,000 burning tiles, ms", many * 1e3);
    at_most("10,000 burning tiles against 1,024", many / few, 12.0);

    let field = |fire| level(true, move |x, y| if (x, y) == (64, 64) { fire } else { 'g' });
    let (calm, burning) = (field('g'), field('f'));
    let (calm, burning) = race(4, || turn(&calm, &waits), || turn(&burning, &waits));
    cost("a wait among those hunters, ms", calm * 1e3);
    cost("that wait while a grass fire spreads, ms", burning * 1e3);
}
