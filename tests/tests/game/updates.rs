//! Updating a pack never costs a run, and a replay never hides a gap.

use std::sync::Arc;

use waydown_content::{Command, Outcome, PackFiles};
use waydown_rules::record::Recorder;
use waydown_rules::{Game, Start};
use waydown_runtime::Registry;
use waydown_saves::{Playback, Replay};
use waydown_tests::{Played, Stage, base_loaded, base_loader};

/// A campaign of these levels, each of which is one step long and named by its letter.
fn campaign(levels: &str) -> Arc<Registry> {
    let list: Vec<char> = levels.chars().collect();
    let manifest =
        format!("{{format: 1, id: saga, name: S, version: 1, campaign: {{levels: {list:?}}}}}");
    let level = |name| {
        (
            format!("levels/{name}.yaml"),
            format!("{{name: '{name}', layout: ['####', '#@>#', '####']}}"),
        )
    };
    let files = [("pack.yaml".to_owned(), manifest)].into_iter().chain(list.into_iter().map(level));
    let files = PackFiles::memory("saga", files.map(|(path, text)| (path, text.into_bytes())));
    base_loader().files(files).load().registry
}

/// The levels that are left to play, if the campaign changes after this many of them.
fn rest(before: &str, played: usize, after: &str, is_version_1: bool) -> String {
    let start = Start { campaign: Some("saga".into()), ..Start::default() };
    let mut run = Played::start(campaign(before), &start);
    run.play(&format!("e*{played}"));
    let mut snapshot = run.game.snapshot();
    snapshot.levels.retain(|_| !is_version_1);
    let once = Game::restore(campaign(after), snapshot).unwrap();
    run.game = Game::restore(campaign(after), once.snapshot()).unwrap();
    let mut names = String::new();
    while run.world().outcome == Outcome::Playing {
        names += &run.world().level_name;
        run.play("e");
    }
    names
}

#[test]
fn a_run_follows_its_level_and_not_its_number() {
    for (before, played, after, left) in [
        ("abc", 1, "bc", "bc"),
        ("abc", 1, "zabc", "bc"),
        ("abc", 1, "abzc", "bzc"),
        ("abc", 1, "ac", "bc"),
        ("abc", 0, "bc", "abc"),
        ("abab", 2, "zabab", "ab"),
        ("abc", 1, "xyz", "bz"),
    ] {
        assert_eq!(rest(before, played, after, false), left, "{before} to {after}");
    }
    assert_eq!(["bc", "zabc"].map(|after| rest("abc", 1, after, true)), ["bc", "bc"]);
}

#[test]
fn a_rename_is_written_into_the_next_save() {
    let stage = |key: &str, was: &str| {
        let legend = format!(
            "k: {key}, d: {{id: door, key: {key}}}, m: {{id: rat, with: {{drops: {key}}}}}"
        );
        Stage::room(&["@k.kd#m"], &legend)
            .file(&format!("objects/{key}.yaml"), format!("{{carry: pouch, {was}}}"))
    };
    let old = stage("pin", "").play("e").game;
    let renamed = Game::restore(stage("peg", "was: pin").registry(), old.snapshot()).unwrap();
    assert!(!serde_json::to_string(&renamed.snapshot()).unwrap().contains("test:pin"));
    let later = Game::restore(stage("peg", "").registry(), renamed.snapshot()).unwrap();
    assert_eq!(later.warnings(), [""; 0]);
}

#[test]
fn a_replay_that_lacks_a_move_says_so() {
    let (mut game, _) = Game::new(base_loaded().registry, &Start::default()).unwrap();
    let mut recorder = Recorder::new(&game);
    game.play(Command::Wait);
    recorder.add_move(Command::Wait, &game);
    game.play(Command::Wait);
    recorder.begin_segment(&game);
    let replay = Replay::decode(&Replay::encode(recorder.pending())).unwrap();
    let gap = Playback::new(replay, &base_loaded()).unwrap().verify().unwrap().unwrap();
    assert_eq!(gap.to_string(), "turn 2, at depth 1, is missing from the recording");
}
