//! The player's runs on disk.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command as Process, Stdio};
use std::time::Duration;

use waydown_content::Command;
use waydown_host::{CrashGuard, Home};
use waydown_rules::record::{FORMAT, Recorder};
use waydown_rules::{Begin, Game, Start};
use waydown_saves::{Autosave, Cause, Listing, Playback, RunFolder, Save};
use waydown_tests::{Sandbox, Stage, base_loaded};

/// An empty room, where waiting only counts turns.
fn quiet_game() -> Game {
    Game::new(
        base_loaded().registry,
        &Start { begin: Begin::Monster("bones".into()), ..Start::default() },
    )
    .unwrap()
    .0
}

/// A run that was saved at turns 1 and 2.
fn saved_twice(home: &Home, mut game: Game) -> Listing {
    let mut folder = RunFolder::new(home).unwrap();
    for _ in 0..2 {
        game.play(Command::Wait);
        folder.store(&Save::of(&game)).unwrap();
    }
    Listing::all(home).into_iter().find(|it| it.path == folder.path()).unwrap()
}

fn until(what: &str, holds: impl Fn() -> bool) {
    let mut looks = (0..6000).inspect(|_| std::thread::sleep(Duration::from_millis(10)));
    assert!(looks.any(|_| holds()), "gave up waiting for {what}");
}

#[test]
fn a_damaged_save_falls_back_to_the_one_before_and_is_kept() {
    let sandbox = Sandbox::default();
    let run = saved_twice(&sandbox.home(), quiet_game());
    let mut bytes = fs::read(run.path.join("save")).unwrap();
    bytes.truncate(bytes.len() - 100);
    fs::write(run.path.join("save"), &bytes).unwrap();
    let mut opened = run.open(&base_loaded()).unwrap();
    assert!(
        opened.game.world().turn == 1
            && opened.notes[0].contains("cut short. This is the one before")
    );
    opened.folder.store(&Save::of(&opened.game)).unwrap();
    assert_eq!(fs::read(run.path.join("save.damaged-1")).unwrap(), bytes);
    assert!(Save::read(&run.path.join("save.previous")).is_ok());
}

#[test]
fn a_run_that_is_newer_in_use_or_lacks_a_pack_stays_untouched() {
    let (sandbox, base) = (Sandbox::default(), base_loaded());
    let files =
        |run: &Listing| ["save", "save.previous"].map(|it| fs::read(run.path.join(it)).unwrap());
    let refusal = |run: &Listing| {
        let (before, cause) = (files(run), run.open(&base).err().unwrap().cause);
        assert_eq!((files(run), fs::read_dir(&run.path).unwrap().count()), (before, 3));
        cause
    };
    let run = saved_twice(&sandbox.home(), quiet_game());
    let first_copy = run.open(&base).unwrap();
    assert!(matches!(refusal(&run), Cause::InUse) && run.delete().is_err());
    drop(first_copy);

    let text = fs::read_to_string(run.path.join("save")).unwrap();
    let newer = text.replacen(&format!("save {FORMAT}"), &format!("save {}", FORMAT + 1), 1);
    fs::write(run.path.join("save"), newer).unwrap();
    assert!(matches!(refusal(&run), Cause::Newer(_)));
    let mut newer = Save::of(&quiet_game());
    newer.summary.game = "99.0.0".into();
    newer.write(&run.path.join("save")).unwrap();
    assert!(matches!(refusal(&run), Cause::Newer(_)));

    let other = saved_twice(&sandbox.home(), Stage::room(&["@"], "").play("").game);
    assert!(matches!(refusal(&other), Cause::MissingPack(_)));
    assert_eq!(Listing::all(&sandbox.home()).len(), 2);
}

