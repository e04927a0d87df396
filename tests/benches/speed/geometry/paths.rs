//! The distance field as a monster gets it: by asking for a step in a real game, on a level with
//! shut doors, statues, terrain and a crowd.

use std::hint::black_box;
use std::sync::Mutex;

use waydown_content::{Command, Grid};
use waydown_plugin::{Behaviour, Decision, Direction, Plugin, Pos, Strategy, Tile, World};
use waydown_tests::Stage;

use super::TRIES;
use super::peer::Peer;
use crate::{race, seconds};

const QUESTIONS_PER_TRY: usize = 20;
const TILES_PER_STATUE: usize = 13;
const TILES_PER_CHASM: usize = 29;
const TILES_PER_MONSTER: usize = 11;

/// What the monsters are to ask on the next turn.
static QUESTIONS: Mutex<Vec<Question>> = Mutex::new(Vec::new());

#[derive(Clone)]
struct Question {
    /// The tile that is farthest from the target, so that the field must cover the whole map.
    asker: Pos,
    target: Pos,
    /// The free tiles beside the asker that are nearer to the target, by the peer's field.
    right_steps: Vec<Pos>,
    /// The step, and the seconds that it took.
    answer: Option<(Option<Direction>, f64)>,
}

/// Times the questions that are for its tile, and stays there.
#[derive(Behaviour)]
struct Asks {}

impl Strategy for Asks {
    fn decide(&mut self, world: &mut World) -> Decision {
        let at = world.me().at;
        for question in QUESTIONS.lock().unwrap().iter_mut().filter(|it| it.asker == at) {
            let mut step = None;
            let time = seconds(|| step = world.step_toward(question.target));
            question.answer = Some((step, time));
        }
        Decision::Wait
    }
}

/// One level, as a layout for the game and as the peer's map.
struct Level {
    letters: Grid<char>,
    peer: Peer,
}

impl Level {
    fn new(tiles: &Grid<Tile>) -> Self {
        let mut level = Self { letters: tiles.like('#'), peer: Peer::new(tiles) };
        for at in level.peer.open_tiles() {
            level.letters.set(at, '.');
        }
        level.shut_doors();
        level.scatter_obstacles('s', TILES_PER_STATUE);
        level.scatter_obstacles('c', TILES_PER_CHASM);
        level
    }

    /// Shuts each doorway that there is a way round. An open door is no obstacle.
    fn shut_doors(&mut self) {
        let mut field = self.peer.empty_field();
        for at in self.peer.open_tiles() {
            let ways_on =
                |at: Pos| at.neighbours().into_iter().filter(|&it| self.peer.is_open(it)).collect();
            let sides: Vec<Pos> = ways_on(at);
            if let [a, b] = sides[..]
                && (a.x == b.x || a.y == b.y)
                && (ways_on(a).len() == 4 || ways_on(b).len() == 4)
            {
                self.peer.set_open(at, false);
                self.peer.fill(&mut field, a);
                if field.map[self.peer.index(b)] == f32::MAX {
                    self.peer.set_open(at, true);
                } else {
                    self.letters.set(at, 'd');
                }
            }
        }
    }

    /// Each has open floor all round it, so that it cuts no way.
    fn scatter_obstacles(&mut self, letter: char, tiles_for_each: usize) {
        for at in self.peer.open_tiles().into_iter().step_by(tiles_for_each) {
            if at.around().into_iter().all(|it| self.peer.is_open(it)) {
                self.peer.set_open(at, false);
                self.letters.set(at, letter);
            }
        }
    }

    /// Places the creatures. They move, so neither side's field counts them, but a step avoids them.
    /// No target comes twice, so that no cache can answer.
    fn fill_with_askers(&mut self) -> Vec<Question> {
        let (open, mut field) = (self.peer.open_tiles(), self.peer.empty_field());
        let (count, mut questions) = (TRIES * QUESTIONS_PER_TRY, Vec::new());
        for &target in open.iter().step_by(open.len() / count).take(count) {
            self.peer.fill(&mut field, target);
            let distance = |at: &Pos| field.map[self.peer.index(*at)];
            let asker = *open.iter().max_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap();
            let nearer =
                asker.neighbours().into_iter().filter(|it| distance(it) < distance(&asker));
            self.letters.set(asker, 'm');
            questions.push(Question { asker, target, right_steps: nearer.collect(), answer: None });
        }
        // The crowd leaves each asker its step, so that the answer can be checked.
        for &at in open.iter().step_by(TILES_PER_MONSTER) {
            if !questions.iter().any(|it| it.right_steps.contains(&at)) {
                self.letters.set(at, 'm');
            }
        }
        let hero = open[open.len() / 2..].iter().find(|&&at| self.letters.value(at) == '.');
        self.letters.set(*hero.unwrap(), '@');
        for question in &mut questions {
            question.right_steps.retain(|&at| self.letters.value(at) == '.');
        }
        questions
    }

    fn stage(&self) -> Stage {
        let row = |y| (0..self.letters.width()).map(move |x| self.letters.value(Pos::new(x, y)));
        let rows: Vec<String> = (0..self.letters.height()).map(|y| row(y).collect()).collect();
        let plugin = Plugin::new().strategy::<Asks>().files(&[
            ("pack.yaml", b"{format: 1, id: askers, name: Askers, version: 1.0.0}"),
            ("monsters/asker.yaml", b"strategy: asks"),
        ]);
        let legend = "{d: door, s: statue, c: {terrain: chasm}, m: 'askers:asker'}";
        Stage::empty()
            .plugin("askers", plugin)
            .file("rooms/stage.yaml", format!("{{layout: {rows:?}, legend: {legend}}}"))
    }
}

/// The seconds that a question took, once its answer is known to agree with the peer's.
fn checked_time(question: Question) -> f64 {
    let Question { asker, target, right_steps, answer } = question;
    let (step, time) = answer.expect("a monster missed its turn");
    assert!(
        right_steps.is_empty() || step.is_some_and(|it| right_steps.contains(&asker.step(it))),
        "the two sides disagree on the way from {asker} to {target}"
    );
    time
}

/// Seconds for one field over the whole map: ours, and the peer's.
pub fn time(tiles: &Grid<Tile>) -> (f64, f64) {
    let mut level = Level::new(tiles);
    let questions = level.fill_with_askers();
    let (mut game, mut field) = (level.stage().play("wait").game, level.peer.empty_field());
    // Each try's targets are spread over the map.
    let tries = || (0..TRIES).map(|first| questions[first..].iter().step_by(TRIES));
    let (mut our_tries, mut their_tries) = (tries(), tries());
    let ours = || {
        QUESTIONS.lock().unwrap().extend(our_tries.next().unwrap().cloned());
        game.play(Command::Wait);
        QUESTIONS.lock().unwrap().drain(..).map(checked_time).sum()
    };
    let theirs = || {
        let time = |question: &Question| {
            seconds(|| level.peer.fill(black_box(&mut field), question.target))
        };
        their_tries.next().unwrap().map(time).sum()
    };
    let (ours, theirs) = race(TRIES, ours, theirs);
    (ours / QUESTIONS_PER_TRY as f64, theirs / QUESTIONS_PER_TRY as f64)
}
