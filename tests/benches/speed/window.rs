//! The real game in a real window, on an X server of its own.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use waydown_tests::{Sandbox, TestWindow};

use crate::figures::{self, Better};
use crate::{at_least, at_most, cost, memory_of};

const FRAMES: usize = 200;
const IDLE: Duration = Duration::from_secs(5);

/// Seconds to the first frame, frames a second, and the most memory in MiB.
fn time(mut command: Command) -> [f64; 3] {
    let (screen, start) = (TestWindow::default(), Instant::now());
    let mut program = command
        .env("DISPLAY", screen.display())
        .env("WAYDOWN_COUNT_FRAMES", "1")
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(program.stdout.take().unwrap()).lines();
    let frames: Vec<f64> =
        lines.by_ref().take(2 * FRAMES).map(|_| start.elapsed().as_secs_f64()).collect();
    let peak = memory_of(&program.id().to_string(), "VmHWM").unwrap_or_default();
    program.kill().and(program.wait()).unwrap();
    [frames[0], (FRAMES - 1) as f64 / (frames[2 * FRAMES - 1] - frames[FRAMES]), peak]
}

/// The percentage of one core that a program uses while it is left alone, then unfocused too, and then hidden.
fn idle(command: Command) -> [f64; 3] {
    let screen = TestWindow::open(command);
    let ticks = || {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", screen.program_id())).unwrap();
        stat.rsplit_once(')')
            .unwrap()
            .1
            .split_whitespace()
            .skip(11)
            .take(2)
            .map(|it| it.parse::<f64>().unwrap())
            .sum::<f64>()
    };
    let share = || {
        std::thread::sleep(IDLE);
        let before = ticks();
        std::thread::sleep(IDLE);
        // Linux counts a hundred of these in a second.
        (ticks() - before) / IDLE.as_secs_f64()
    };
    let focused = share();
    screen.unfocus();
    let unfocused = share();
    screen.set_hidden(true);
    [focused, unfocused, share()]
}

pub fn run() {
    let sandbox = Sandbox::default();
    // A lit room that fills the screen, with a sheet up.
    let rows = [
        vec!["..........................."; 7],
        vec!["......b......@..s...b......"],
        vec!["..........................."; 7],
    ]
    .concat();
    sandbox
        .pack("it", "")
        .write("it/rooms/hall.yaml", waydown_tests::Stage::layout(&rows, "s: snake, b: brazier"));
    let game = || sandbox.command("waydown", &["--pack", "it", "--room", "hall"]);
    let [first, rate, peak] = time(game());
    let [bare_first, bare_rate, bare_peak] = time(sandbox.command("bare-window", &[]));
    figures::print("frames a second", rate, Better::Higher, None);
    at_least("frames a second, against a bare window", rate / bare_rate, 0.5);
    at_most("the first frame, ms", first * 1e3, 500.0);
    cost("a bare window's first frame, ms", bare_first * 1e3);
    cost("peak memory, MiB", peak);
    cost("a bare window's peak memory, MiB", bare_peak);
    // Both at once, which halves the wait. Each is charged only its own processor time.
    let shares = std::thread::scope(|scope| {
        let editor = scope.spawn(|| idle(sandbox.command("waydown-editor", &["it"])));
        [("game", idle(game())), ("editor", editor.join().unwrap())]
    });

    let shore = [
        vec!["wwwwwwww..f.....f..dddddddd"; 7],
        vec!["wwwwwwww.f...@...f.wwwwwwww"],
        vec!["dddddddd..f.....f..wwwwwwww"; 7],
    ]
    .concat();
    let legend = "w: {terrain: water}, d: {terrain: deep-water}, f: {terrain: fire}";
    sandbox.write("it/rooms/shore.yaml", waydown_tests::Stage::layout(&shore, legend));
    let by_water = idle(sandbox.command("waydown", &["--pack", "it", "--room", "shore"]));
    at_most("the idle game by water and fire, % of a core", by_water[0], 13.0);
    for (program, [focused, unfocused, hidden]) in shares {
        cost(&format!("the {program} while hidden, % of a core"), hidden);
        cost(&format!("the idle {program}, % of a core"), focused);
        cost(&format!("the idle {program} unfocused, % of a core"), unfocused);
    }
}