#[test]
fn an_update_keeps_the_original_and_lists_what_is_left_inert() {
    let sandbox = Sandbox::default();
    let stage = Stage::room(&["@.ab"], "a: old, b: doomed")
        .file("monsters/old.yaml", "health: 7")
        .file("monsters/doomed.yaml", "strategy: {id: chase, range: 0}");
    let run = saved_twice(&sandbox.home(), stage.play("").game);
    let original = fs::read(run.path.join("save")).unwrap();
    let mut opened = run
        .open(&Stage::empty().file("monsters/new.yaml", "{was: old, name: Renamed}").loaded())
        .unwrap();
    assert_eq!(
        opened.notes[..2],
        [
            "Since this was saved, the pack `test` has changed.",
            "Since this was saved, `test:doomed` is no longer in the packs, so it is left inert."
        ]
    );
    assert_eq!(fs::read(run.path.join("save.original-1")).unwrap(), original);
    opened.game.play(Command::Wait);
    let names: Vec<_> = opened
        .game
        .world()
        .things()
        .filter(|it| it.bearer.is_none())
        .map(|it| (it.name(), it.health))
        .skip(1)
        .collect();
    assert_eq!(names, [("Renamed", 7), ("doomed", 5)]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_warns_destroys_nothing_and_is_tried_again() {
    let (sandbox, base) = (Sandbox::default(), base_loaded());
    let run = saved_twice(&sandbox.home(), quiet_game());
    let mut opened = run.open(&base).unwrap();
    let fill_the_disk =
        || std::os::unix::fs::symlink("/dev/full", run.path.join("save.new")).unwrap();
    opened.game.play(Command::Wait);
    fill_the_disk();
    assert!(
        opened
            .folder
            .store(&Save::of(&opened.game))
            .unwrap_err()
            .to_string()
            .contains("No space left")
    );
    let turn_in = |file| Save::read(&run.path.join(file)).unwrap().summary.turn;
    assert_eq!((turn_in("save"), turn_in("save.previous")), (2, 1));

    // A folder in its place keeps failing, where the link is cleared away by the first try.
    fs::create_dir(run.path.join("save.new")).unwrap();
    let (mut autosave, mut recorder) =
        (Autosave::start(opened.folder), Recorder::new(&opened.game));
    autosave.keep_up(&opened.game, &mut recorder, 0.0);
    until("the warning", || autosave.trouble().is_some());
    fs::remove_dir(run.path.join("save.new")).unwrap();
    until("the next try", || autosave.trouble().is_none());
    assert_eq!(turn_in("save"), 3);
}

#[test]
fn a_run_saves_each_second_and_its_replay_goes_on_over_a_crash() {
    let (sandbox, base, mut game) = (Sandbox::default(), base_loaded(), quiet_game());
    let (mut autosave, mut recorder) =
        (Autosave::start(RunFolder::new(&sandbox.home()).unwrap()), Recorder::new(&game));
    let mut unsent = Vec::new();
    for now in [0.0, 400.0, 800.0, 1200.0, 1600.0] {
        game.play(Command::Wait);
        recorder.add_move(Command::Wait, &game);
        autosave.keep_up(&game, &mut recorder, now);
        unsent.push(recorder.pending().len());
    }
    assert_eq!(unsent, [0, 1, 2, 0, 1]);
    autosave.finish(&game, &mut recorder).unwrap();

    let run = &Listing::all(&sandbox.home())[0];
    let replay = fs::read(run.replay()).unwrap();
    fs::write(run.replay(), &replay[..replay.len() - 5]).unwrap();
    let mut opened = run.open(&base).unwrap();
    assert_eq!((opened.game.hash(), opened.notes), (game.hash(), Vec::new()));
    let mut recorder = Recorder::new(&opened.game);
    opened.game.play(Command::Wait);
    recorder.add_move(Command::Wait, &opened.game);
    Autosave::start(opened.folder).finish(&opened.game, &mut recorder).unwrap();
    let mut playback = Playback::open(&run.replay(), &base).unwrap();
    assert_eq!(
        (playback.verify().unwrap(), playback.length(), playback.damage().is_none()),
        (None, 6, true)
    );
    assert_eq!(playback.game().hash(), opened.game.hash());
}

#[test]
fn a_game_that_is_running_or_has_closed_is_not_taken_for_a_crash() {
    let sandbox = Sandbox::default();
    let guard = CrashGuard::set(&sandbox.home());
    assert!(guard.is_some() && CrashGuard::take_crashed(&sandbox.home()).is_empty());
    drop(guard);
    assert!(CrashGuard::take_crashed(&sandbox.home()).is_empty());
}

const SAVER_HOME: &str = "WAYDOWN_TEST_SAVER_HOME";

/// Saves without a pause, and prints each turn once it is on disk.
fn save_until_killed(home: &Home) -> ! {
    let _guard = CrashGuard::set(home);
    let mut opened = Listing::all(home)[0].open(&base_loaded()).unwrap();
    loop {
        opened.game.play(Command::Wait);
        opened.folder.store(&Save::of(&opened.game)).unwrap();
        println!("\nsaved {}", opened.game.world().turn);
    }
}

#[test]
fn two_hundred_kills_while_saving_each_leave_a_whole_and_recent_save() {
    if let Some(home) = std::env::var_os(SAVER_HOME) {
        save_until_killed(&PathBuf::from(home).into());
    }
    let (sandbox, base) = (Sandbox::default(), base_loaded());
    let run = saved_twice(&sandbox.home(), quiet_game());
    for kill in 0..200u64 {
        let mut command = Process::new(std::env::current_exe().unwrap());
        command.args(["two_hundred_kills", "--nocapture"]).env(SAVER_HOME, sandbox.path("home"));
        let mut saver = command.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(saver.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut turns = lines.filter_map(|line| line.strip_prefix("saved ")?.parse::<u32>().ok());
        let first = turns.next().unwrap();
        std::thread::sleep(Duration::from_micros(
            xxhash_rust::xxh3::xxh3_64(&kill.to_le_bytes()) % 5000,
        ));
        saver.kill().and(saver.wait()).unwrap();
        let opened = run.open(&base).unwrap();
        assert!(
            opened.notes.is_empty() && opened.game.world().turn >= turns.last().unwrap_or(first),
            "kill {kill}"
        );
        assert!(CrashGuard::take_crashed(&sandbox.home()).is_empty(), "no library was running");
    }
}
