//! The real game in a real window, on an X server of its own.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use waydown_tests::{Sandbox, Screen};

use crate::{at_least, at_most, memory_of};

const FRAMES: usize = 200;
const IDLE: Duration = Duration::from_secs(5);

/// Seconds to the first frame, frames a second, and the most memory in MiB.
fn time(mut command: Command) -> [f64; 3] {
    let (screen, start) = (Screen::default(), Instant::now());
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

/// The percentage of one core that a program uses while it is left alone, and then unfocused too.
fn idle(command: Command) -> [f64; 2] {
    let screen = Screen::open(command);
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
    [focused, share()]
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
    let best = |runs: Vec<[f64; 3]>| {
        runs.into_iter().reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1]), a[2].max(b[2])]).unwrap()
    };
    let (own, bare): (Vec<_>, Vec<_>) =
        (0..3).map(|_| (time(game()), time(sandbox.command("bare-window", &[])))).unzip();
    let ([first, rate, peak], [bare_first, bare_rate, bare_peak]) = (best(own), best(bare));
    at_least(
        "frame rate, against a bare window",
        rate / bare_rate,
        0.5,
        format!("{rate:.0} a second against {bare_rate:.0}"),
    );
    at_most(
        "seconds to the first frame",
        first,
        0.5,
        format!("a bare window takes {bare_first:.2}"),
    );
    println!("  peak memory: {peak:.0} MiB (a bare window takes {bare_peak:.0})");
    println!(
        "  percent of a core, idle and then unfocused: the game {:.0?}, the editor {:.0?}",
        idle(game()),
        idle(sandbox.command("waydown-editor", &["it"]))
    );
}
