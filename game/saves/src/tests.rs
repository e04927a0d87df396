//! The limits on a file's size, and its end. The large files here are holes, and take up no disk or memory.

use std::fs::{self, File};

use waydown_content::Command;
use waydown_content::limits::THINGS_PER_LEVEL;
use waydown_rules::record::Recorder;
use waydown_tests::{Sandbox, Stage};

use crate::replay::{Appender, LONG_FILE};
use crate::sealed::{self, LARGEST_FILE};
use crate::{Cause, ProblemReport, Replay, Save, packing};

#[test]
fn the_fullest_level_fits_in_a_save_and_after_a_long_replay_even_once_it_is_all_seen() {
    let size = |tile: &str| {
        let (row, middle) = (tile.repeat(5), format!("{0}{0}@{0}{0}", tile));
        let rows = [&row, &middle, &row].map(String::as_str);
        let legend = if tile == "." { "" } else { "x: {id: spikes, damage: 3}" };
        sealed::unpacked_size(&Save::of(&Stage::room(&rows, legend).play("").game).encode())
            as usize
    };
    let each = (size("x") - size(".")) / 14;
    // On a large map, ids and places have more digits.
    let fullest = (each + 30) * THINGS_PER_LEVEL;
    assert!(each > 100 && fullest as u64 + LONG_FILE < LARGEST_FILE, "{each} bytes each");
}

#[test]
fn what_could_not_be_read_back_is_not_written_and_the_old_file_stays() {
    let sandbox = Sandbox::default();
    let path = sandbox.write("save", "old").path("save");
    let refusal = sealed::replace(&path, &vec![0; LARGEST_FILE as usize + 1]).unwrap_err();
    assert!(refusal.to_string().contains("past the limit of 2048"), "{refusal}");
    assert_eq!(fs::read(&path).unwrap(), b"old");
    assert!(sealed::check_size(LARGEST_FILE).is_ok());
}

#[test]
fn a_large_file_is_refused_by_its_size_or_its_first_line() {
    let refusal = |start: &str, length| {
        let sandbox = Sandbox::default();
        let path = sandbox.write("save", start).path("save");
        File::options().write(true).open(&path).unwrap().set_len(length).unwrap();
        Save::read(&path).err().unwrap().cause
    };
    let too_large = refusal("waydown-save 2\n", LARGEST_FILE + 1);
    assert!(too_large.to_string().ends_with("the limit of 2048 MiB"), "{too_large}");
    assert!(matches!(refusal("a film", LARGEST_FILE), Cause::Foreign("save")));
}

#[test]
fn a_long_replay_goes_on_in_a_new_file_from_the_next_snapshot() {
    let (sandbox, game) = (Sandbox::default(), Stage::room(&["@."], "").play("").game);
    let (mut recorder, path) = (Recorder::new(&game), sandbox.path("replay"));
    let mut replay = Appender::open(path.clone()).unwrap();
    replay.append(&recorder.take(), false).unwrap();
    replay.whole.as_mut().unwrap().unpacked = LONG_FILE + 1;

    // As on a descent, a move comes before the snapshot.
    recorder.add_move(Command::Wait, &game);
    recorder.begin_segment(&game);
    recorder.add_move(Command::Explore, &game);
    replay.append(&recorder.take(), true).unwrap();
    let Replay { segments, damage } = Replay::read(&path).unwrap();
    assert!(damage.is_none() && segments.len() == 1);
    assert_eq!(segments[0].1, [(Command::Explore, game.fingerprint())]);
    let earlier = Replay::read(&sandbox.path("replay.earlier-1")).unwrap();
    assert!(earlier.damage.is_none() && earlier.segments[0].1.len() == 1);
}

#[test]
fn a_small_file_that_would_unpack_past_the_limit_is_refused_and_a_line_unpacks_no_further_than_it_says()
 {
    let line = format!("{:016x} {} AAAA\n", 0, LARGEST_FILE / 2);
    let refusal = Save::decode(format!("waydown-save 2\n{line}{line}").as_bytes()).err().unwrap();
    assert!(refusal.to_string().ends_with("the limit of 2048 MiB"), "{refusal}");

    let packed = String::from_utf8(packing::pack(vec![b'x'; 5000])).unwrap();
    assert!(packed.len() < 100 && *packing::unpack(packed.as_bytes()).unwrap() == [b'x'; 5000]);
    assert_eq!(packing::unpack(packed.replacen("5000", "7", 1).as_bytes()).unwrap().len(), 7);
}

#[test]
fn the_report_of_a_run_that_goes_on_has_a_whole_replay() {
    let (sandbox, game) = (Sandbox::default(), Stage::room(&["@."], "").play("").game);
    let (path, zip) = (sandbox.path("replay"), sandbox.path("report.zip"));
    Appender::open(path.clone()).unwrap().append(Recorder::new(&game).pending(), false).unwrap();
    assert!(Replay::read(&path).unwrap().damage.is_some());
    let report =
        ProblemReport { game: &game, replay: Some(path), log: Vec::new(), private: Vec::new() };
    report.write(&zip).unwrap();
    assert!(Replay::read(&zip).unwrap().damage.is_none());
}
